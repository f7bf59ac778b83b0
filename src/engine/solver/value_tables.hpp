#pragma once

#include <atomic>
#include <cstddef>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/groups.hpp"
#include "engine/solver/join.hpp"
#include "engine/solver/watch.hpp"

namespace make24 {

/// The residues of the values that a group can make. For a group with the target, these are the
/// values that the other numbers would have to make: to reach t with k, they need t + k, |t - k|,
/// t / k, t * k or k / t, which are the same five ways. A table may hold too much (it knows nothing
/// of whole steps), never too little.
struct ValueTable {
  ResidueList list;
  bool has_zero = false;
  Filter filter;  ///< Holds the list, and zero if the table does.
};

/// Groups up to `largest_joined` keep a list with inverses, and up to `largest_listed` one without.
/// Larger groups keep only a filter.
struct TableSizes {
  std::size_t largest_joined;
  std::size_t largest_listed;
};

/// Builds each group's table when it is first needed, from any thread.
class ValueTables {
 public:
  /// The leaves must all have residues.
  ValueTables(const Groups& groups, Modulus modulus, TableSizes sizes, Watch& watch);

  const Groups& groups() const { return groups_; }
  const TableSizes& sizes() const { return sizes_; }
  const Modulus& modulus() const { return modulus_; }

  const ValueTable& of(Group group) {
    return slots_[group].built.load(std::memory_order_acquire) ? slots_[group].table : build(group);
  }

  /// The join of a split's tables, with the larger one as its xs.
  Join join(Split split) { return {of(split.large).list, of(split.small).list, ways(split)}; }
  /// The ways that the rules allow for the split. With the target in it, each way undoes a step of
  /// the answer, so × needs ÷ to be allowed and the reverse.
  Ways ways(Split split) const {
    const bool multiply = allows(groups_.rules(), Operator::multiply);
    const bool divide = allows(groups_.rules(), Operator::divide);
    return {.product = groups_.has_target(split.large | split.small) ? divide : multiply,
            .quotient = groups_.has_target(split.large) ? multiply : divide,
            .inverse_quotient = groups_.has_target(split.small) ? multiply : divide};
  }

 private:
  struct Slot {
    ValueTable table;
    std::atomic<bool> built = false;
    std::mutex building;
  };

  const ValueTable& build(Group group);
  std::span<Residue> gather(Group group);
  std::uint32_t* zeroed_words(std::size_t count);
  ResidueList list_of(std::span<const Residue> values, bool with_inverses);

  const Groups& groups_;
  Modulus modulus_;
  TableSizes sizes_;
  Watch& watch_;
  std::pmr::vector<Slot> slots_;
  std::mutex allocating_;
  std::pmr::monotonic_buffer_resource arena_;
};

}  // namespace make24
