#include "solver/watch.hpp"

#include <algorithm>

namespace make24 {

Watch::Watch(const Budget& budget) : budget_(budget) {}

void Watch::check() const {
  if (budget_.stop.stop_requested()) throw OutOfBudget{};
  if (budget_.timeout && Clock::now() - start_ >= *budget_.timeout) throw OutOfBudget{};
}

void Watch::charge(std::size_t bytes) {
  if ((bytes_ += bytes) > budget_.memory_bytes) throw OutOfBudget{};
}

void Watch::report(double share) {
  constexpr std::chrono::milliseconds interval(50);
  if (!budget_.progress) return;
  const std::scoped_lock lock(reporting_);
  const auto now = Clock::now();
  if (now - reported_at_ < interval) return;
  reported_at_ = now;
  reported_share_ = std::max(reported_share_, share);
  budget_.progress(reported_share_);
}

void* Watch::do_allocate(std::size_t bytes, std::size_t alignment) {
  charge(bytes);
  return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Watch::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  bytes_ -= bytes;
  std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

}  // namespace make24
