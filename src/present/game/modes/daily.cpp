#include "play/game/modes/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "present/game/day.hpp"
#include "present/game/modes/parts.hpp"

namespace make24 {
namespace {

bool asks_for_junior(const LinkValues& query) { return value_for("five", query) == "junior"; }

std::string five_named(bool junior) { return junior ? "junior" : "classic"; }

Message five_titled(bool junior) {
  return junior ? message("The easier five") : message("The classic five");
}

std::optional<GameOpening> open_daily(const LinkValues& /*query*/, Household& household) {
  return GameOpening{
      .text = message("Five hands a day, the same for everyone."),
      .fields = {question(
          "five", message("Which five?"), five_named(prefers_junior(household.choices())),
          {{five_named(true), five_titled(true)}, {five_named(false), five_titled(false)}})}};
}

void show_five_result(GameScreen& screen, const MatchRecord& result) {
  screen.part = {.marks = marks_of(result.marks),
                 .progress = message_in("count", "{} of {}", result.score, hands_in_a_daily)};
  screen.finale = {
      .headline = result.score == hands_in_a_daily ? message("All five!") : message("Today's five"),
      .figure = fmt::format("{}/{}", result.score, hands_in_a_daily),
      .text = message("Your time is {}.", print_minutes(result.time)),
      .cheer = std::clamp(result.score - 1, 0, 4)};
}

void dress_daily(GameScreen& screen, const Game& game, const View& view) {
  if (view.phase != Phase::finished) return show_marks(screen.part, game, view, hands_in_a_daily);
  show_five_result(screen,
                   {.score = game.hands_won(), .time = game.time_played(), .marks = game.marks()});
}

Message five_to_share(const MatchRecord& result) {
  std::string row;
  for (const Showing mark : result.marks) {
    row += std::array{"✅", "💡", "❌"}.at(std::to_underlying(mark));
  }
  const std::string date = print_date(result.date);
  const std::string figure = fmt::format("{}/{}", result.score, hands_in_a_daily);
  const std::string time = print_minutes(result.time);
  return result.variant == daily_variant(true)
             ? message("make24 Easier Daily {}\n{} {} in {}", date, row, figure, time)
             : message("make24 Daily {}\n{} {} in {}", date, row, figure, time);
}

void offer_the_other_five(GameFinale& finale, const Day& day, Household& household) {
  const bool junior = day.variant != daily_variant(true);
  const Day other{day.mode, daily_variant(junior), day.date};
  if (!result_of(other, household))
    finale.other = {five_titled(junior), print_link(link_to(other))};
}

void dress_daily_tile(HomeTile& tile, Household& household) {
  const auto day = first_played({.mode = Mode::daily, .date = household.today()}, household);
  const auto result = day ? result_of(*day, household) : std::nullopt;
  tile.done = result.has_value();
  if (result) tile.note = message("Today: {} of 5", result->score);
}

constexpr DayRules daily_fives{
    .variants =
        [](Household& household) {
          const bool usual = prefers_junior(household.choices());
          return std::vector{daily_variant(usual), daily_variant(!usual)};
        },
    .variant_of = [](const LinkValues& query) { return daily_variant(asks_for_junior(query)); },
    .value_of =
        [](std::string_view variant) {
          return FormValue{"five", five_named(variant == daily_variant(true))};
        },
    .tomorrow = phrase("There are new hands tomorrow!"),
    .show_result = show_five_result,
    .share_text = five_to_share,
    .offer_more = offer_the_other_five};

}  // namespace

extern constexpr ModeDescriptor daily_mode{
    .mode = Mode::daily,
    .screen = "daily",
    .title = phrase("Daily five"),
    .tile_note = phrase("New hands every day"),
    .rules = phrase("Everyone gets the same five hands today, each harder than the last. Your "
                    "first result of the day counts."),
    .has_own_rules = true,
    .days = &daily_fives,
    .plan = [](const LinkValues& query) -> Reply<GamePlan> {
      return plan_for<DailyGame>(asks_for_junior(query));
    },
    .opening = open_daily,
    .dress = dress_daily,
    .dress_tile = dress_daily_tile};

}  // namespace make24
