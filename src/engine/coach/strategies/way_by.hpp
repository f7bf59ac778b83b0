#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/positions/next_steps.hpp"

namespace make24 {

/// A further demand on a solution.
using SolutionTest = std::function<bool(const Expression&)>;

/// The easiest steps that finish a hand by this strategy after the steps `made`, as far as
/// `solve_by` looks.
std::optional<std::vector<Step>> way_by(Strategy strategy, const Position& dealt,
                                        std::span<const Step> made, const Rules& rules,
                                        const SolutionTest& suits = {});

/// The easiest solution that has this strategy. With up to four numbers, nullopt proves that there
/// is none; with more, only the ways that people would try are searched.
std::optional<Expression> solve_by(Strategy strategy, std::span<const Fraction> numbers,
                                   const Rules& rules, const SolutionTest& suits = {});

}  // namespace make24
