#pragma once

#include <atomic>
#include <cstddef>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "solver/groups.hpp"
#include "solver/join.hpp"
#include "solver/watch.hpp"

namespace make24 {

/// The residues of the values that a group can make. For a group with the target, these are the
/// values that the other numbers would have to make: to reach t with k, they need t + k, |t - k|,
/// t / k, t * k or k / t, which are the same five ways. A table may hold too much (it knows nothing
/// of whole steps), never too little.
struct Table {
  ResidueList list;
  bool has_zero = false;
  Filter filter;  ///< Holds the list, and zero if the table does.
};

/// Builds each group's table when it is first needed, from any thread.
class Tables {
 public:
  /// Only tables of up to `largest_joined` leaves get inverses, and so can be a side of a join.
  /// The leaves must all have residues.
  Tables(const Groups& groups, Modulus modulus, std::size_t largest_joined, Watch& watch);

  const Groups& groups() const { return groups_; }
  const Modulus& modulus() const { return modulus_; }

  const Table& of(Group group) {
    return slots_[group].built.load(std::memory_order_acquire) ? slots_[group].table : build(group);
  }

  /// The join of a split's tables, with the larger one as its xs.
  Join join(Split split);
  /// The ways to join, by which side holds the target.
  Ways ways(bool target_in_x, bool target_in_y) const;

 private:
  struct Slot {
    Table table;
    std::atomic<bool> built = false;
    std::mutex building;
  };

  const Table& build(Group group);
  std::size_t gather(Group group, std::vector<Residue>& results);
  Table store(std::span<const Residue> values, bool has_zero, bool with_inverses);

  const Groups& groups_;
  Modulus modulus_;
  std::size_t largest_joined_;
  std::pmr::vector<Slot> slots_;
  std::mutex allocating_;
  std::pmr::monotonic_buffer_resource arena_;
};

}  // namespace make24
