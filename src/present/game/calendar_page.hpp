#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

/// "daily.calendar". What is not understood means this month, and the player's usual five.
struct CalendarRequest {
  std::string month;  ///< `2026-12`.
  std::string game;
  MAKE24_FIELDS(CalendarRequest, month, game)
};

MAKE24_ENUM(DayState, open, played, late, to_come)

struct CalendarDay {
  unsigned number = 1;
  DayState state = DayState::open;
  std::optional<int> score;
  bool is_perfect = false;
  bool is_today = false;
  std::string link;
  Message label;  ///< For screen readers.
  MAKE24_FIELDS(CalendarDay, number, state, score, is_perfect, is_today, link, label)
};

struct CalendarScreen {
  std::string month;
  std::string earlier;  ///< The month before.
  std::string later;    ///< Empty in the present month.
  FormField game;
  Message run;                 ///< The run of days, or what to do where there is none.
  unsigned first_weekday = 0;  ///< From Monday, as 0.
  std::vector<CalendarDay> days;
  MAKE24_FIELDS(CalendarScreen, month, earlier, later, game, run, first_weekday, days)
};

CalendarScreen calendar_screen(const CalendarRequest& request, Household& household);

}  // namespace make24
