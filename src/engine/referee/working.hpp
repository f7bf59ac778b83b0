#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/expression/equation.hpp"
#include "engine/expression/evaluator.hpp"
#include "make24/check.hpp"

namespace make24 {

/// An expression's value, and the first rule that it breaks.
struct Weighing {
  Evaluation evaluation;
  std::optional<Error> broken_rule;
};

Weighing weigh(std::span<const Token> tokens, const Rules& rules);

/// Returns a fault if another side of the equation differs from `worked`, the judged side.
std::optional<Error> find_falsehood(const Equation& equation, const Expression& worked);

/// The verdict for a text that could not be read.
Verdict verdict_for(ErrorCode unreadable);

/// Whether the numbers are exactly the cards.
bool uses_every_card(std::span<const Token> tokens, const Puzzle& puzzle);

/// Whether the symbols are a true calculation that only repeats steps of `earlier`.
bool restates(const Passage& passage, Symbols symbols, const Expression& earlier);

struct StepOutcome {
  std::optional<Verdict> fault;  ///< Empty if it is legal.
  std::optional<Error> error;
  std::vector<std::string> missing;  ///< Its numbers that are not on the table.
  bool was_made = false;             ///< It changed the table. A step with a false result does too.
};

/// Follows an answer in steps. The table starts as the cards, and each step replaces the numbers
/// that it uses with its result.
class Working {
 public:
  /// The puzzle and the passage must outlive this.
  Working(const Puzzle& puzzle, const Passage& passage, bool allow_negation);

  StepOutcome take(Symbols step);

  std::vector<Fraction> numbers() const;
  /// `result` and `tokens` are valid only after a step was made.
  const Fraction& result() const { return table_.back().value; }
  /// The last result as an expression of the cards.
  const std::vector<Token>& tokens() const { return table_.back().tokens; }

  bool is_fresh() const { return table_.size() == puzzle_.cards.size(); }
  bool is_finished() const { return table_.size() == 1; }
  /// Whether the last result has enough cards to be an answer.
  bool may_stop() const;

 private:
  struct Number {
    Fraction value;
    std::vector<Token> tokens;
  };
  using Numbers = std::vector<Number>;

  std::vector<std::vector<Token>> readings_of(const std::vector<Token>& tokens) const;
  std::vector<Token> with_results_named(const std::vector<Token>& tokens) const;
  StepOutcome attempt(const Equation& equation, std::vector<Token> reading, Numbers& table) const;

  const Puzzle& puzzle_;
  const Passage& passage_;
  bool allow_negation_;
  Numbers table_;  // Oldest first, so that a card is used before an equal result.
};

}  // namespace make24
