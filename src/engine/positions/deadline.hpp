#pragma once

#include <algorithm>
#include <chrono>

#include "make24/solve.hpp"

namespace make24 {

/// One budget for work that is made of many searches. The budget must outlive it.
class Deadline {
 public:
  explicit Deadline(const Budget& budget)
      : budget_(&budget), started_(budget.timeout ? Clock::now() : Clock::time_point()) {}

  bool has_passed() const {
    return budget_->stop.stop_requested() ||
           (budget_->timeout && Clock::now() - started_ > *budget_->timeout);
  }

  /// The budget for the next search.
  Budget rest() const {
    Budget left = *budget_;
    if (left.timeout) {
      const std::chrono::nanoseconds spent = Clock::now() - started_;
      left.timeout = std::max(*left.timeout - spent, std::chrono::nanoseconds(0));
    }
    return left;
  }

 private:
  using Clock = std::chrono::steady_clock;

  const Budget* budget_;
  Clock::time_point started_;
};

}  // namespace make24
