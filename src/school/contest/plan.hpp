#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"
#include "make24/deal.hpp"

namespace make24 {

inline constexpr std::size_t most_contest_hands = 50;
/// With at most this many cards, the solver is fast enough to run during a contest.
inline constexpr std::size_t most_contest_cards = 6;
inline constexpr std::size_t most_teams = 8;

enum class ContestFormat : std::uint8_t {
  race,       ///< One right answer ends a pupil's hand.
  many_ways,  ///< A point for each different solution.
};

/// What the teacher settles before the start.
struct ContestPlan {
  ContestFormat format = ContestFormat::race;
  std::vector<Puzzle> hands;               ///< Distinct; same rules except for the target.
  std::chrono::milliseconds time{60'000};  ///< For each hand.
  bool speed_points = true;                ///< A faster answer scores more. Only in a race.
  bool penalty = true;                     ///< A wrong or repeated answer costs points.
  std::size_t teams = 0;                   ///< With none, each plays alone.
  bool made_up_names = false;
  std::vector<std::string> pupils;  ///< From the class book. They go to the teams in turn.

  /// Empty for a name that is not among `pupils`.
  std::optional<std::size_t> team_of(std::string_view name) const;
  /// One of `pupils` may be longer than a name that is typed.
  std::expected<std::string, Message> admitted_name(std::string_view typed) const;
};

/// As many different hands as the options ask for, or as there are. Without a level they rise from
/// easy to hard.
std::expected<std::vector<Puzzle>, Message> deal_contest(const DealOptions& options);

/// The teacher's own hands, one a line. A bad line ends the reading.
std::expected<std::vector<Puzzle>, Message> read_contest_hands(std::string_view list,
                                                               const Rules& rules);

}  // namespace make24
