#include "present/game/day.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "present/game/finale.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

bool is_junior(const Day& day) { return day.variant == daily_variant(true); }

Day five_of(std::chrono::year_month_day date, bool junior) {
  return {Mode::daily, daily_variant(junior), date};
}

Message share_text(const Day& day, const MatchRecord& result) {
  const std::string date = print_date(day.date);
  if (day.mode == Mode::countdown) {
    return message("make24 Countdown {}\n{}", date, plural("{} point", "{} points", result.score));
  }
  std::string row;
  for (const Showing mark : result.marks) {
    row += std::array{"✅", "💡", "❌"}.at(std::to_underlying(mark));
  }
  const std::string figure = fmt::format("{}/{}", result.score, hands_in_a_daily);
  const std::string time = print_minutes(result.time);
  return is_junior(day) ? message("make24 Easier Daily {}\n{} {} in {}", date, row, figure, time)
                        : message("make24 Daily {}\n{} {} in {}", date, row, figure, time);
}

void mark_finale(GameFinale& finale, const Day& day, Household& household) {
  const bool is_five = day.mode == Mode::daily;
  const Day first{day.mode, day.variant, day.date};
  const auto result = result_of(first, household);
  if (result) finale.share = share_text(day, *result);
  finale.share_link = print_link(link_to(first));
  finale.again = message("Replay");
  if (day.is_replay) {
    finale.headline = message("That was a replay");
    finale.text = message("Your result for the day is still {}.", result ? result->score : 0);
    finale.cheer = 0;
  } else if (day.date != household.today()) {
    finale.headline = verbatim(print_date(day.date));
  } else {
    finale.text = sentences({finale.text, is_five ? message("There are new hands tomorrow!")
                                                  : message("There are new tiles tomorrow!")});
  }
  const Day other = five_of(day.date, !is_junior(day));
  if (!is_five) {
    finale.onward = {message("Play with other tiles"), "#/countdown?daily=0"};
  } else if (!result_of(other, household)) {
    finale.other = {is_junior(other) ? message("The easier five") : message("The classic five"),
                    print_link(link_to(other))};
  }
}

}  // namespace

Reply<GameLink> dated(GameLink link, std::chrono::year_month_day today) {
  const auto given = value_for("date", link.query);
  if (mode_of(link.screen) == Mode::countdown && given) link = with_value(link, "daily", "1");
  const bool has_tiles =
      mode_of(link.screen) == Mode::countdown && value_for("daily", link.query) == "1";
  if (mode_of(link.screen) != Mode::daily && !has_tiles) return link;
  const auto date = given ? read_date(*given) : today;
  if (!date) {
    return std::unexpected(
        message("“{}” is not a date like {}.", excerpt(*given), print_date(today)));
  }
  if (*date > today) return std::unexpected(message("The game of {} is still to come.", *given));
  return with_value(link, "date", print_date(*date));
}

std::optional<Day> day_of(const GameLink& link) {
  const auto mode = mode_of(link.screen);
  const auto date = read_date(value_for("date", link.query).value_or(""));
  if (!date || (mode != Mode::daily && mode != Mode::countdown)) return std::nullopt;
  return Day{*mode,
             mode == Mode::daily ? daily_variant(value_for("five", link.query) == "junior")
                                 : daily_countdown_variant,
             *date, value_for("replay", link.query) == "1"};
}

GameLink link_to(const Day& day) {
  GameLink link{std::string(screen_of(day.mode)), {{"date", print_date(day.date)}}};
  if (day.mode == Mode::daily)
    link.query.push_back({"five", is_junior(day) ? "junior" : "classic"});
  return link;
}

std::optional<MatchRecord> result_of(const Day& day, Household& household) {
  return household.history().first_match(household.player(), day.mode, day.date, day.variant);
}

std::optional<Day> played_five(std::chrono::year_month_day date, Household& household) {
  const bool usual = prefers_junior(household.choices());
  for (const bool junior : {usual, !usual}) {
    if (result_of(five_of(date, junior), household)) return five_of(date, junior);
  }
  return std::nullopt;
}

GameScreen result_screen(const Day& day, const MatchRecord& result, Household& household) {
  GameScreen screen{
      .title = title_of(day.mode), .query = link_to(day).query, .phase = GamePhase::finished};
  View view{.mode = CountdownView{.total = result.score}};
  if (day.mode == Mode::daily) {
    view.mode = DailyView{result.marks, hands_in_a_daily, result.score, result.time};
    DailyPart part{.progress = message_in("count", "{} of {}", result.score, hands_in_a_daily)};
    for (const Showing mark : result.marks) part.marks.push_back(static_cast<HandMark>(mark));
    screen.part = std::move(part);
  }
  screen.finale = finale_of({}, view);
  mark_day(screen, day, household);
  return screen;
}

void mark_day(GameScreen& screen, const Day& day, Household& household) {
  if (screen.finale) mark_finale(*screen.finale, day, household);
  if (day.is_replay) screen.title = message("Replay");
  if (!screen.table) return;
  const Message note = day.is_replay ? message("This is a replay, which earns nothing.")
                       : day.date != household.today()
                           ? message("This is the game of {}.", print_date(day.date))
                           : Message{};
  screen.table->rules = sentences({note, screen.table->rules});
}

}  // namespace make24
