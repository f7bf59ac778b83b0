#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "coach/ways.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// How hard it is for a person to reach the target, and the way most likely to be found.
struct Effort {
  double amount = 0;  ///< Comparable between positions of one size; scale.hpp gives it a meaning.
  std::vector<Step> easiest;
};

/// The difficulty model for one set of rules. It remembers what it has worked out, which speeds up
/// many large hands in a row but never changes a result.
class EffortModel {
 public:
  /// Up to so many numbers, every way is weighed. More are first brought down to so many.
  static constexpr std::size_t numbers_in_view = 4;

  explicit EffortModel(const Rules& rules) : rules_(rules) {}

  /// Nothing if the target can't be reached, which is a proof. Fails if the budget runs out.
  Result<std::optional<Effort>> effort(const Position& position, const Budget& budget);

 private:
  struct Opening;

  std::optional<Effort> weigh_every_way(const Position& position) const;
  const std::optional<Effort>& ending(const Position& position);
  std::vector<Opening> easiest_openings(const Position& position, std::size_t width) const;
  std::optional<Effort> finish(const std::vector<Opening>& openings);

  Rules rules_;
  std::map<Position, std::optional<Effort>> endings_;
};

}  // namespace make24
