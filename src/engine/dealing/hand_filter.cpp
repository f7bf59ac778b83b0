#include "engine/dealing/hand_filter.hpp"

#include "engine/puzzle/rules.hpp"

#include <algorithm>
#include <numeric>

namespace make24 {

std::int64_t ceiling_of(std::span<const std::int64_t> values, const Rules& rules) {
  if (!allows(rules, Operator::multiply)) return std::reduce(values.begin(), values.end());
  // A value's numerator plus denominator is at most the product of those sums in its operands.
  std::int64_t bound = 1;
  for (const std::int64_t value : values) bound = std::min(bound * (value + 1), max_target + 1);
  return bound - 1;
}

Result<bool> is_solvable(const Puzzle& puzzle, const Budget& budget) {
  if (puzzle.rules.target > ceiling_of(puzzle.cards, puzzle.rules)) return false;
  const Outcome outcome = solve(puzzle, {.budget = budget})->outcome;
  if (outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  return outcome == Outcome::solved;
}

Result<bool> HandFilter::passes(const Puzzle& puzzle, const Budget& budget) {
  if (!solvable_ && !level_) return true;
  // With few cards the solver is much faster than the rating. With many, it is most of the rating.
  constexpr std::size_t few_cards = 7;
  if (!level_ || solvable_ == false || puzzle.cards.size() <= few_cards) {
    const auto solvable = is_solvable(puzzle, budget);
    if (!solvable) return solvable;
    if (*solvable != solvable_.value_or(true)) return false;
    if (!level_) return true;
  }
  if (rater_.rules() != puzzle.rules) rater_ = Rater(puzzle.rules);
  const auto rating = rater_.rate(puzzle.cards, budget);
  if (!rating) return std::unexpected(rating.error());
  return rating->level == level_;
}

}  // namespace make24
