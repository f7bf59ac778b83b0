#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/house_rules.hpp"
#include "game/record.hpp"
#include "game/view.hpp"

namespace make24 {

/// Which hands practice deals.
enum class Pace : std::uint8_t { easy, medium, hard, expert, adaptive, any };

constexpr std::optional<Level> level_of(Pace pace) {
  return pace <= Pace::expert ? std::optional(static_cast<Level>(pace)) : std::nullopt;
}

/// What the game remembers of the player.
struct Past {
  std::vector<RoundRecord> rounds;  ///< The latest ones, oldest first.
  int streak = 0;
  std::optional<int> best_sprint;  ///< Under the same house rules.
};

/// All that a game depends on, besides the actions and their times.
struct Setup {
  Mode mode = Mode::practice;
  HouseRules house;
  Pace pace = Pace::adaptive;
  Input input = Input::keypad;
  std::uint64_t seed = 0;
  std::chrono::year_month_day date{};
  Past past;
};

}  // namespace make24
