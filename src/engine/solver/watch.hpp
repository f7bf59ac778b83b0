#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <new>
#include <optional>
#include <type_traits>

#include "make24/solve.hpp"

namespace make24 {

/// Unwinds a search whose budget is spent. It never leaves the solver.
struct OutOfBudget {};

/// The heap, with large blocks in large pages, which spare a long search most of its page faults.
std::pmr::memory_resource* large_pages();

/// Enforces one search's budget of time and memory, from any thread. The search allocates from it.
class Watch : public std::pmr::memory_resource {
 public:
  explicit Watch(const Budget& budget);

  /// Throws OutOfBudget if the time is up or a stop was asked for, and reports progress if due.
  void check();
  /// Makes `advance` report progress within this part of the work. Not thread-safe.
  void begin_part(double share_before, double share) {
    part_start_ = share_before;
    part_size_ = share;
    advance(0);
  }
  /// Notes the share of the work that is done. It never goes back.
  void advance(double share) {
    share = part_start_ + share * part_size_;
    if (share > share_.load(std::memory_order_relaxed))
      share_.store(share, std::memory_order_relaxed);
  }
  /// Counts memory that comes from elsewhere. Throws OutOfBudget if there is too little.
  void charge(std::uint64_t bytes);

  const Budget& budget() const { return budget_; }

 private:
  using Clock = std::chrono::steady_clock;

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  const Budget& budget_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::uint64_t> bytes_ = 0;
  std::atomic<double> share_ = 0;
  double part_start_ = 0;
  double part_size_ = 1;
  std::mutex reporting_;
  Clock::time_point reported_at_ = start_;
  double reported_share_ = 0;
};

/// What the search returns, or nothing if it ran out of budget or of memory.
template <class Search>
std::optional<std::invoke_result_t<Search, Watch&>> within(const Budget& budget,
                                                           const Search& search) {
  try {
    Watch watch(budget);
    return search(watch);
  } catch (const OutOfBudget&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
}

}  // namespace make24
