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
  static constexpr std::uint8_t any_number = 255;

  /// Groups of more than `largest_table` leaves are searched through their splits.
  Derivations(Tables& tables, std::size_t largest_table, Watch& watch);

  /// The group's values whose residue has this unsigned form, or null.
  /// With `products`, only by derivations that have exactly so many × and ÷ in all.
  const Node* find(Group group, Residue residue, std::uint8_t products = any_number) {
    const Quest quest{group, residue, products};
    const Slot& slot = slot_for(quest.key());
    return slot.key != 0 ? slot.nodes : find_anew(quest);
  }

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
    std::uint8_t products;
    Node* found = nullptr;

    std::uint64_t key() const {
      return std::uint64_t{products} << 48U | std::uint64_t{group} << 32U | residue;
    }
  };

  /// A group with one of its residues.
  struct Side {
    Group group;
    Residue residue;
  };

  Slot& slot_for(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = key * 0x9E3779B97F4A7C15 >> 32U & mask;
    while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & mask;
    return slots_[at];
  }
  const Node* find_anew(Quest quest);
  void remember(const Quest& quest);
  bool may_make(Group group, Residue residue);
  void search_splits(Quest& quest);
  void search_forwards(Quest& quest, Split split);
  void search_backwards(Quest& quest, Split split, Residue inverse);
  void search_for_zero(Quest& quest, Split split);
  void try_hits(Quest& quest, Split split, std::size_t first);
  void try_sides(Quest& quest, Side small, Side large, Way way);
  void try_nodes(Quest& quest, const Node& small, const Node& large, Way way);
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
  std::uint32_t visits_ = 0;
  std::vector<Hit> hits_;  // A stack, shared by nested searches.
};

}  // namespace make24
