#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "coach/trait.hpp"
#include "expression/expression.hpp"
#include "make24/rate.hpp"
#include "text/message.hpp"

namespace make24 {

/// A rating with its reason.
struct Assessment {
  Rating rating;
  Trait trait = Trait::sums;          ///< Means nothing unless solvable.
  std::optional<Expression> easiest;  ///< Empty unless solvable.
};

/// Fails if the puzzle is outside the limits or the budget runs out.
Result<Assessment> assess(const Puzzle& puzzle, const Budget& budget = {});

Message to_message(Level level);
std::optional<Level> read_level(std::string_view name);

}  // namespace make24
