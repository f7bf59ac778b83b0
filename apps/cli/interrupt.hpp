#pragma once

#include <atomic>
#include <stop_token>

#include "cli/invocation.hpp"

namespace make24::cli {

/// From here on, Ctrl-C prints the output so far, says that it was interrupted, and exits as "gave
/// up". A command needs an `Interrupt` only to finish something first.
void handle_ctrl_c(Language language);

/// While this object lives, Ctrl-C asks the work to stop instead, and ends the program if it has
/// not stopped after a few seconds. Only one may exist at a time.
class Interrupt {
 public:
  explicit Interrupt(const Invocation& invocation);
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  std::stop_token token() const { return source_.get_token(); }
  bool stopped() const { return source_.stop_requested(); }
  void stop() const { source_.request_stop(); }

  /// Idle means waiting for input with all output printed. Nothing checks for a stop request then,
  /// so Ctrl-C ends the program at once.
  void set_idle(bool idle) {
    if (idle_.load(std::memory_order_relaxed) != idle) idle_ = idle;
    if (idle && stopped()) leave();
  }

  static Message notice();

 private:
  friend void handle_ctrl_c(Language language);

  static void on_ctrl_c();
  static void on_alarm();
  [[noreturn]] static void leave();

  mutable std::stop_source source_;
  std::atomic<bool> idle_ = false;
};

}  // namespace make24::cli
