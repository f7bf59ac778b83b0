#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory_resource>
#include <mutex>

#include "make24/solve.hpp"

namespace make24 {

/// Unwinds a search whose budget is spent. It never leaves the solver.
struct OutOfBudget {};

/// Holds one search to its budget, from any thread. The search takes all its memory from here.
class Watch : public std::pmr::memory_resource {
 public:
  explicit Watch(const Budget& budget);

  /// Throws OutOfBudget if the time is up or a stop was asked for, and reports progress if due.
  void check();
  /// Notes the share of the work that is done. It never goes back.
  void advance(double share) {
    if (share > share_.load(std::memory_order_relaxed))
      share_.store(share, std::memory_order_relaxed);
  }
  /// Counts memory that comes from elsewhere. Throws OutOfBudget if there is too little.
  void charge(std::size_t bytes);

  const Budget& budget() const { return budget_; }

 private:
  using Clock = std::chrono::steady_clock;

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  const Budget& budget_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::size_t> bytes_ = 0;
  std::atomic<double> share_ = 0;
  std::mutex reporting_;
  Clock::time_point reported_at_ = start_;
  double reported_share_ = 0;
};

}  // namespace make24
