#include "solver/watch.hpp"

#include <algorithm>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace make24 {
namespace {

constexpr std::chrono::milliseconds report_interval(50);
constexpr std::size_t large_page = std::size_t{2} << 20U;

std::size_t aligned(std::size_t bytes, std::size_t alignment) {
  return bytes >= large_page ? large_page : alignment;
}

}  // namespace

Watch::Watch(const Budget& budget) : budget_(budget) {}

void Watch::check() {
  if (budget_.stop.stop_requested()) throw OutOfBudget{};
  if (!budget_.timeout && !budget_.progress) return;
  const auto now = Clock::now();
  if (budget_.timeout && now - start_ >= *budget_.timeout) throw OutOfBudget{};

  const std::unique_lock lock(reporting_, std::try_to_lock);
  if (!lock || !budget_.progress || now - reported_at_ < report_interval) return;
  reported_at_ = now;
  reported_share_ = std::max(reported_share_, share_.load());
  budget_.progress(reported_share_);
}

void Watch::charge(std::size_t bytes) {
  if (bytes_.fetch_add(bytes) + bytes > budget_.memory_bytes) throw OutOfBudget{};
}

void* Watch::do_allocate(std::size_t bytes, std::size_t alignment) {
  charge(bytes);
  void* block = std::pmr::new_delete_resource()->allocate(bytes, aligned(bytes, alignment));
#ifdef MADV_HUGEPAGE
  // Large pages spare a long search most of its page faults. It is only advice, and may fail.
  if (bytes >= large_page) madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

void Watch::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  bytes_ -= bytes;
  std::pmr::new_delete_resource()->deallocate(block, bytes, aligned(bytes, alignment));
}

}  // namespace make24
