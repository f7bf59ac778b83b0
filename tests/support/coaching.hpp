#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/positions/next_steps.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/plain.hpp"

namespace make24 {

inline bool plainly_reachable(std::span<const Fraction> numbers, const Rules& rules) {
  bool found = false;
  for_each_plain_solution(numbers, rules, [&](const Expression&) {
    found = true;
    return false;
  });
  return found;
}

/// Whether the expression uses the numbers, keeps to the rules and makes the target.
inline bool solves(const Expression& expression, std::span<const Fraction> numbers,
                   const Rules& rules) {
  const Position used = position_of(expression.numbers());
  return expression.value() == rules.target && keeps_to(rules, expression) &&
         std::ranges::includes(position_of(numbers), used, std::greater{}) &&
         uses_enough_cards(used.size(), numbers.size(), rules);
}

inline Rules random_rules(Random& random) {
  constexpr std::array targets{24, 24, 0, 1, 6, 10};
  constexpr std::array operators{Operators::all, Operators::all, Operators::no_division,
                                 Operators::add_subtract};
  return {.target = targets.at(random.below(targets.size())),
          .whole_steps = random.chance(0.3),
          .operators = operators.at(random.below(operators.size())),
          .spare_cards = random.chance(0.25),
          .no_negatives = random.chance(0.3)};
}

inline Puzzle random_puzzle(std::size_t size, Random& random) {
  Puzzle puzzle{.rules = random_rules(random)};
  while (puzzle.cards.size() < size) {
    puzzle.cards.push_back(static_cast<std::int64_t>(random.below(10)));
  }
  if (!puzzle.rules.no_negatives && random.chance(0.4)) {
    for (std::int64_t& card : puzzle.cards) card = random.chance(0.5) ? -card : card;
    if (random.chance(0.5)) puzzle.rules.target = -puzzle.rules.target;
  }
  return puzzle;
}

}  // namespace make24
