#include "present/game/calendar_page.hpp"

#include <algorithm>

#include "play/game/calendar.hpp"
#include "present/game/day.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {
namespace {

using std::chrono::year_month;
using std::chrono::year_month_day;

std::string print_month(year_month month) { return print_date(month / 1).substr(0, 7); }

/// Every game that a day has, the player's usual one first.
std::vector<Day> daily_games(Household& household) {
  std::vector<Day> games;
  for (const ModeDescriptor* descriptor : mode_descriptors()) {
    if (descriptor->days == nullptr) continue;
    for (const std::string_view variant : descriptor->days->variants(household)) {
      games.push_back({descriptor->mode, variant, household.today()});
    }
  }
  return games;
}

CalendarDay calendar_day(const Day& day, std::span<const DailyResult> results,
                         year_month_day today) {
  const std::string date = print_date(day.date);
  CalendarDay shown{.number = static_cast<unsigned>(day.date.day()),
                    .state = day.date > today ? DayState::to_come : DayState::open,
                    .is_today = day.date == today,
                    .link = print_link(link_to(day)),
                    .label = verbatim(date)};
  const DailyResult* result = find_result(results, day);
  if (result == nullptr) return shown;
  const int score = result->match.score;
  const int perfect = descriptor_of(day.mode).days->perfect_score;
  shown.state = result->is_late ? DayState::late : DayState::played;
  shown.score = score;
  shown.is_perfect = score == perfect;
  shown.label = sentences({message("{}: {} of {}.", date, score, perfect),
                           result->is_late ? message("Played late.") : Message{}});
  return shown;
}

}  // namespace

CalendarScreen calendar_screen(const CalendarRequest& request, Household& household) {
  const year_month_day today = household.today();
  const year_month present = today.year() / today.month();
  const year_month_day asked = read_date(request.month + "-01").value_or(today);
  const year_month month = std::min(asked.year() / asked.month(), present);
  const std::chrono::months one_month(1);

  const std::vector<Day> games = daily_games(household);
  const auto chosen = std::ranges::find(games, request.game, kind_of);
  Day day = chosen == games.end() ? games.front() : *chosen;
  const std::vector<DailyResult> results = results_of(day.mode, household);
  const int run = run_of_dailies(results, today);

  CalendarScreen screen{.month = print_month(month),
                        .earlier = print_month(month - one_month),
                        .later = month < present ? print_month(month + one_month) : "",
                        .game = {"game", FormControl::choice, message("Which game?"), kind_of(day)},
                        .run = run > 0 ? plural("{} day in a row", "{} days in a row", run)
                                       : message("Tap any day to play it."),
                        .first_weekday = std::chrono::weekday(month / 1).iso_encoding() - 1};
  for (const Day& game : games) {
    screen.game.options.push_back(
        {kind_of(game), descriptor_of(game.mode).days->title_of(game.variant)});
  }
  for (int number = 1; (month / number).ok(); ++number) {
    day.date = month / number;
    screen.days.push_back(calendar_day(day, results, today));
  }
  return screen;
}

}  // namespace make24
