#include "platform/signals.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "platform/windows/system.hpp"

namespace make24::platform {
namespace {

std::atomic<Handler> interrupt_handler;
std::atomic<unsigned> latest_alarm;
/// Removing the handlers would wait for one that is running.
std::atomic<bool> is_ending;

/// It is never destroyed, since an event may come while the program exits.
std::stop_source& quitting() {
  static auto& source = *new std::stop_source;
  return source;
}

/// The system calls these two on a thread of their own, and the one added later first.
BOOL WINAPI interrupt(DWORD event) {
  if (event != CTRL_C_EVENT || is_ending) return FALSE;
  interrupt_handler.load()();
  return TRUE;
}

BOOL WINAPI quit(DWORD event) {
  if (is_ending) return FALSE;
  quitting().request_stop();
  // A read may be just beginning, so it is cancelled a few times. When the console closes, the
  // process would end as soon as this returned, and otherwise has five seconds.
  const bool is_closing = event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT;
  for (int tries = 0; is_closing || tries < 10; ++tries) {
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    Sleep(50);
  }
  return TRUE;
}

}  // namespace

void on_interrupt(Handler handler) {
  if (interrupt_handler.exchange(handler) == nullptr) SetConsoleCtrlHandler(interrupt, TRUE);
}

void set_alarm(unsigned seconds, Handler handler) {
  const unsigned alarm = ++latest_alarm;
  if (seconds == 0) return;
  std::thread([=] {
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    if (alarm == latest_alarm) handler();
  }).detach();
}

std::stop_token quit_on_signals() {
  if (!is_ending.exchange(false)) SetConsoleCtrlHandler(quit, TRUE);
  return quitting().get_token();
}

void end_on_signals() { is_ending = true; }

/// A failed write raises no signal here.
void prepare_for_failed_writes(bool /*survives_closed_pipe*/) {}

}  // namespace make24::platform
