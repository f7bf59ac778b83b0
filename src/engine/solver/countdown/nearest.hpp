#pragma once

#include <optional>

#include "engine/expression/expression.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// `solve_nearest` for a round: an expression for the value closest to the target, in natural form.
/// The puzzle must be within the limits. It makes only whole steps, whatever the rules allow.
/// Returns nullopt if the search gave up.
std::optional<Expression> find_nearest(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace make24
