#include "play/game/modes/countdown.hpp"

#include "present/game/day.hpp"
#include "present/game/modes/parts.hpp"

namespace make24 {
namespace {

Message points(int count) { return plural("{} point", "{} points", count); }

Reply<GamePlan> plan_countdown(const LinkValues& query) {
  CountdownGame::Options options{.daily = value_for("daily", query) == "1"};
  for (std::size_t large = 0; large <= most_large_tiles; ++large) {
    if (value_for("large", query) == std::to_string(large)) options.large = large;
  }
  for (const int seconds : {30, 60}) {
    if (value_for("clock", query) == std::to_string(seconds)) {
      options.clock = std::chrono::seconds(seconds);
    }
  }
  return plan_for<CountdownGame>(options);
}

std::optional<GameOpening> open_countdown(const LinkValues& query, Household& /*household*/) {
  std::vector<FormChoice> counts;
  for (std::size_t large = 0; large <= most_large_tiles; ++large) {
    counts.push_back({std::to_string(large), verbatim(std::to_string(large))});
  }
  GameOpening opening{
      .text = message("Six tiles and a big target. Coming close scores too."),
      .fields = {question("large", message("How many large tiles?"), "1", std::move(counts)),
                 question("clock", message("Clock"), "60",
                          {{"0", message("No clock")},
                           {"30", message("{} s", 30)},
                           {"60", message("{} s", 60)}}),
                 {.key = "daily", .label = message("Play today's tiles"), .value = "0"}}};
  // The date decides the day's tiles.
  if (value_for("daily", query) == "1") opening.fields.erase(opening.fields.begin());
  return opening;
}

void show_tiles_result(GameScreen& screen, const MatchRecord& result) {
  screen.finale = {.headline = message("Today's tiles"),
                   .figure = std::to_string(result.score),
                   .cheer = result.score / 3};
}

RoundEnding ending_of(const RoundView& round, int scored) {
  const auto distance = round.facts.distance;
  const Message miss =
      distance > 0
          ? message("{} is {} away.", print(round.attempt->value(), Notation::school), *distance)
          : Message{};
  return {.won = round.facts.ending == Ending::won,
          .headline = points(scored),
          .detail = sentences({miss, round.notice.text}),
          .cheer = distance == 0 ? 4
                   : scored > 0  ? 2
                                 : 0};
}

void dress_countdown(GameScreen& screen, const Game& game, const View& view) {
  const auto& countdown = static_cast<const CountdownGame&>(game);
  const int total = countdown.total();
  screen.part = {.score = {{ScoreIcon::star, std::to_string(total), points(total)}},
                 .ends_abruptly = true};
  if (view.phase == Phase::finished) return show_tiles_result(screen, {.score = total});
  if (!view.round) return;
  screen.table->rules = message("You need not use every tile.");
  if (screen.ending) screen.ending = ending_of(*view.round, countdown.last_points());
  if (const auto& closest = view.round->closest) {
    screen.part.note = message("Closest: {}, {} away", print(*closest, Notation::school),
                               distance_of(*closest, view.round->facts.puzzle.rules));
  }
}

constexpr DayRules daily_tiles{
    .switch_key = "daily",
    .variants = [](Household&) { return std::vector{daily_countdown_variant}; },
    .variant_of = [](const LinkValues&) { return daily_countdown_variant; },
    .title_of = [](std::string_view) { return message("Countdown"); },
    .perfect_score = 10,
    .tomorrow = phrase("There are new tiles tomorrow!"),
    .show_result = show_tiles_result,
    .share_text =
        [](const MatchRecord& result) {
          return message("make24 Countdown {}\n{}", print_date(result.date), points(result.score));
        },
    .onward = [] { return LinkOffer{message("Play with other tiles"), "#/countdown?daily=0"}; }};

}  // namespace

extern constexpr ModeDescriptor countdown_mode{
    .mode = Mode::countdown,
    .screen = "countdown",
    .title = phrase("Countdown"),
    .tile_note = phrase("Six tiles, a big target"),
    .goal = phrase("Make the target, or come as close as you can."),
    .rules = phrase("Use some or all of the tiles, with no fractions and nothing below zero. "
                    "The exact target scores 10, within five scores 7, and within ten scores 5."),
    .has_own_rules = true,
    .always_merges = true,
    .days = &daily_tiles,
    .plan = plan_countdown,
    .opening = open_countdown,
    .dress = dress_countdown};

}  // namespace make24
