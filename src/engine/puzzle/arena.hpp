#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace make24 {

/// Memory for millions of small objects that need no destructor, all freed at once. Unlike
/// `std::pmr::monotonic_buffer_resource`, it can take back what turned out to be needless.
class Arena {
 public:
  explicit Arena(std::pmr::memory_resource* upstream = std::pmr::get_default_resource())
      : upstream_(upstream) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() {
    for (const auto block : blocks_) upstream_->deallocate(block.data(), block.size(), alignment);
  }

  /// Uninitialised room for `count` objects.
  template <class T>
  [[gnu::always_inline]] T* allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    const std::size_t bytes = (count * sizeof(T) + alignment - 1) & ~(alignment - 1);
    if (std::cmp_greater(bytes, end_ - next_)) add_block(bytes);
    return reinterpret_cast<T*>(std::exchange(next_, next_ + bytes));
  }

  template <class T>
  T& make(const T& value) {
    return *std::construct_at(allocate<T>(1), value);
  }

  template <class T>
  std::span<const T> copy(std::span<const T> values) {
    T* room = allocate<T>(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) std::construct_at(room + at, values[at]);
    return {room, values.size()};
  }

  struct Mark {
    std::byte* next;
    const std::byte* end;
  };
  Mark mark() const { return {next_, end_}; }
  /// Takes back what was allocated since the mark, as far as it is in the present block.
  void rewind(Mark earlier) { next_ = earlier.end == end_ ? earlier.next : blocks_.back().data(); }

 private:
  static constexpr std::size_t alignment = 8;

  /// After a few small blocks, allocates ones that are big enough for large pages.
  [[gnu::noinline]] void add_block(std::size_t bytes) {
    const std::size_t usual =
        blocks_.size() < 4 ? std::size_t{16} << (10 + blocks_.size()) : std::size_t{4} << 20U;
    const std::size_t size = std::max(usual, bytes);
    blocks_.reserve(std::bit_ceil(blocks_.size() + 1));  // So that keeping the block cannot fail.
    next_ = static_cast<std::byte*>(upstream_->allocate(size, alignment));
    end_ = next_ + size;
    blocks_.emplace_back(next_, size);
  }

  std::pmr::memory_resource* upstream_;
  std::vector<std::span<std::byte>> blocks_;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
};

}  // namespace make24
