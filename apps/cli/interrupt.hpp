#pragma once

#include <atomic>
#include <stop_token>
#include <string>

#include "cli/invocation.hpp"

namespace make24::cli {

/// While this lives, Ctrl-C asks the work to stop, so that it ends as "gave up" with all earlier
/// results printed. One at a time.
class Interrupt {
 public:
  explicit Interrupt(const Invocation& invocation);
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  std::stop_token token() const { return source_.get_token(); }
  bool stopped() const { return source_.stop_requested(); }
  void stop() const { source_.request_stop(); }

  /// Idle is waiting for input with everything printed. Nothing would see a request to stop then,
  /// so it ends the program at once.
  void set_idle(bool idle) {
    if (idle_.load(std::memory_order_relaxed) != idle) idle_ = idle;
    if (idle && stopped()) leave();
  }

  static Message notice();

 private:
  static void on_signal(int signal);
  [[noreturn]] void leave() const;

  std::stop_source source_;
  std::atomic<bool> idle_ = false;
  std::string last_words_;
};

}  // namespace make24::cli
