#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/coach/rating/effort.hpp"
#include "engine/coach/rating/trait.hpp"
#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"
#include "make24/rate.hpp"

namespace make24 {

struct Assessment {
  Rating rating;
  Trait trait = Trait::sums;          ///< Means nothing unless solvable.
  std::optional<Expression> easiest;  ///< Empty unless solvable.
};

/// Fails if the puzzle is outside the limits or the budget runs out.
Result<Assessment> assess(const Puzzle& puzzle, const Budget& budget = {});

/// `rate` and `assess` for many hands under the same rules, which is faster for large hands. The
/// hands and rules must be within the limits.
class Rater {
 public:
  explicit Rater(const Rules& rules) : rules_(rules), model_(rules) {}

  const Rules& rules() const { return rules_; }
  Result<Rating> rate(std::span<const std::int64_t> cards, const Budget& budget = {});
  Result<Assessment> assess(std::span<const std::int64_t> cards, const Budget& budget = {});

 private:
  Rules rules_;
  EffortModel model_;
};

Message to_message(Level level);
std::optional<Level> read_level(std::string_view name);

}  // namespace make24
