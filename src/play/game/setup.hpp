#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/journey/stars.hpp"
#include "play/game/lessons/skill.hpp"
#include "play/game/record.hpp"

namespace make24 {

enum class Input : std::uint8_t { keypad, merge };

/// Which hands are dealt.
enum class Pace : std::uint8_t { easy, medium, hard, expert, adaptive, any };

constexpr std::optional<Level> level_of(Pace pace) {
  return pace <= Pace::expert ? std::optional(static_cast<Level>(pace)) : std::nullopt;
}

/// What the game remembers of the player.
struct Past {
  std::vector<RoundRecord> rounds;  ///< The latest ones, oldest first.
  Skill skill{Level::easy};
  int streak = 0;
  std::optional<int> best_score;  ///< In this mode, under the same house rules.
  StarsByStop stars;
};

/// Cards about to be played.
struct Hand {
  std::vector<Card> cards;
  Rules rules;
  Origin origin = Origin::dealt;
  std::optional<Strategy> strategy;  ///< Hints and the solution keep to it if they can.
  bool may_be_impossible = false;    ///< As far as the player knows.
  bool closeness_counts = false;     ///< As in Countdown: a near miss is worth something.
};

/// All that a game depends on, besides its mode's options, and the actions and their times.
struct Setup {
  HouseRules house;
  Pace pace = Pace::adaptive;
  Input input = Input::keypad;
  std::uint64_t seed = 0;
  std::chrono::year_month_day date{};
  Past past;
  std::stop_token stop;  ///< Ends the search for a huge hand that the player has set.
};

}  // namespace make24
