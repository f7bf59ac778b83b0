#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/expression/fraction.hpp"
#include "engine/puzzle/rules.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// A subset of a hand's leaves, as a bit mask. The leaves are the numbers by rising magnitude,
/// and then the target. Among equal numbers a group takes the first ones, so each multiset has one
/// mask.
using Group = std::uint32_t;

constexpr bool is_single(Group group) { return (group & (group - 1)) == 0; }

/// Two groups that make up a third.
struct Split {
  Group small;
  Group large;
};

/// The leaves of a hand, and the ways to split them into groups.
class Groups {
 public:
  /// Groups with the target get splits only up to the given size.
  Groups(std::span<const Fraction> numbers, const Rules& rules,
         std::size_t most_with_target = max_cards);

  const Rules& rules() const { return rules_; }
  /// Their magnitudes.
  std::span<const Fraction> leaves() const { return leaves_; }
  /// The leaves that are below zero.
  Group negatives() const { return negatives_; }
  bool is_signed() const { return negatives_ != 0; }
  Fraction signed_leaf(std::size_t at) const {
    return (negatives_ >> at & 1U) != 0 ? -leaves_[at] : leaves_[at];
  }

  /// The groups of the magnitudes, in which a number and its opposite are equal leaves.
  Groups without_signs(std::size_t most_with_target = max_cards) const;

  Group target() const { return Group{1} << (leaves_.size() - 1); }
  Group numbers() const { return target() - 1; }
  bool has_target(Group group) const { return (group & target()) != 0; }
  /// The leaves that are not in the group.
  Group complement(Group group) const { return layout_->group_of[(numbers() | target()) ^ group]; }

  /// Every group of at most `size` leaves, in the order of `comes_before`.
  std::vector<Group> up_to(std::size_t size) const;

  /// The groups of exactly `size` numbers, without the target.
  std::span<const Group> of_size(std::size_t size) const {
    return {layout_->by_size.data() + layout_->first_of_size[size],
            layout_->by_size.data() + layout_->first_of_size[size + 1]};
  }
  /// The groups that an answer may use, in the same order: all numbers, or any with spare cards.
  std::span<const Group> choices() const {
    return std::span(layout_->by_size).last(may_leave_cards(rules_) ? layout_->by_size.size() : 1);
  }
  /// Replaces the contents of `leaves` with the group's, with their signs.
  void copy_leaves(Group group, std::vector<Fraction>& leaves) const;

  /// Each way to split the group in two, listed once.
  std::span<const Split> splits(Group group) const {
    return {layout_->splits.data() + layout_->first_split[group],
            layout_->splits.data() + layout_->first_split[group + 1]};
  }

  /// A fixed order, in which smaller groups come first.
  bool comes_before(Group first, Group second) const {
    return layout_->rank[first] < layout_->rank[second];
  }
  std::size_t size_of(Group group) const { return layout_->size_of(group); }

 private:
  /// The tables that depend only on which leaves are equal, not on their values.
  struct Layout {
    static constexpr unsigned rank_shift = max_cards + 1;

    /// `firsts` has a bit for each leaf that differs from the one before it, and for the target.
    Layout(Group firsts, std::size_t most_with_target);
    void sort_by_size(Group target);
    void list_splits(Group target, std::size_t most_with_target);
    std::size_t size_of(Group group) const { return rank[group] >> rank_shift; }

    std::vector<std::uint16_t> group_of;  // The canonical group for any set of leaves.
    std::vector<std::uint16_t> rank;      // Size, then the bits.
    std::vector<Group> by_size;
    std::array<std::uint16_t, max_cards + 2> first_of_size{};
    std::vector<Split> splits;
    std::vector<std::uint32_t> first_split;
  };

  Rules rules_;
  std::vector<Fraction> leaves_;
  Group negatives_ = 0;
  std::shared_ptr<const Layout> layout_;
};

}  // namespace make24
