#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "puzzle/random.hpp"
#include "puzzle/rules.hpp"
#include "solver/plain.hpp"

namespace make24 {

inline bool plainly_reachable(std::span<const Fraction> numbers, const Rules& rules) {
  bool found = false;
  for_each_plain_solution(numbers, rules, [&](const Expression&) {
    found = true;
    return false;
  });
  return found;
}

/// Whether the expression uses exactly the numbers, keeps to the rules and makes the target.
inline bool solves(const Expression& expression, std::span<const Fraction> numbers,
                   const Rules& rules) {
  const auto is_legal = [&](const Step& step) {
    return legal_step(step.left, step.op, step.right, rules).has_value();
  };
  return expression.value() == rules.target && std::ranges::all_of(expression.steps(), is_legal) &&
         std::ranges::is_permutation(expression.numbers(), numbers);
}

inline Rules random_rules(Random& random) {
  constexpr std::array targets{24, 24, 0, 1, 6, 10};
  constexpr std::array operators{Operators::all, Operators::all, Operators::no_division,
                                 Operators::add_subtract};
  return {targets.at(random.below(targets.size())), random.chance(0.3),
          operators.at(random.below(operators.size()))};
}

inline Puzzle random_puzzle(std::size_t size, Random& random) {
  Puzzle puzzle{.rules = random_rules(random)};
  while (puzzle.cards.size() < size) {
    puzzle.cards.push_back(static_cast<std::int64_t>(random.below(10)));
  }
  return puzzle;
}

}  // namespace make24
