#pragma once

#include <optional>
#include <span>

#include "engine/expression/expression.hpp"
#include "make24/solve.hpp"

namespace make24 {

class Watch;

struct Finding {
  Outcome outcome = Outcome::gave_up;
  std::optional<Expression> solution;  ///< In natural form; empty unless solved.
};

/// `solve` for a round under way: 1 to `max_cards` numbers of any size, which may be fractions.
/// With spare cards the solution has the fewest numbers, perhaps only one.
Finding find_solution(std::span<const Fraction> numbers, const Rules& rules,
                      const Budget& budget = {});

/// The same as one part of a longer search. Throws OutOfBudget.
std::optional<Expression> search_for_solution(std::span<const Fraction> numbers, const Rules& rules,
                                              Watch& watch);

}  // namespace make24
