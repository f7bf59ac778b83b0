#include "engine/solver/groups.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace make24 {

Groups::Groups(std::span<const Fraction> numbers, const Rules& rules, std::size_t most_with_target)
    : rules_(rules) {
  leaves_.reserve(numbers.size() + 1);
  leaves_.assign(numbers.begin(), numbers.end());
  std::ranges::sort(leaves_);
  const bool has_signs = leaves_.front().is_negative() || rules.target < 0;
  if (has_signs) std::ranges::stable_sort(leaves_, {}, magnitude);
  leaves_.emplace_back(rules.target);

  Group firsts = 1U | target();
  for (std::size_t leaf = 1; leaf < numbers.size(); ++leaf) {
    firsts |= static_cast<Group>(leaves_[leaf] != leaves_[leaf - 1]) << leaf;
  }
  for (std::size_t leaf = 0; has_signs && leaf < leaves_.size(); ++leaf) {
    negatives_ |= static_cast<Group>(leaves_[leaf].is_negative()) << leaf;
    leaves_[leaf] = magnitude(leaves_[leaf]);
  }
  // Cache the layouts of short hands: there are few, and building one is much of a short search.
  thread_local std::array<std::shared_ptr<const Layout>, 128> kept;
  const bool is_kept = firsts < kept.size() && most_with_target == 0;
  if (is_kept) layout_ = kept[firsts];
  if (layout_) return;
  layout_ = std::make_shared<const Layout>(firsts, most_with_target);
  if (is_kept) kept[firsts] = layout_;
}

Groups Groups::without_signs(std::size_t most_with_target) const {
  Rules rules = rules_;
  rules.target = std::abs(rules.target);
  return {leaves().first(leaves_.size() - 1), rules, most_with_target};
}

Groups::Layout::Layout(Group firsts, std::size_t most_with_target)
    : group_of(std::size_t{2} * std::bit_floor(firsts)), rank(group_of.size()) {
  const Group target = std::bit_floor(firsts);
  for (Group bit = 1, first_equal = 1; bit <= target; bit *= 2) {
    if ((firsts & bit) != 0) first_equal = bit;
    for (Group lower = 0; lower < bit; ++lower) {
      // The carry runs through the equal numbers that the group holds, to the first that it lacks.
      group_of[bit | lower] = group_of[lower] | (group_of[lower] + first_equal);
      rank[bit | lower] = rank[lower] + (1U << rank_shift) + bit;
    }
  }
  sort_by_size(target);
  // No search splits a group that has the target and more than two thirds of the leaves.
  const std::size_t leaves = std::bit_width(firsts);
  list_splits(target, std::min(most_with_target, leaves - (leaves + 2) / 3));
}

void Groups::Layout::sort_by_size(Group target) {
  for (Group group = 1; group < target; ++group) {
    first_of_size[size_of(group) + 1] += group_of[group] == group ? 1 : 0;
  }
  std::partial_sum(first_of_size.begin(), first_of_size.end(), first_of_size.begin());
  by_size.resize(first_of_size.back());
  auto next = first_of_size;
  for (Group group = 1; group < target; ++group) {
    if (group_of[group] == group) by_size[next[size_of(group)]++] = group;
  }
}

void Groups::Layout::list_splits(Group target, std::size_t most_with_target) {
  const Group end = most_with_target == 0 ? target : 2 * target;
  first_split.resize(2 * target + 1);
  splits.reserve(end * std::bit_width(target) / 2);
  for (Group group = 0; group < end; ++group) {
    if (group_of[group] == group && (group < target || size_of(group) <= most_with_target)) {
      for (Group part = group & -group; part != group; part = (part - group) & group) {
        if (group_of[part] != part) continue;
        const Group rest = group_of[group ^ part];
        if (rank[part] <= rank[rest]) splits.push_back({part, rest});
      }
    }
    first_split[group + 1] = splits.size();
  }
  std::fill(first_split.begin() + end, first_split.end(), first_split[end]);
}

std::vector<Group> Groups::up_to(std::size_t size) const {
  std::vector<Group> groups;
  groups.reserve(layout_->group_of.size());
  for (std::size_t leaves = 1; leaves <= size; ++leaves) {
    for (Group group = 1; group < layout_->group_of.size(); ++group) {
      if (size_of(group) == leaves && layout_->group_of[group] == group) groups.push_back(group);
    }
  }
  return groups;
}

void Groups::copy_leaves(Group group, std::vector<Fraction>& leaves) const {
  leaves.clear();
  for (; group != 0; group &= group - 1) leaves.push_back(signed_leaf(std::countr_zero(group)));
}

}  // namespace make24
