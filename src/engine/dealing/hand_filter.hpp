#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/coach/rating/difficulty.hpp"

namespace make24 {

/// A number that no answer from these values, or from lower ones, can pass. It saves proving hand
/// by hand that small cards don't reach a large target.
std::int64_t ceiling_of(std::span<const std::int64_t> values, const Rules& rules);

/// Whether red cards are negative, but a player could overlook that: the hand has none, or the
/// solver's answer is also right with every card taken as positive.
bool ignores_signs(Puzzle puzzle, const Budget& budget = {});

/// Whether the puzzle, which must be within the limits, has a solution.
Result<bool> is_solvable(const Puzzle& puzzle, const Budget& budget = {});

/// Tells whether puzzles are solvable or not, and of a level, as far as either is asked for.
class HandFilter {
 public:
  HandFilter(std::optional<bool> solvable, std::optional<Level> level)
      : solvable_(solvable), level_(level) {}

  Result<bool> passes(const Puzzle& puzzle, const Budget& budget);

 private:
  Rater rater_{Rules{}};
  std::optional<bool> solvable_;
  std::optional<Level> level_;
};

}  // namespace make24
