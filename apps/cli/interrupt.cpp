#include "cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "tables/save_file.hpp"

namespace make24::cli {
namespace {

std::atomic<Interrupt*> current;

}  // namespace

Interrupt::Interrupt(const Invocation& invocation)
    : last_words_("make24: " + notice().in(invocation.language) + '\n') {
  current = this;
  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
}

Interrupt::~Interrupt() { std::signal(SIGINT, SIG_DFL); }

Message Interrupt::notice() { return message("Gave up: interrupted.", "已中断，放弃计算。"); }

void Interrupt::on_signal(int /*signal*/) {
  const Interrupt& interrupt = *current;
  interrupt.stop();  // With no callback registered, this only sets an atomic flag.
  if (interrupt.idle_) interrupt.leave();
}

void Interrupt::leave() const {
  write_all(STDERR_FILENO, last_words_);
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace make24::cli
