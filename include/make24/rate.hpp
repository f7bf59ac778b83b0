#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "make24/puzzle.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// The four bands of difficulty.
enum class Level : std::uint8_t { easy, medium, hard, expert };

/// How hard people find a puzzle. The figures may change when the model improves.
struct Rating {
  bool solvable = false;
  double difficulty = 0;       ///< 0 to 100; means nothing unless solvable.
  std::optional<Level> level;  ///< Empty unless solvable.
};

/// Rates a puzzle. Fails if it is outside the limits or the budget runs out.
Result<Rating> rate(const Puzzle& puzzle, const Budget& budget = {});

/// The level's fixed name, like `easy`.
std::string_view name(Level level);

}  // namespace make24
