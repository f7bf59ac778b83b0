#include "cli/interrupt.hpp"

#include <chrono>
#include <cstdlib>
#include <string>
#include <thread>

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "platform/signals.hpp"

namespace make24::cli {
namespace {

constexpr unsigned seconds_to_stop = 3;

std::atomic<const Interrupt*> current;
std::atomic<bool> leaving;

/// The message for Ctrl-C. It is built early, since a signal handler may not allocate, and never
/// destroyed, since a signal may come during exit.
std::string& last_words() {
  static auto& words = *new std::string;
  return words;
}

}  // namespace

void handle_ctrl_c(Language language) {
  last_words() = is_terminal(Stream::error) ? erase_line : "";
  last_words() += "make24: " + Interrupt::notice().in(language) + '\n';
  platform::on_interrupt(Interrupt::on_ctrl_c);
}

Interrupt::Interrupt(const Invocation& invocation) {
  handle_ctrl_c(invocation.language);
  current = this;
}

Interrupt::~Interrupt() {
  current = nullptr;
  platform::set_alarm(0);
}

Message Interrupt::notice() { return message("Gave up: interrupted."); }

void Interrupt::on_alarm() {
  // An alarm while leaving means that the final output is stuck in a pipe that nobody reads.
  if (leaving) std::_Exit(static_cast<int>(Exit::gave_up));
  leave();
}

void Interrupt::on_ctrl_c() {
  if (leaving) return;
  const Interrupt* interrupt = current;
  if (interrupt == nullptr) leave();
  if (!interrupt->stopped()) platform::set_alarm(seconds_to_stop, on_alarm);
  interrupt->stop();  // With no callback registered, this only sets an atomic flag.
  if (interrupt->idle_) leave();
}

void Interrupt::leave() {
  platform::set_alarm(seconds_to_stop, on_alarm);
  // If another thread is leaving already, it or the alarm ends the program.
  while (leaving.exchange(true)) std::this_thread::sleep_for(std::chrono::seconds(1));
  rescue_output();
  write_to(Stream::error, last_words());
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace make24::cli
