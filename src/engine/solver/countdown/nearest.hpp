#pragma once

#include <optional>
#include <span>

#include "engine/expression/expression.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// `solve_nearest` for a round in progress: an expression for the value closest to the target, in
/// natural form. It takes 1 to `max_cards` whole numbers, none negative, and makes only whole steps
/// whatever the rules allow. Returns nullopt if the search gave up.
std::optional<Expression> find_nearest(std::span<const Fraction> numbers, const Rules& rules,
                                       const Budget& budget = {});

}  // namespace make24
