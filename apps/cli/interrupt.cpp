#include "cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "native/store/save_file.hpp"

namespace make24::cli {
namespace {

constexpr unsigned seconds_to_stop = 3;

std::atomic<const Interrupt*> current;
std::atomic<bool> leaving;

/// Made beforehand, since a signal handler may not allocate, and kept while the program exits.
std::string& last_words() {
  static auto& words = *new std::string;
  return words;
}

}  // namespace

void handle_ctrl_c(Language language) {
  last_words() = is_terminal(Stream::error) ? erase_line : "";
  last_words() += "make24: " + Interrupt::notice().in(language) + '\n';
  struct sigaction action{};
  action.sa_handler = Interrupt::on_signal;
  action.sa_flags = SA_RESTART | SA_NODEFER;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGALRM, &action, nullptr);
}

Interrupt::Interrupt(const Invocation& invocation) {
  handle_ctrl_c(invocation.language);
  current = this;
}

Interrupt::~Interrupt() {
  current = nullptr;
  alarm(0);
}

Message Interrupt::notice() { return message("Gave up: interrupted."); }

void Interrupt::on_signal(int signal) {
  // An alarm while leaving means that the last words are stuck in a pipe that nobody reads.
  if (leaving && signal == SIGALRM) std::_Exit(static_cast<int>(Exit::gave_up));
  if (leaving) return;
  const Interrupt* interrupt = current;
  if (interrupt == nullptr || signal == SIGALRM) leave();
  if (!interrupt->stopped()) alarm(seconds_to_stop);
  interrupt->stop();  // With no callback registered, this only sets an atomic flag.
  if (interrupt->idle_) leave();
}

void Interrupt::leave() {
  alarm(seconds_to_stop);
  if (leaving.exchange(true)) pause();  // Another thread is at it.
  rescue_output();
  write_all(STDERR_FILENO, last_words());
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace make24::cli
