#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "game/record.hpp"

namespace make24 {

/// Sums over some rounds.
struct Tally {
  std::int64_t rounds = 0;
  std::int64_t won = 0;
  std::int64_t won_with_hints = 0;
  std::int64_t gave_up = 0;
  std::int64_t wrong_tries = 0;
  std::int64_t timed_wins = 0;  ///< All wins but those of "find them all", which take far longer.
  Duration winning_time{};
  std::optional<Duration> best_time;  ///< Of wins without hints.

  void add(const RoundRecord& round);
  /// Rounds not won, or won only with hints.
  std::int64_t missed() const { return rounds - won + won_with_hints; }
  std::optional<Duration> mean_time() const;
};

/// A player's results, worked out from the rounds.
struct Progress {
  static constexpr std::size_t weeks_shown = 8;

  struct Week {
    std::chrono::sys_days monday;
    Tally tally;
  };

  explicit Progress(std::chrono::year_month_day today);

  /// Rounds must come in the order of play.
  void add(const RoundRecord& round, std::chrono::year_month_day date);
  /// The kinds of hand with any misses, the highest share of misses first.
  std::vector<std::pair<Trait, Tally>> most_missed() const;

  Tally total;
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
  std::array<Week, weeks_shown> weeks;  ///< Ending with this week.
  std::array<Tally, 4> levels;
  std::map<Trait, Tally> traits;
};

}  // namespace make24
