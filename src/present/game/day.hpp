#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"
#include "present/protocol/routes.hpp"

// A daily five, or a day's tiles. A player's first result is the day's, and any other is a replay.
namespace make24 {

struct Day {
  Mode mode = Mode::daily;
  std::string_view variant;
  std::chrono::year_month_day date{};
  bool is_replay = false;
};

/// A daily game's link with its date, which is today unless it names an earlier one. Other links
/// stay as they are.
Reply<GameLink> dated(GameLink link, std::chrono::year_month_day today);

/// Nothing unless the link is dated.
std::optional<Day> day_of(const GameLink& link);
GameLink link_to(const Day& day);

/// The current player's.
std::optional<MatchRecord> result_of(const Day& day, Household& household);
/// The daily five of that date which has a result, the player's usual one first.
std::optional<Day> played_five(std::chrono::year_month_day date, Household& household);

/// The finale of the day's result, at any later time.
GameScreen result_screen(const Day& day, const MatchRecord& result, Household& household);
/// Adds what depends on the day: what is shared, what can be played next, and that it is a replay.
void mark_day(GameScreen& screen, const Day& day, Household& household);

}  // namespace make24
