#pragma once

#include <cstddef>

#include "make24/rate.hpp"

namespace make24 {

/// The rating of a solvable hand with this effort, among hands of its size under such rules.
Rating rating_of(double effort, std::size_t cards, const Rules& rules);

}  // namespace make24
