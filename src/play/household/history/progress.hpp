#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/game/journey/traveller.hpp"
#include "play/game/record.hpp"

namespace make24 {

/// Sums over some rounds.
struct Tally {
  std::int64_t rounds = 0;
  std::int64_t won = 0;
  std::int64_t won_with_hints = 0;
  std::int64_t gave_up = 0;
  std::int64_t wrong_tries = 0;
  std::int64_t timed_wins = 0;  ///< In the modes that are timed.
  Duration winning_time{};
  std::optional<Duration> best_time;  ///< Of wins without hints.

  void add(const RoundRecord& round);
  void add(const Tally& other);
  /// Rounds not won, or won only with hints.
  std::int64_t missed() const { return rounds - won + won_with_hints; }
  std::optional<Duration> mean_time() const;
};

/// The latest rounds of one kind, so that a weakness which has been overcome is forgotten.
class RecentRounds {
 public:
  static constexpr int most = 12;

  void add(bool is_missed);
  int rounds() const { return rounds_; }
  int missed() const;

 private:
  std::uint32_t misses_ = 0;  ///< A bit for each round, the latest lowest.
  int rounds_ = 0;
};

/// What badges are given for. All but the first count only dealt hands, won without hints.
struct Feats {
  std::int64_t perfect_dailies = 0;
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
  std::int64_t quick_wins = 0;
  std::int64_t expert_hands = 0;
  std::int64_t fraction_hands = 0;
  std::int64_t impossible_hands = 0;
  std::int64_t all_found = 0;
  std::int64_t exact_countdowns = 0;
};

struct CountdownResults {
  std::int64_t games = 0;
  std::int64_t points = 0;
  std::map<int, std::int64_t, std::greater<>> games_by_points;
};

/// All that follows from a player's rounds and matches, which must be added in the order of play.
struct Achievements {
  void add(const RoundRecord& round, std::chrono::year_month_day date);
  void add(const MatchRecord& match);

  std::int64_t stars() const { return total_of(stop_stars); }
  /// Days in a row with a round.
  int run_of_days(std::chrono::year_month_day today) const;
  int best_run_of_days() const;
  /// The kinds of hand with any misses, the highest share of misses first.
  std::vector<std::pair<Trait, Tally>> most_missed() const;
  /// The strategies of which lately at least two hands, and a third of all, were missed; the worst
  /// first.
  std::vector<std::pair<std::string, RecentRounds>> weak_strategies() const;

  Tally total;
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
  std::map<std::chrono::sys_days, Tally> days;
  std::array<Tally, 4> levels;
  std::map<Trait, Tally> traits;
  std::map<std::string, RecentRounds> strategies;
  StarsByStop stop_stars;
  std::map<std::string, int> dailies;  ///< How many results each day and variant has.
  int best_sprint = 0;                 ///< Under any house rules.
  CountdownResults countdown;
  Feats feats;
};

/// A player's results as they stand on one day.
struct Progress : Achievements {
  static constexpr std::size_t weeks_shown = 8;

  struct Week {
    std::chrono::sys_days monday;
    Tally tally;
  };

  Progress(Achievements achieved, std::chrono::year_month_day today);

  std::array<Week, weeks_shown> weeks;  ///< Ending with this week.
};

}  // namespace make24
