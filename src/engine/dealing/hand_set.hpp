#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace make24 {

/// A set of hands, in which the order of the cards does not matter. It keeps a 64-bit fingerprint
/// of each, so ten million fit in 128 MB. At that size about one look-up in 10^12 is a false match,
/// which only keeps that hand from being dealt.
class HandSet {
 public:
  void insert(std::span<const std::int64_t> cards);
  bool contains(std::span<const std::int64_t> cards) const;

 private:
  std::size_t slot_for(std::uint64_t fingerprint) const;

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(16);  // 0 is an empty slot.
  std::size_t size_ = 0;
};

}  // namespace make24
