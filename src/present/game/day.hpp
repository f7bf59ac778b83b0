#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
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
  Message (*title_of)(std::string_view variant);
  int perfect_score = 0;
  Phrase tomorrow;
  void (*show_result)(GameScreen& screen, const MatchRecord& result);
  Message (*share_text)(const MatchRecord& result);
  LinkOffer (*onward)() = nullptr;
};

/// A daily game's link with its date, which is today unless it names an earlier one. Other links
/// stay as they are.
Reply<GameLink> dated(GameLink link, std::chrono::year_month_day today);

/// Returns nullopt unless the link is dated.
std::optional<Day> day_of(const GameLink& link);
GameLink link_to(const Day& day);

/// The calendar, at that day's month and game.
std::string link_to_calendar(const Day& day);
/// What names the day's game in that link.
std::string kind_of(const Day& day);

/// The current player's result for that day, if any.
std::optional<MatchRecord> result_of(const Day& day, Household& household);
/// All of them in one mode, in the order of the days.
std::vector<DailyResult> results_of(Mode mode, Household& household);
/// Null if the day is not among them.
const DailyResult* find_result(std::span<const DailyResult> results, const Day& day);
/// The first variant of that mode and date which has a result.
std::optional<Day> first_played(Day day, Household& household);

/// Days in a row that have a result, on time or late, up to today or yesterday.
int run_of_dailies(std::span<const DailyResult> results, std::chrono::year_month_day today);

/// The finale of the day's result, at any later time.
GameScreen result_screen(const Day& day, const MatchRecord& result, Household& household);
/// Adds what depends on the day: what is shared, what can be played next, and that it is a replay.
void mark_day(GameScreen& screen, const Day& day, Household& household);

}  // namespace make24
