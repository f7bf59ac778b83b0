#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "expression/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The numbers that are still to be combined, largest first.
using Position = std::vector<Fraction>;

Position position_of(std::span<const Fraction> numbers);

/// The different steps that a person might make next. Turning a subtraction round, dividing by 1
/// and subtracting 0 are left out where the other steps reach all that they do.
std::vector<Step> steps_from(const Position& position, const Rules& rules);

/// The position after one of its steps.
Position after(const Position& position, const Step& step);

/// Shows `visit` each sequence of such steps that makes the target. It is exact and complete, and
/// meant for a handful of numbers.
void for_each_way(const Position& position, const Rules& rules,
                  const std::function<void(std::span<const Step>)>& visit);

/// The expression that a sequence of steps builds from all of the numbers.
Expression expression_of(const Position& position, std::span<const Step> steps);

}  // namespace make24
