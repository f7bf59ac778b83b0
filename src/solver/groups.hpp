#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "expression/fraction.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// Some of a hand's leaves, a bit for each. The leaves are the numbers, in rising order, and then
/// the target. Of equal numbers a group holds the first ones, so each multiset has one group.
using Group = std::uint32_t;

/// Two groups that make up a third.
struct Split {
  Group small;
  Group large;
};

/// The leaves of a hand, and the ways to share them out.
class Groups {
 public:
  /// Groups with the target get splits only up to the given size.
  Groups(std::span<const Fraction> numbers, const Rules& rules,
         std::size_t most_with_target = max_cards);

  const Rules& rules() const { return rules_; }
  std::span<const Fraction> leaves() const { return leaves_; }

  Group target() const { return Group{1} << (leaves_.size() - 1); }
  Group numbers() const { return target() - 1; }
  bool has_target(Group group) const { return (group & target()) != 0; }
  /// The leaves that are not in the group.
  Group complement(Group group) const { return group_of_[(numbers() | target()) ^ group]; }

  /// Every group of at most so many leaves, in the order of `comes_before`.
  std::vector<Group> up_to(std::size_t size) const;

  /// Each way to part the group in two, once.
  std::span<const Split> splits(Group group) const {
    return {splits_.data() + first_split_[group], splits_.data() + first_split_[group + 1]};
  }

  /// A fixed order, in which smaller groups come first.
  bool comes_before(Group first, Group second) const { return rank_[first] < rank_[second]; }
  std::size_t size_of(Group group) const { return rank_[group] >> rank_shift; }

 private:
  void list_splits(std::size_t most_with_target);

  static constexpr unsigned rank_shift = max_cards + 1;

  Rules rules_;
  std::vector<Fraction> leaves_;
  std::vector<std::uint16_t> group_of_;  // For any set of leaves.
  std::vector<std::uint16_t> rank_;      // Size, then the bits.
  std::vector<Split> splits_;
  std::vector<std::uint32_t> first_split_;
};

}  // namespace make24
