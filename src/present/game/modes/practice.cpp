#include "play/game/modes/practice.hpp"

#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "present/game/modes/parts.hpp"
#include "present/game/player/settings_page.hpp"

namespace make24 {
namespace {

Reply<GamePlan> plan_practice(const LinkValues& query) {
  PracticeGame::Options options;
  const auto strategy = value_for("strategy", query);
  options.strategy = read_strategy(strategy.value_or(""));
  if (strategy && !options.strategy) {
    return std::unexpected(message("There is no strategy “{}”.", excerpt(*strategy)));
  }
  if (const auto text = value_for("cards", query)) {
    const auto rules = read_rules_form(query);
    if (!rules) return std::unexpected(rules.error());
    auto cards = read_playing_cards(*text, *rules);
    if (!cards) return std::unexpected(to_message(cards.error()));
    if (cards->size() > most_cards_on_screen) {
      return std::unexpected(message("A game has at most {} cards.", most_cards_on_screen));
    }
    options.first_hand = {std::move(*cards), *rules, Origin::set, std::nullopt, true};
  }
  GamePlan plan = plan_for<PracticeGame>(options);
  plan.is_single_hand = options.first_hand.has_value();
  plan.topic = plan.is_single_hand ? "set" : strategy.value_or("");
  return plan;
}

void dress_practice(GameScreen& screen, const Game& game, const View& /*view*/) {
  const int streak = game.setup().past.streak;
  if (streak > 1) {
    screen.part.score = {ScoreIcon::flame, std::to_string(streak), message("{} in a row", streak)};
  }
  if (streak >= 3 && screen.ending && screen.ending->won) {
    screen.ending->headline = message("{} in a row!", streak);
  }
  if (const auto strategy = static_cast<const PracticeGame&>(game).strategy()) {
    screen.level = to_message(*strategy);
  } else {
    screen.part.pace = pace_field(game.setup().pace);
  }
}

}  // namespace

extern constexpr ModeDescriptor practice_mode{
    .mode = Mode::practice,
    .screen = "play",
    .title = phrase_in("mode", "Play"),
    .plan = plan_practice,
    .dress = dress_practice,
    .dress_tile = [](HomeTile& tile, Household& household) {
      tile.note = house_rules_label(household.choices().house);
    }};

}  // namespace make24
