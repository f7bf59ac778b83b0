#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

#include "solver/tables.hpp"

namespace make24 {

struct Node;

/// The last step to a node. It is legal, and not negative.
struct Derivation {
  const Node* left;
  const Node* right;
  Operator op;
  bool single_on_left;  ///< In a chain: which side is one part, the other being all the rest.
  const Derivation* next;
};

/// Which derivations are wanted: all, or those of a chain. A chain is derived only from the part
/// that holds its lowest card and the rest of the chain, which spares its other orders and
/// groupings. Every chain has such a part, so none is lost.
enum class Shape : std::uint8_t { any, sum, product };

/// An exact value that a group makes in some shape. A leaf has every shape.
struct Node {
  Fraction value;
  Residue residue = 0;      ///< With its sign.
  std::uint32_t index = 0;  ///< Counts the nodes from 0.
  std::uint16_t group = 0;
  Shape shape = Shape::any;
  const Derivation* derivations = nullptr;  ///< Null for a leaf.
  Node* next = nullptr;                     ///< Another value that answers the same question.
};

/// What `Derivations::find` is asked.
struct Question {
  static constexpr std::uint8_t any_number = 255;

  Group group;
  Residue residue;  ///< In unsigned form.
  Shape shape = Shape::any;
  std::uint8_t products = any_number;  ///< Exactly how many × and ÷ there are in all.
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

  /// The values that answer the question, or null.
  const Node* find(const Question& question) {
    return groups_.size_of(question.group) == 1 ? find_leaf(question) : find_step(question);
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

  /// A question that is being answered.
  struct Quest : Question {
    Node* found = nullptr;
    const Node* single = nullptr;  // Of the two nodes being tried.
  };

  const Node* find_leaf(const Question& question);
  const Node* find_step(const Question& question);
  Slot& slot_for(std::uint64_t key);
  void remember(std::uint64_t key, const Node* nodes);
  bool may_make(Group group, Residue residue);
  void search(Quest& quest);
  void search_forwards(Split split, Residue residue, Ways ways);
  void search_backwards(Split split, Residue residue, Residue inverse, Ways ways);
  void search_for_zero(Split split, Ways ways);
  void try_hit(Quest& quest, Split split, Hit hit);
  void try_sides(Quest& quest, Question small, Question large, Way way);
  void try_nodes(Quest& quest, const Node& small, const Node& large, Way way);
  void try_sum_and_difference(Quest& quest, const Node& one, const Node& other);
  void try_step(Quest& quest, const Node& left, Operator op, const Node& right, Residue residue);
  Node& node_for(Quest& quest, Fraction&& value, Residue residue);

  Tables& tables_;
  const Groups& groups_;
  Modulus modulus_;
  std::size_t largest_table_;
  Watch& watch_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::deque<Node> nodes_;
  std::array<const Node*, max_cards + 1> leaves_{};
  std::pmr::vector<Slot> slots_;
  std::size_t remembered_ = 0;
  std::uint32_t hits_tried_ = 0;
  // A stack, shared by nested searches. Each hit has its split's large side as x.
  std::vector<Hit> hits_;
};

}  // namespace make24
