#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace make24 {

/// A list without repeats, in the order of arrival, that is quick to empty and use again.
template <class Item>
class Distinct {
 public:
  explicit Distinct(std::pmr::memory_resource* memory) : items_(memory), slots_(memory) {
    items_.reserve(2 * few);
  }

  std::span<const Item> items() const { return items_; }

  void clear() {
    items_.clear();
    slots_.clear();
  }

  /// Returns {the item that `is_same` accepts, false}, or else adds `item` and returns {it, true}.
  template <class IsSame>
  std::pair<Item*, bool> find_or_add(const Item& item, std::uint32_t hash, const IsSame& is_same) {
    const std::size_t size = items_.size();
    if (size < few) {
      for (std::size_t at = 0; at < size; ++at) {
        if (first_hashes_[at] == hash && is_same(items_[at])) return {&items_[at], false};
      }
      first_hashes_[size] = hash;
    } else {
      if (2 * size >= slots_.size()) grow();
      const std::size_t mask = slots_.size() - 1;
      std::size_t at = hash & mask;
      for (; slots_[at].count != 0; at = (at + 1) & mask) {
        Item& earlier = items_[slots_[at].count - 1];
        if (slots_[at].hash == hash && is_same(earlier)) return {&earlier, false};
      }
      slots_[at] = {hash, static_cast<std::uint32_t>(size + 1)};
    }
    if (size == items_.capacity()) make_room();
    return {&items_.emplace_back(item), true};
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t count = 0;  ///< The item's place plus one, or 0 for an empty slot.
  };

  /// Up to this size a list is searched linearly, without the hash slots.
  static constexpr std::size_t few = 16;

  [[gnu::noinline]] void make_room() {
    items_.reserve((items_.size() < (1U << 18U) ? 4 : 2) * items_.size());
  }

  [[gnu::noinline]] void grow() {
    const std::size_t size = items_.size();
    if (size == few) {
      slots_.assign(8 * few, {});
      for (std::uint32_t at = 0; at < few; ++at) place({first_hashes_[at], at + 1});
      return;
    }
    std::pmr::vector<Slot> earlier((size < (1U << 16U) ? 8 : 4) * size, slots_.get_allocator());
    earlier.swap(slots_);
    for (const Slot& slot : earlier) {
      if (slot.count != 0) place(slot);
    }
  }

  void place(Slot slot) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = slot.hash & mask;
    while (slots_[at].count != 0) at = (at + 1) & mask;
    slots_[at] = slot;
  }

  std::array<std::uint32_t, few> first_hashes_{};
  std::pmr::vector<Item> items_;
  std::pmr::vector<Slot> slots_;
};

}  // namespace make24
