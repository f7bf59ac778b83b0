#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/positions/next_steps.hpp"
#include "engine/puzzle/rules.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// How hard it is for a person to reach the target, and the way most likely to be found.
struct Effort {
  double amount = 0;  ///< Comparable between positions of one size; scale.hpp gives it a meaning.
  std::vector<Step> easiest;
};

/// Rounds off the last bits, which differ between platforms, so that ties break alike on all.
inline double comparable(double effort) {
  constexpr double grain = 0x1p-24;
  return std::round(effort / grain) * grain;
}

/// The difficulty model for one set of rules. It remembers what it has worked out, which speeds up
/// many large hands in a row but never changes a result.
class EffortModel {
 public:
  /// Every way is weighed for up to this many numbers. A larger hand is first reduced to this many.
  static constexpr std::size_t numbers_in_view = 4;

  explicit EffortModel(const Rules& rules)
      : rules_(with_spare_cards(rules, false)), may_leave_cards_(may_leave_cards(rules)) {}

  /// Returns nullopt only if the target is proved out of reach. With spare cards, gives the effort
  /// of the ways that use the fewest. Fails if the budget runs out.
  Result<std::optional<Effort>> effort(const Position& position, const Budget& budget);

  /// Calls `visit` with each way that uses all numbers and that people would try, and its effort.
  void for_each_likely_way(const Position& position,
                           const std::function<void(std::span<const Step>, double)>& visit) const;

 private:
  struct Opening;

  Result<std::optional<Effort>> effort_with_all(const Position& position, const Budget& budget);
  Result<std::optional<Effort>> effort_with_fewest(const Position& position, const Budget& budget);
  std::optional<Effort> weigh_every_way(const Position& position) const;
  const std::optional<Effort>& ending(const Position& position);
  std::vector<Opening> easiest_openings(const Position& position, std::size_t width) const;
  std::optional<Effort> finish(const std::vector<Opening>& openings);

  Rules rules_;  ///< Without spare cards.
  bool may_leave_cards_;
  std::map<Position, std::optional<Effort>> endings_;
};

}  // namespace make24
