#include "engine/dealing/hand_filter.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/search.hpp"

namespace make24 {
namespace {

std::optional<Fraction> value_without_signs(const Expression& expression) {
  if (expression.is_number()) return magnitude(expression.value());
  const auto left = value_without_signs(expression.left());
  const auto right = value_without_signs(expression.right());
  return left && right ? apply(*left, expression.op(), *right) : std::nullopt;
}

}  // namespace

std::int64_t ceiling_of(std::span<const std::int64_t> values, const Rules& rules) {
  if (only_adds(rules)) {
    return std::transform_reduce(values.begin(), values.end(), std::int64_t{0}, std::plus{},
                                 [](std::int64_t value) { return std::abs(value); });
  }
  // A value's numerator plus denominator is at most the product of those sums in its operands.
  std::int64_t bound = 1;
  for (const std::int64_t value : values)
    bound = std::min(bound * (std::abs(value) + 1), max_target + 2);
  return bound - 1;
}

bool ignores_signs(Puzzle puzzle, const Budget& budget) {
  if (!has_negative_suits(puzzle.rules)) return false;
  std::ranges::sort(puzzle.cards);
  if (puzzle.cards.front() >= 0) return true;
  const auto solution = find_solution(to_fractions(puzzle.cards), puzzle.rules, budget).solution;
  return solution && value_without_signs(*solution) == puzzle.rules.target;
}

Result<bool> is_solvable(const Puzzle& puzzle, const Budget& budget) {
  if (std::abs(puzzle.rules.target) > ceiling_of(puzzle.cards, puzzle.rules)) return false;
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
