#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

#include "engine/solver/answer_table.hpp"
#include "engine/solver/value_tables.hpp"

namespace make24 {

/// An exact value that a group makes, and a legal last step to it. It is negative only in a signed
/// hand, where a value and its opposite answer the same question.
struct Node {
  Fraction value;
  Residue residue = 0;  ///< With its sign.
  std::uint16_t group = 0;
  Operator op = Operator::add;
  const Node* left = nullptr;  ///< Null for a leaf.
  const Node* right = nullptr;
  Node* next = nullptr;  ///< Another value that answers the same question.
};

/// What `Derivations::find` is asked.
struct Question {
  Group group;
  Residue residue;  ///< In unsigned form.
};

/// Finds the exact values that have a given residue, and a derivation of each. For one thread.
///
/// A product worth zero is derived only as a zero times one number after another. That loses no
/// solution: whatever a zero is multiplied or divided by, its numbers can be multiplied on one by
/// one, or added where they are zeros themselves.
class Derivations {
 public:
  /// Groups of more than `largest_table` leaves are searched through their splits.
  Derivations(ValueTables& tables, std::size_t largest_table, Watch& watch);

  /// The values that answer the question, or null.
  const Node* find(const Question& question) {
    return groups_.size_of(question.group) == 1 ? find_leaf(question) : find_step(question);
  }

  /// Whether the group makes a "false zero": a value that is not 0 but whose residue is.
  /// ValueTables cannot divide by one, which is the only way that residues can lose a solution. The
  /// answer is reliable if no subgroup has a false zero.
  bool has_false_zero(Group group);

 private:
  /// A question that is being answered.
  struct Quest : Question {
    Node* found = nullptr;
  };

  const Node* find_leaf(const Question& question);
  const Node* find_step(const Question& question);
  bool may_make(Group group, Residue residue);
  void search(Quest& quest);
  void search_forwards(Split split, Residue residue, Ways ways);
  void search_backwards(Split split, Residue residue, Residue inverse, Ways ways);
  void search_for_zero(Split split, Ways ways);
  void try_hit(Quest& quest, Split split, Hit hit);
  void try_nodes(Quest& quest, const Node& small, const Node& large, Way way);
  void try_sum_and_difference(Quest& quest, const Node& one, const Node& other);
  void try_step(Quest& quest, const Node& left, Operator op, const Node& right, Residue residue);
  Node& node_for(Quest& quest, Fraction&& value, Residue residue);

  ValueTables& tables_;
  const Groups& groups_;
  Modulus modulus_;
  std::size_t largest_table_;
  Watch& watch_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::deque<Node> nodes_;
  std::array<const Node*, max_cards + 1> leaves_{};
  AnswerTable<Node> answers_;
  std::uint32_t hits_tried_ = 0;
  // A stack, shared by nested searches. Each hit has its split's large side as x.
  std::vector<Hit> hits_;
};

}  // namespace make24
