#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/text/names.hpp"
#include "make24/puzzle.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/lessons/skill.hpp"
#include "play/game/mode.hpp"

namespace make24 {

using Duration = std::chrono::milliseconds;

enum class Origin : std::uint8_t {
  dealt,
  set,       ///< By the player.
  review,    ///< It was missed before.
  strategy,  ///< It was picked for practising one.
  guided,    ///< A lesson shows the way with it.
  goal,      ///< A level asks for more than any solution.
  replay,    ///< Its level has been finished before.
};
/// `left`: the player began the round and moved on, or time ran out.
enum class Ending : std::uint8_t { won, gave_up, left };

// These names are stored.
inline constexpr Names<Origin, 7> origin_names{"dealt",  "set",  "review", "strategy",
                                               "guided", "goal", "replay"};
inline constexpr Names<Ending, 3> ending_names{"won", "gave_up", "left"};

/// Each day has these three sets of five hands.
enum class Five : std::uint8_t { young, junior, classic };

// These variant names of a match are stored too.
inline constexpr Names<Five, 3> five_variants{"young", "junior", ""};
inline constexpr std::string_view daily_countdown_variant = "daily";

inline constexpr int hands_in_a_daily = 5;

/// The facts of a round in which the player acted.
struct RoundRecord {
  Mode mode = Mode::practice;
  Origin origin = Origin::dealt;
  Puzzle puzzle;
  Ending ending = Ending::left;
  Duration time{};
  int wrong_tries = 0;
  int hints = 0;
  std::string answer;          ///< The last one given, in ASCII, or `none`.
  std::optional<Level> level;  ///< Empty for an impossible hand, as is the trait.
  std::optional<Trait> trait;
  std::optional<double> difficulty;  ///< 0 to 100. Empty too for a round of format 1.
  std::string strategy;       ///< The winning answer's strategy, or else the easiest solution's.
  std::string hand_strategy;  ///< The strategy that the hand calls for, however won.
  std::optional<std::int64_t> distance;  ///< Countdown: from the declared number to the target.
  std::string key;                       ///< Unique to the round, so that it is stored only once.

  bool won_unaided() const { return ending == Ending::won && hints == 0; }
  bool operator==(const RoundRecord&) const = default;
};

/// The result of a game with a score that was played to its end.
struct MatchRecord {
  Mode mode = Mode::practice;
  HouseRules house;
  std::chrono::year_month_day date{};
  int score = 0;  ///< Hands won, points in Countdown, or stars.
  Duration time{};
  std::string variant;         ///< A stop's key, one of `five_variants`, or `daily` in Countdown.
  std::string key;             ///< As for a round.
  std::vector<Showing> marks;  ///< Of a daily five: how each hand went.
};

struct Records {
  std::vector<RoundRecord> rounds;
  std::vector<MatchRecord> matches;

  bool empty() const { return rounds.empty() && matches.empty(); }
};

}  // namespace make24
