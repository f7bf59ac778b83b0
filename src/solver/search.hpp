#pragma once

#include <optional>
#include <span>

#include "expression/expression.hpp"
#include "make24/solve.hpp"

namespace make24 {

struct Finding {
  Outcome outcome = Outcome::gave_up;
  std::optional<Expression> solution;  ///< In natural form; empty unless solved.
};

/// `solve` for a round under way: 1 to `max_cards` numbers of any size, which may be fractions but
/// not negative.
Finding find_solution(std::span<const Fraction> numbers, const Rules& rules,
                      const Budget& budget = {});

}  // namespace make24
