#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <utility>
#include <vector>

#include "engine/puzzle/arena.hpp"
#include "engine/solver/answer_table.hpp"
#include "engine/solver/last_steps.hpp"

namespace make24 {

struct ChainNode;

/// One way to build a chain: a single part joined to the rest, which is a shorter chain or the only
/// other part. The joining step is legal, and its result is not negative.
struct Growth {
  const ChainNode* single;
  const ChainNode* rest;
  const Growth* next;
  bool single_is_small;  ///< The single part is on the small side of the split.
  bool single_on_left;
  bool inverts;  ///< The step subtracts or divides.
};

/// An exact value that a group makes in some shape.
struct ChainNode {
  ChainNode(Fraction&& exact, Residue signed_residue, std::uint32_t number, Group of_group,
            Shape of_shape, ChainNode* other)
      : value(std::move(exact)),
        residue(signed_residue),
        index(number),
        group(of_group),
        shape(of_shape),
        next(other) {}

  Fraction value;
  Residue residue;      ///< With its sign.
  std::uint32_t index;  ///< The node's number, from 0.
  Group group;
  Shape shape;
  const Growth* growths = nullptr;
  ChainNode* next;  ///< Another value that answers the same question.
};

/// Derives every way to make a value, from the top down. Candidates are found by residue, and then
/// confirmed in exact fractions.
///
/// A chain is derived only as the part that holds its lowest card, joined to the rest. That skips
/// its other orders and groupings, and loses nothing, since every chain has such a part.
class Chains {
 public:
  static constexpr std::uint8_t any_number = 255;

  /// No group may have a false zero: see `Derivations::has_false_zero`.
  Chains(const Groups& groups, Modulus modulus, Watch& watch);

  /// Whether the hand's weight is below the prime, so that equal residues mean equal values.
  static bool is_faithful(const Groups& groups, Modulus modulus);

  /// The node for the group making the target with `products` × and ÷ signs in all, or null.
  const ChainNode* find_target(Group group, Shape shape, std::uint8_t products = any_number);

  std::size_t size() const { return node_count_; }

 private:
  /// Can this group make this residue (in unsigned form) with this many × and ÷? Packed into one
  /// word, since millions are cached.
  class Question {
   public:
    Question(Group group, Residue residue, std::uint8_t products)
        : key_(std::uint64_t{products} << 48U | std::uint64_t{group} << 32U | residue) {}

    Question in(Shape shape) const {
      Question shaped = *this;
      shaped.key_ |= std::uint64_t{std::to_underlying(shape)} << 56U;
      return shaped;
    }
    std::uint64_t key() const { return key_; }
    Residue residue() const { return static_cast<Residue>(key_); }
    Group group() const { return static_cast<std::uint16_t>(key_ >> 32U); }
    std::uint8_t products() const { return static_cast<std::uint8_t>(key_ >> 48U); }
    Shape shape() const { return static_cast<Shape>(key_ >> 56U); }

   private:
    std::uint64_t key_;
  };
  /// A question that is being answered.
  struct Quest {
    explicit Quest(Question question)
        : group(question.group()),
          residue(question.residue()),
          products(question.products()),
          shape(question.shape()) {}

    Group group;
    Residue residue;
    std::uint8_t products;
    Shape shape;
    Group singles = 0;  ///< A chain's single part must hold one of these numbers.
    ChainNode* found = nullptr;
  };
  /// Two nodes for the sides of a split.
  struct Pair {
    const ChainNode& small;
    const ChainNode& large;
    bool single_is_small;
  };

  const ChainNode* find(Question question, Shape shape);
  const ChainNode* search(Question question);
  void search_pair(Quest& quest);
  void follow_leads(Quest& quest);
  void try_lead(Quest& quest, Split split, Lead lead);
  bool can_make(Question question);
  void try_single(Quest& quest, Question single, Question rest, bool single_is_small, Way way);
  void try_pair(Quest& quest, const Pair& pair, Way way);
  void try_step(Quest& quest, const Pair& pair, bool small_on_left, Operator op, Residue residue);
  ChainNode* node_for(Quest& quest, const Fraction& left, Operator op, const Fraction& right,
                      Residue residue);

  const Groups& groups_;
  Modulus modulus_;
  Watch& watch_;
  bool faithful_;
  LastSteps last_steps_;
  Arena arena_;
  std::pmr::monotonic_buffer_resource node_memory_;
  std::pmr::deque<ChainNode> nodes_;
  std::uint32_t node_count_ = 0;
  std::array<const ChainNode*, max_cards> leaves_{};
  AnswerTable<ChainNode> answers_;
  std::uint32_t leads_tried_ = 0;
  std::vector<Lead> leads_;  // A stack, shared by nested searches.
};

}  // namespace make24
