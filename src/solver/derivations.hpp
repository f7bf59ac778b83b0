#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <span>
#include <vector>

#include "solver/tables.hpp"

namespace make24 {

struct Node;

/// The last step to a node. It is legal, and not negative.
struct Derivation {
  const Node* left;
  const Node* right;
  Operator op;
  const Derivation* next;
};

/// An exact value that a group makes.
struct Node {
  Fraction value;
  Residue residue = 0;  ///< With its sign.
  Group group = 0;
  std::uint32_t index = 0;                  ///< Counts the nodes from 0.
  const Derivation* derivations = nullptr;  ///< Null for a leaf.
  Node* next = nullptr;                     ///< Another value with the same group and residue.
};

/// Turns residues back into exact values: residues find, fractions confirm. For one thread.
///
/// A product worth zero is derived only as a zero times one number after another. That loses no
/// solution and no idea: whatever a zero is multiplied or divided by, its numbers can be
/// multiplied on one by one, or added where they are zeros themselves.
class Derivations {
 public:
  /// Groups of more than `largest_table` leaves are searched through their splits.
  Derivations(Tables& tables, std::size_t largest_table, Watch& watch);

  /// The group's values whose residue has this unsigned form, or null.
  const Node* find(Group group, Residue residue);

  /// Whether the group makes a value that is not 0 though its residue is. Tables cannot divide by
  /// such a false zero, and it is the only way in which residues can lose a solution. If no part
  /// of the group has one, this is sure to find the group's own.
  bool has_false_zero(Group group);

  std::size_t size() const { return nodes_.size(); }

 private:
  struct Slot {
    std::uint64_t key = 0;
    const Node* nodes = nullptr;
  };

  /// A call of `find` under way.
  struct Quest {
    Group group;
    Residue residue;
    Node* found = nullptr;
  };

  Slot& slot_for(std::uint64_t key);
  void remember(std::uint64_t key, const Node* nodes);
  bool may_make(Group group, Residue residue);
  void search(Quest& quest);
  void search_join(Quest& quest, Split split, Residue inverse);
  void search_zero(Quest& quest, Split split);
  void try_pairs(Quest& quest, Group one, Residue x, Operator op, Group other, Residue y);
  void try_sum_and_difference(Quest& quest, const Node& one, const Node& other);
  void try_step(Quest& quest, const Node& left, Operator op, const Node& right, Residue residue);
  Node& node_for(Quest& quest, Fraction value, Residue residue);

  Tables& tables_;
  const Groups& groups_;
  Modulus modulus_;
  std::size_t largest_table_;
  Watch& watch_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::deque<Node> nodes_;
  std::pmr::vector<Slot> slots_;
  std::size_t remembered_ = 0;
  std::vector<Hit> hits_;  // A stack, shared by nested searches.
};

}  // namespace make24
