#pragma once

#include <functional>
#include <optional>
#include <span>

#include "engine/expression/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// The naive pairwise search: take any two numbers, combine them in six ways, recurse. The output of
// `make24 judge` depends on its order, and the tests compare the fast solver with it.

/// Calls `visit` with each solution, until it returns false. With spare cards, a solution may come
/// several times.
void for_each_plain_solution(std::span<const Fraction> numbers, const Rules& rules,
                             const std::function<bool(const Expression&)>& visit);

std::optional<Expression> first_plain_solution(const Puzzle& puzzle);

}  // namespace make24
