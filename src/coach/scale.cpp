#include "coach/scale.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "coach/quartiles.hpp"

namespace make24 {

Rating rating_of(double effort, std::size_t cards, const Rules& rules) {
  const auto [lower, median, upper] =
      quartiles.at(std::to_underlying(rules.operators)).at(cards - min_cards);
  // A smooth curve that is 25, 50 and 75 at the quartiles, and never leaves 0 to 100.
  const double distance = (effort - median) / (effort < median ? median - lower : upper - median);
  // Rounded, so that the last bits of a platform's logarithms don't show.
  const double difficulty = std::round(1000 / (1 + std::pow(3, -distance))) / 10;
  const int quarter = std::min(static_cast<int>(difficulty / 25), 3);
  return {true, difficulty, static_cast<Level>(quarter)};
}

}  // namespace make24
