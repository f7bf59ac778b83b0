#pragma once

#include <optional>
#include <span>

#include "engine/positions/next_steps.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// Any one way to make the target from numbers that may be fractions or negative. With spare cards
/// it takes the fewest. A nullopt proves that there is none. Fails if the budget runs out.
Result<std::optional<Expression>> way_to_target(std::span<const Fraction> numbers,
                                                const Rules& rules, const Budget& budget);

/// Whether `way_to_target` would find a way. For a few numbers it is much quicker.
Result<bool> is_in_reach(const Position& position, const Rules& rules, const Budget& budget);

}  // namespace make24
