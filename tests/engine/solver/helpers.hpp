#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"
#include "make24/solve.hpp"

namespace make24 {

inline std::string label(const Puzzle& puzzle) {
  return print_cards(puzzle.cards) + " = " + std::to_string(puzzle.rules.target) + " " +
         std::string(name(puzzle.rules.operators)) + (puzzle.rules.whole_steps ? " whole" : "") +
         (puzzle.rules.spare_cards ? " spare" : "") +
         (puzzle.rules.no_negatives ? " no negatives" : "");
}

/// Uses the numbers as the rules ask, and reaches the target by legal steps, of which none is
/// negative unless a number or the target is.
inline void expect_solution(const Expression& solution, std::vector<Fraction> numbers,
                            const Rules& rules) {
  EXPECT_TRUE(solution.value() == rules.target) << print(solution);
  std::vector<Fraction> used = solution.numbers();
  std::ranges::sort(used);
  std::ranges::sort(numbers);
  EXPECT_TRUE(std::ranges::includes(numbers, used)) << print(solution);
  EXPECT_TRUE(uses_enough_cards(used.size(), numbers.size(), rules)) << print(solution);
  for (const auto& [left, op, right, value] : solution.steps()) {
    EXPECT_TRUE(legal_step(left, op, right, rules) && (is_signed(solution) || !value.is_negative()))
        << print(solution);
  }
}

inline Expression read_solution(const std::string& text, const Puzzle& puzzle) {
  const Expression solution = read_expression(text).value();
  expect_solution(solution, to_fractions(puzzle.cards), puzzle.rules);
  return solution;
}

/// Rich in zeros, repeats, huge cards, signs and unusual rules. Half of the targets come from the
/// cards.
inline Puzzle random_puzzle(std::size_t size, Random& random) {
  const auto below = [&](std::int64_t bound) {
    return static_cast<std::int64_t>(random.below(bound));
  };
  constexpr std::array<std::int64_t, 5> spreads{3, 6, 14, 14, 200};
  const std::int64_t spread = spreads.at(random.below(spreads.size()));
  const bool huge = random.chance(0.2);
  Puzzle puzzle;
  while (puzzle.cards.size() < size) {
    puzzle.cards.push_back(huge && random.chance(0.7) ? max_card - below(spread) : below(spread));
  }
  const bool has_signs = random.chance(0.4);
  const auto signed_at_random = [&](std::int64_t number) {
    return has_signs && random.chance(0.5) ? -number : number;
  };
  for (std::int64_t& card : puzzle.cards) card = signed_at_random(card);
  Fraction made = puzzle.cards.front();
  for (const std::int64_t card : std::span(puzzle.cards).subspan(1)) {
    made = apply(made, every_operator.at(random.below(4)), card).value_or(made);
  }
  const bool usable = made.is_whole() && (has_signs || made >= 0) &&
                      magnitude(made) <= max_target && random.chance(0.7);
  puzzle.rules = {.target = signed_at_random(usable ? made.words()->numerator : below(3 * spread)),
                  .whole_steps = random.chance(0.3),
                  .operators = static_cast<Operators>(std::min<std::int64_t>(below(6), 2)),
                  .spare_cards = random.chance(0.3),
                  .no_negatives = !has_signs && random.chance(0.3)};
  random.shuffle(std::span(puzzle.cards));
  return puzzle;
}

/// Shows `visit` each multiset of cards from 1 to `highest`.
template <class Visit>
void for_each_hand(std::size_t size, std::int64_t highest, const Visit& visit) {
  for (std::vector<std::int64_t> cards(size, 1);;) {
    visit(cards);
    const auto last = std::ranges::lower_bound(cards, highest);
    if (last == cards.begin()) return;
    std::fill(last - 1, cards.end(), *(last - 1) + 1);
  }
}

}  // namespace make24
