#include "play/game/modes/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "present/game/day.hpp"
#include "present/game/modes/parts.hpp"

namespace make24 {
namespace {

constexpr Names<Five, 3> five_names{"young", "junior", "classic"};

Five five_in(const LinkValues& query) {
  return five_names.find(value_for("five", query).value_or("")).value_or(Five::classic);
}

Five five_of(std::string_view variant) {
  return five_variants.find(variant).value_or(Five::classic);
}

Message title_of(Five five) {
  constexpr std::array titles{phrase("The little five"), phrase("The easier five"),
                              phrase("The classic five")};
  return titles.at(std::to_underlying(five));
}

std::optional<GameOpening> open_daily(const LinkValues& query, Household& household) {
  std::vector<FormChoice> fives;
  for (const Five five : {Five::young, Five::junior, Five::classic}) {
    fives.push_back({std::string(five_names.of(five)), title_of(five)});
  }
  const Five usual = usual_five(household.choices());
  const auto date = read_date(value_for("date", query).value_or(""));
  const Day day{Mode::daily, five_variants.of(usual), date.value_or(household.today())};
  return GameOpening{.text = message("Five hands a day, the same for everyone."),
                     .fields = {question("five", message("Which five?"),
                                         std::string(five_names.of(usual)), std::move(fives))},
                     .others = {{message("Other days"), link_to_calendar(day)}}};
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
  constexpr std::array names{phrase("make24 Little Daily"), phrase("make24 Easier Daily"),
                             phrase("make24 Daily")};
  return message("{} {}\n{} {} in {}", names.at(std::to_underlying(five_of(result.variant))), date,
                 row, figure, time);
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
          std::vector variants(five_variants.names.begin(), five_variants.names.end());
          const auto usual = variants.begin() + std::to_underlying(usual_five(household.choices()));
          std::rotate(variants.begin(), usual, usual + 1);
          return variants;
        },
    .variant_of = [](const LinkValues& query) { return five_variants.of(five_in(query)); },
    .value_of =
        [](std::string_view variant) {
          return FormValue{"five", std::string(five_names.of(five_of(variant)))};
        },
    .title_of = [](std::string_view variant) { return title_of(five_of(variant)); },
    .perfect_score = hands_in_a_daily,
    .tomorrow = phrase("There are new hands tomorrow!"),
    .show_result = show_five_result,
    .share_text = five_to_share};

}  // namespace

extern constexpr ModeDescriptor daily_mode{
    .mode = Mode::daily,
    .screen = "daily",
    .title = phrase("Daily five"),
    .tile_note = phrase("New hands every day"),
    .goal = own_target,
    .rules = phrase("Everyone gets the same five hands today, each harder than the last. Your "
                    "first result of the day counts."),
    .has_own_rules = true,
    .days = &daily_fives,
    .plan = [](const LinkValues& query) -> Reply<GamePlan> {
      return plan_for<DailyGame>(five_in(query));
    },
    .opening = open_daily,
    .dress = dress_daily,
    .dress_tile = dress_daily_tile};

}  // namespace make24
