#include "coach/scale.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "coach/quartiles.hpp"

namespace make24 {
namespace {

/// Products for a larger target take more effort with any hand. Allowing for that keeps every level
/// in use; the figure is the one that does so for targets from 10 to 100.
double target_allowance(const Rules& rules) {
  constexpr double per_doubling = 1.2;
  if (rules.operators == Operators::add_subtract) return 0;
  const double target = std::clamp(static_cast<double>(rules.target), 10.0, 100.0);
  return per_doubling * std::log2(target / Rules{}.target);
}

}  // namespace

Rating rating_of(double effort, std::size_t cards, const Rules& rules) {
  effort -= target_allowance(rules);
  const auto [lower, median, upper] =
      quartiles.at(std::to_underlying(rules.operators)).at(cards - min_cards);
  // A smooth curve that is 25, 50 and 75 at the quartiles, and never leaves 0 to 100.
  const double distance = (effort - median) / (effort < median ? median - lower : upper - median);
  const double share = 1 / (1 + std::pow(3, -distance));
  // Two cards are a single step, which is always easy.
  const double top = cards == min_cards ? 20 : 100;
  // Rounded, so that the last bits of a platform's logarithms don't show.
  const double difficulty = std::round(top * share * 10) / 10;
  const int quarter = std::min(static_cast<int>(difficulty / 25), 3);
  return {true, difficulty, static_cast<Level>(quarter)};
}

}  // namespace make24
