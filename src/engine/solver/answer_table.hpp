#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

namespace make24 {

/// A hash table that caches the answer to each question of a search: a list of nodes, or null. Key
/// 0 marks an empty slot. It is one flat array for speed, since millions of questions are asked.
template <class Node>
class AnswerTable {
 public:
  struct Slot {
    std::uint64_t key = 0;
    const Node* nodes = nullptr;
  };

  /// `slots` is the initial size, and must be a power of two.
  AnswerTable(std::size_t slots, std::pmr::memory_resource* memory)
      : slots_(slots, memory), mask_(slots - 1), room_(slots / 4 * 3) {}

  /// The key's slot, or else an empty one.
  [[gnu::always_inline]] Slot& slot_for(std::uint64_t key) {
    std::size_t at = key * 0x9E3779B97F4A7C15 >> 36U & mask_;
    while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & mask_;
    return slots_[at];
  }

  void remember(std::uint64_t key, const Node* nodes) {
    slot_for(key) = {key, nodes};
    if (--room_ == 0) grow();
  }

 private:
  [[gnu::noinline]] void grow() {
    std::pmr::vector<Slot> earlier(slots_.size() * 2, slots_.get_allocator());
    earlier.swap(slots_);
    mask_ = slots_.size() - 1;
    room_ = earlier.size() / 4 * 3;
    for (const Slot& slot : earlier) {
      if (slot.key != 0) slot_for(slot.key) = slot;
    }
  }

  std::pmr::vector<Slot> slots_;
  std::size_t mask_;
  std::size_t room_;
};

}  // namespace make24
