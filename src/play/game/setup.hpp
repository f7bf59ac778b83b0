#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/lessons/skill.hpp"
#include "play/game/record.hpp"

namespace make24 {

struct Lesson;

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
  std::optional<int> best_sprint;  ///< Under the same house rules.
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

struct PracticeOptions {
  std::optional<Strategy> strategy;
  std::optional<Hand> first_hand;
};

struct SprintOptions {};

struct DailyOptions {
  bool junior = false;  ///< The easier five.
};

struct FindAllOptions {};

struct DuelOptions {
  std::array<std::string, 2> names;       ///< A player without one goes by their side.
  std::optional<std::size_t> head_start;  ///< Who may buzz sooner, and answer for longer.
};

struct CountdownOptions {
  std::optional<std::size_t> large;  ///< How many large tiles; by chance if empty.
  std::optional<Duration> clock;
  bool daily = false;  ///< One round, which depends on the date alone.
};

struct LessonOptions {
  const Lesson* lesson = nullptr;
};

/// In the order of `Mode`.
using ModeOptions = std::variant<PracticeOptions, SprintOptions, DailyOptions, FindAllOptions,
                                 DuelOptions, CountdownOptions, LessonOptions>;

/// All that a game depends on, besides the actions and their times.
struct Setup {
  ModeOptions options;
  HouseRules house;
  Pace pace = Pace::adaptive;
  Input input = Input::keypad;
  std::uint64_t seed = 0;
  std::chrono::year_month_day date{};
  Past past;
  std::stop_token stop;  ///< Ends the search for a huge hand that the player has set.

  Mode mode() const { return static_cast<Mode>(options.index()); }
};

}  // namespace make24
