#include "platform/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace make24::platform {
namespace {

constexpr std::array quitting_signals{SIGINT, SIGHUP, SIGTERM};

std::atomic<Handler> interrupt_handler;
std::atomic<Handler> alarm_handler;

void handle(int signal, void (*handler)(int), int flags) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void on_interrupt(Handler handler) {
  interrupt_handler = handler;
  handle(SIGINT, [](int) { interrupt_handler.load()(); }, SA_RESTART | SA_NODEFER);
}

void set_alarm(unsigned seconds, Handler handler) {
  if (handler != nullptr) {
    alarm_handler = handler;
    handle(SIGALRM, [](int) { alarm_handler.load()(); }, SA_RESTART | SA_NODEFER);
  }
  alarm(seconds);
}

std::stop_token quit_on_signals() {
  // It is never destroyed, since a signal may come while the program exits. With no callback
  // registered, a request only sets an atomic flag, so a signal handler may make it.
  static auto& quitting = *new std::stop_source;
  // Without SA_RESTART, the signal ends a read that is waiting.
  for (const int signal : quitting_signals) handle(signal, [](int) { quitting.request_stop(); }, 0);
  return quitting.get_token();
}

void end_on_signals() {
  for (const int signal : quitting_signals) std::signal(signal, SIG_DFL);
}

void prepare_for_failed_writes(bool survives_closed_pipe) {
  std::signal(SIGPIPE, survives_closed_pipe ? SIG_IGN : SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace make24::platform
