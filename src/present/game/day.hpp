#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"
#include "present/protocol/routes.hpp"

// One daily game: the daily five or the daily Countdown. The player's first result counts for that
// day, and any later game is a replay.
namespace make24 {

struct Day {
  Mode mode = Mode::practice;
  std::string_view variant;
  std::chrono::year_month_day date{};
  bool is_replay = false;
};

/// What a `ModeDescriptor` says of its daily games.
struct DayRules {
  /// If only some games of the mode are daily: the key that is `1` in their links.
  std::string_view switch_key;
  /// The variants, each with its own game every day. The player's usual one is first.
  std::vector<std::string_view> (*variants)(Household& household);
  std::string_view (*variant_of)(const LinkValues& query);
  /// What names the variant in a link, if there are several.
  FormValue (*value_of)(std::string_view variant) = nullptr;
  Phrase tomorrow;
  void (*show_result)(GameScreen& screen, const MatchRecord& result);
  Message (*share_text)(const MatchRecord& result);
  void (*offer_more)(GameFinale& finale, const Day& day, Household& household);
};

/// A daily game's link with its date, which is today unless it names an earlier one. Other links
/// stay as they are.
Reply<GameLink> dated(GameLink link, std::chrono::year_month_day today);

/// Returns nullopt unless the link is dated.
std::optional<Day> day_of(const GameLink& link);
GameLink link_to(const Day& day);

/// The current player's result for that day, if any.
std::optional<MatchRecord> result_of(const Day& day, Household& household);
/// The first variant of that mode and date which has a result.
std::optional<Day> first_played(Day day, Household& household);

/// The finale of the day's result, at any later time.
GameScreen result_screen(const Day& day, const MatchRecord& result, Household& household);
/// Adds what depends on the day: what is shared, what can be played next, and that it is a replay.
void mark_day(GameScreen& screen, const Day& day, Household& household);

}  // namespace make24
