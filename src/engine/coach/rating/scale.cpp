#include "engine/coach/rating/scale.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/coach/rating/quartiles.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// A larger target takes more effort with any hand. Subtracting this allowance keeps every level in
/// use; the figures are tuned for targets from 10 to 1000. Small hands get less, since they make a
/// target above 100 only as a plain product.
double target_allowance(std::size_t cards, const Rules& rules) {
  if (!allows(rules, Operator::multiply)) return 0;
  const auto doublings = [&](double from, double lowest, double highest) {
    return std::log2(std::clamp(std::abs(static_cast<double>(rules.target)), lowest, highest) /
                     from);
  };
  const double per_high_doubling = cards > 4 ? 2.2 : cards == 4 ? 0.8 : 0;
  return 1.2 * doublings(Rules{}.target, 10, 100) + per_high_doubling * doublings(100, 100, 1000);
}

/// The share of hands of this size that take less effort: a smooth curve that is 1/4, 1/2 and 3/4
/// at the quartiles, and stays between 0 and 1.
double share_below(double effort, std::size_t cards, const Rules& rules) {
  effort -= target_allowance(cards, rules);
  const auto [lower, median, upper] =
      quartiles.at(std::to_underlying(rules.operators)).at(cards - min_cards);
  const double distance = (effort - median) / (effort < median ? median - lower : upper - median);
  return 1 / (1 + std::pow(3, -distance));
}

double difficulty_of(const Effort& effort, std::size_t cards, const Rules& rules) {
  // A single step is always easy.
  constexpr double one_step = 20;
  const std::size_t used = effort.easiest.size() + 1;
  if (used < min_cards) return 0;
  const double share = share_below(effort.amount, used, rules);
  if (used == min_cards) return one_step * share;
  if (!may_leave_cards(rules)) return 100 * share;
  // Each further card that the hand needs has its own stretch of the scale.
  const double stretch = (100 - one_step) / static_cast<double>(cards - min_cards);
  return one_step + stretch * (static_cast<double>(used - min_cards - 1) + share);
}

}  // namespace

Rating rating_of(const Effort& effort, std::size_t cards, const Rules& rules) {
  // Rounded, so that the last bits of a platform's logarithms don't show.
  const double difficulty = std::round(difficulty_of(effort, cards, rules) * 10) / 10;
  return {true, difficulty, level_at(difficulty)};
}

Level level_at(double difficulty) {
  return static_cast<Level>(std::clamp(static_cast<int>(difficulty / level_width), 0, 3));
}

}  // namespace make24
