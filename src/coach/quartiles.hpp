#pragma once

#include <array>

namespace make24 {

struct Quartiles {
  double lower;
  double median;
  double upper;
};

/// The efforts that part solvable hands for 24 into four equal groups, by `Operators` and then by
/// the number of cards from 2 up. scripts/fit_difficulty.py rewrites the values.
inline constexpr std::array<std::array<Quartiles, 9>, 3> quartiles{{
    {{
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
    }},
    {{
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
    }},
    {{
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
        {-1.000, 0.000, 1.000},
    }},
}};

}  // namespace make24
