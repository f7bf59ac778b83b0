#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// A grammar of all that can be keyed in after a half-entered expression.
///
/// The evaluator's stacks show what is waiting. After `2 + (3 × 4`, reading from the inside out,
/// the product may grow, then the sum around it, then the bracket closes, then the bracket may be
/// multiplied, then the 2 is added, and then that sum may grow. Those are the stages.
class Continuations {
 public:
  /// A set of expressions, each of which uses exactly the given unused numbers.
  struct Goal {
    enum class Kind : std::uint8_t {
      sum,      ///< Any expression.
      term,     ///< One in which a sum has brackets.
      factor,   ///< A number, or an expression in brackets.
      stage,    ///< What was entered and is inside a stage, carried on.
      entered,  ///< An operand that is on the stack.
    };
    Kind kind = Kind::sum;
    unsigned numbers = 0;   ///< A bit for each unused number.
    std::size_t place = 0;  ///< Which stage or operand; else how many brackets may still open.

    /// How many values it combines, as a measure of the set's size.
    int size() const;
    auto operator<=>(const Goal&) const = default;
  };

  /// One way to meet a goal: `left`, or `left op right`.
  struct Production {
    Goal left;
    std::optional<Operator> op;
    Goal right;
    bool opens = false;   ///< A bracket is keyed in before it.
    bool closes = false;  ///< A bracket is keyed in after it.
  };

  /// `entered` must be a start that the keypad allows with these numbers.
  Continuations(std::span<const Fraction> numbers, std::span<const Token> entered,
                const Rules& rules);

  /// The whole answers that use `more` further numbers; none if what was entered breaks a rule.
  std::vector<Goal> answers(std::size_t more) const;
  /// The expression of a goal that is a single unused number or an entered operand.
  std::optional<Expression> constant(const Goal& goal) const;
  /// For any other goal; those with a small side come first.
  std::vector<Production> productions(const Goal& goal) const;
  const std::vector<Fraction>& unused() const { return unused_; }

 private:
  struct Stage {
    enum class Kind : std::uint8_t { growing_sum, growing_product, waiting_operator, bracket };
    Kind kind;
    std::size_t place = 0;  ///< The waiting operand; else how many brackets may still open.
    Operator op = Operator::add;
  };

  void read_stacks(std::span<const Token> entered);
  void add_stages(std::span<const Token* const> operators);
  std::vector<Production> carry_on(const Goal& goal) const;
  std::vector<Production> split(const Goal& goal) const;

  Rules rules_;
  std::size_t cards_;
  std::vector<Fraction> unused_;
  std::vector<Expression> operands_;
  std::vector<Stage> stages_;  ///< Outermost first.
  std::size_t brackets_left_;
  bool operand_due_;
  bool legal_ = true;
};

}  // namespace make24
