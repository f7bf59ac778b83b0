#include "engine/solver/watch.hpp"

#include <algorithm>

#include "platform/memory.hpp"

namespace make24 {
namespace {

constexpr std::chrono::milliseconds report_interval(50);
constexpr std::size_t large_page = std::size_t{2} << 20U;

class LargePages : public std::pmr::memory_resource {
  static std::size_t aligned(std::size_t bytes, std::size_t alignment) {
    return bytes >= large_page ? large_page : alignment;
  }

  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* block = std::pmr::new_delete_resource()->allocate(bytes, aligned(bytes, alignment));
    if (bytes >= large_page) platform::prefer_large_pages(block, bytes);
    return block;
  }
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
    std::pmr::new_delete_resource()->deallocate(block, bytes, aligned(bytes, alignment));
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

std::pmr::memory_resource* large_pages() {
  static LargePages pages;
  return &pages;
}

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

void Watch::charge(std::uint64_t bytes) {
  if (bytes_.fetch_add(bytes) + bytes > budget_.memory_bytes) throw OutOfBudget{};
}

void* Watch::do_allocate(std::size_t bytes, std::size_t alignment) {
  charge(bytes);
  return large_pages()->allocate(bytes, alignment);
}

void Watch::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
  bytes_ -= bytes;
  large_pages()->deallocate(block, bytes, alignment);
}

}  // namespace make24
