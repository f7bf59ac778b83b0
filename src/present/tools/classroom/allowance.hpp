#pragma once

#include <algorithm>
#include <chrono>

namespace make24 {

/// A rate limit: a burst of `at_once` uses, and then one per `interval`.
class Allowance {
 public:
  using Time = std::chrono::milliseconds;

  constexpr Allowance(int at_once, Time interval)
      : interval_(interval), slack_(interval * (at_once - 1)) {}

  bool has_some(Time now) const { return paid_off_ <= now + slack_; }
  bool is_whole(Time now) const { return paid_off_ <= now; }
  void spend(Time now) { paid_off_ = std::max(paid_off_, now) + interval_; }

 private:
  Time interval_;
  Time slack_;
  Time paid_off_ = Time::min();
};

}  // namespace make24
