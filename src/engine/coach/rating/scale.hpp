#pragma once

#include <cstddef>
#include <utility>

#include "engine/coach/rating/effort.hpp"
#include "make24/rate.hpp"

namespace make24 {

/// The rating of a solvable hand with this effort, among hands of its size under such rules.
Rating rating_of(const Effort& effort, std::size_t cards, const Rules& rules);

inline constexpr double level_width = 25;

constexpr double middle_of(Level level) { return level_width * (std::to_underlying(level) + 0.5); }
Level level_at(double difficulty);

}  // namespace make24
