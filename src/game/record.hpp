#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coach/difficulty.hpp"
#include "game/house_rules.hpp"
#include "make24/puzzle.hpp"
#include "text/names.hpp"

namespace make24 {

using Duration = std::chrono::milliseconds;

enum class Mode : std::uint8_t { practice, sprint, daily, find_all, duel };
/// Where a hand came from: the deck, the player, or an earlier miss.
enum class Origin : std::uint8_t { dealt, set, review };
/// `left`: the player began the round and moved on, or time ran out.
enum class Ending : std::uint8_t { won, gave_up, left };

// These names are stored.
inline constexpr Names<Mode, 5> mode_names{"practice", "sprint", "daily", "find_all", "duel"};
inline constexpr Names<Origin, 3> origin_names{"dealt", "set", "review"};
inline constexpr Names<Ending, 3> ending_names{"won", "gave_up", "left"};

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

  bool won_unaided() const { return ending == Ending::won && hints == 0; }
  bool operator==(const RoundRecord&) const = default;
};

/// The result of a sprint or a daily five that was played to its end.
struct MatchRecord {
  Mode mode = Mode::sprint;
  HouseRules house;
  std::chrono::year_month_day date{};
  int score = 0;
  Duration time{};
};

struct Records {
  std::vector<RoundRecord> rounds;
  std::vector<MatchRecord> matches;

  bool empty() const { return rounds.empty() && matches.empty(); }
};

}  // namespace make24
