#include "solver/groups.hpp"

#include <algorithm>

namespace make24 {

Groups::Groups(std::span<const Fraction> numbers, const Rules& rules, std::size_t most_with_target)
    : rules_(rules), group_of_(std::size_t{2} << numbers.size()), rank_(group_of_.size()) {
  leaves_.reserve(numbers.size() + 1);
  leaves_.assign(numbers.begin(), numbers.end());
  std::ranges::sort(leaves_);
  leaves_.emplace_back(rules.target);

  Group first_equal = 1;
  for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    const Group bit = Group{1} << leaf;
    if (leaf > 0 && (bit == target() || leaves_[leaf] != leaves_[leaf - 1])) first_equal = bit;
    for (Group lower = 0; lower < bit; ++lower) {
      // The carry runs through the equal numbers that the group holds, to the first that it lacks.
      group_of_[bit | lower] = group_of_[lower] | (group_of_[lower] + first_equal);
      rank_[bit | lower] = rank_[lower] + (1U << rank_shift) + bit;
    }
  }
  // No search parts a group with the target that leaves out less than a third of the leaves.
  list_splits(std::min(most_with_target, leaves_.size() - (leaves_.size() + 2) / 3));
}

void Groups::list_splits(std::size_t most_with_target) {
  first_split_.reserve(group_of_.size() + 1);
  splits_.reserve(group_of_.size() * leaves_.size());
  for (Group group = 0; group < group_of_.size(); ++group) {
    first_split_.push_back(splits_.size());
    if (group_of_[group] != group || (has_target(group) && size_of(group) > most_with_target))
      continue;
    for (Group part = group & -group; part != group; part = (part - group) & group) {
      const Group rest = group_of_[group ^ part];
      if (rank_[part] <= rank_[rest] && group_of_[part] == part) splits_.push_back({part, rest});
    }
  }
  first_split_.push_back(splits_.size());
}

std::vector<Group> Groups::up_to(std::size_t size) const {
  std::vector<Group> groups;
  groups.reserve(group_of_.size());
  for (std::size_t leaves = 1; leaves <= size; ++leaves) {
    for (Group group = 1; group < group_of_.size(); ++group) {
      if (size_of(group) == leaves && group_of_[group] == group) groups.push_back(group);
    }
  }
  return groups;
}

}  // namespace make24
