#include "play/game/modes/level.hpp"

#include "engine/text/unicode.hpp"
#include "present/game/challenge.hpp"
#include "present/game/modes/parts.hpp"
#include "present/game/modes/stop.hpp"

namespace make24 {
namespace {

Reply<GamePlan> plan_level(const LinkValues& query) {
  const std::string number = value_for("number", query).value_or("");
  const Stop* stop = find_stop(number);
  if (stop == nullptr || stop->lesson != nullptr) {
    return std::unexpected(message("There is no level “{}”. They go from 1 to {}.", excerpt(number),
                                   stops().back().number));
  }
  const auto code = value_for("rival", query);
  if (!code) return GamePlan{plan_for<LevelGame>(*stop).make, stop->title(), number};
  const auto rival = find_challenge(*code);
  if (!rival) return std::unexpected(rival.error());
  if (rival->set != stop->set())
    return std::unexpected(message("This challenge cannot be opened."));
  return GamePlan{plan_for<LevelGame>(*stop, *rival).make, stop->title(),
                  digest_of(challenge_code(*rival))};
}

/// A gate leads on only if it has passed its world.
void end_world(GameFinale& finale, const LevelGame& game) {
  const World& world = game.stop().world();
  StarsByStop stars = game.setup().past.stars;
  int& best = stars[game.stop().key()];
  best = std::max(best, game.stars());
  // Under the world's own rules, since another player may begin beyond it.
  if (!Traveller(stars, world.rules).has_passed(world)) {
    finale.text = message("Solve every hand to jump past this world. Hints are fine.");
    finale.onward.reset();
    return;
  }
  finale.triumph = Triumph::world;
  finale.cheer = 4;
  finale.text = {};
  finale.headline = message("You have crossed {}!", world.title);
  const Stop* next = stop_after(game.stop());
  finale.onward = next != nullptr
                      ? LinkOffer{message("On to {}", next->world().title), link_to(next->world())}
                      : LinkOffer{message("Go and play"), "#/play"};
}

GameFinale finale_of(const LevelGame& game) {
  GameFinale finale = finale_at(game.stop(), game.stars());
  const Goal::Kind kind = game.stop().goal().kind;
  if (kind == Goal::Kind::gate && game.stars() > 0) end_world(finale, game);
  if (kind != Goal::Kind::race) return finale;
  if (game.stars() == most_stars) {
    finale.triumph = Triumph::owl;
    finale.headline = message("You beat the owl!");
  } else if (game.stars() == most_stars - 1) {
    finale.text = message("Beat the owl on every hand, with no hint, to earn the third star.");
  }
  return finale;
}

void show_goal(GameScreen& screen, const LevelGame& game, const View& view) {
  const Goal& goal = game.stop().goal();
  screen.level = goal.label();
  if (goal.kind == Goal::Kind::avoid) {
    std::erase_if(screen.table->signs,
                  [&](const Offer& key) { return action_of(key.move) == Action::of(goal.sign); });
  }
  const EntryView& entry = view.round->entry;
  const bool is_untouched =
      entry.entered.empty() && entry.typed.empty() &&
      std::ranges::count(entry.places, Place::State::gone, &Place::state) == 0;
  const bool is_news = goal.asks_more() || view.round_number == 1;
  if (is_untouched && is_news && !screen.ending) {
    screen.part.note = goal.kind == Goal::Kind::plain ? game.stop().world().greeting : goal.task();
  }
  if (const auto& first = game.first_way()) {
    screen.part.found = {.found = {as_shown(*first)}};
    screen.part.note = message("Now find a different way.");
  }
  if (goal.kind == Goal::Kind::race && screen.ending && screen.ending->won) {
    screen.ending->detail = game.played().back().points > 0
                                ? message("Quicker than the owl!")
                                : message("The owl was quicker this time.");
  }
}

void dress_level(GameScreen& screen, const Game& game, const View& view) {
  const auto& level = static_cast<const LevelGame&>(game);
  screen.title = level.stop().title();
  screen.part.land = level.stop().world().land;
  dress_stop(screen, view);
  ask_before_claims(screen);
  if (view.phase == Phase::finished) {
    screen.finale = finale_of(level);
  } else {
    show_marks(screen.part, game, view, level.set().hands.size());
  }
  if (view.round) show_goal(screen, level, view);
  if (level.rival()) dress_challenge(screen, level, view);
}

}  // namespace

extern constexpr ModeDescriptor level_mode{
    .mode = Mode::level,
    .screen = "level",
    .title = phrase("Journey"),
    .goal = own_target,
    .rules =
        phrase("Solve half of the hands for one star, all of them for two, and all without a "
               "hint for three. Some levels have a goal of their own, which the owl tells you."),
    .has_own_rules = true,
    .has_tile = false,
    .plan = plan_level,
    .dress = dress_level};

}  // namespace make24
