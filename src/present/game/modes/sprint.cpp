#include "play/game/modes/sprint.hpp"

#include <algorithm>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/rules.hpp"
#include "present/game/modes/parts.hpp"

namespace make24 {
namespace {

MissedHand review_of(const Puzzle& puzzle) {
  const auto assessment = assess(puzzle);
  const bool is_solvable = assessment && assessment->easiest;
  return {with_minus_signs(print_cards(puzzle.cards)),
          is_solvable ? verbatim(as_shown(*assessment->easiest)) : message("No solution"),
          link_to(puzzle)};
}

GameFinale finale_of(const SprintGame& sprint, int best) {
  const int score = sprint.hands_won();
  const Message comparison = best == 0      ? Message{}
                             : score > best ? message("Your best was {}.", best)
                                            : message("Your best is {}.", best);
  GameFinale finale{.triumph = score > best ? Triumph::record : Triumph::none,
                    .headline = score > best ? message("A new best!") : message("Time is up"),
                    .figure = std::to_string(score),
                    .text = sentences({plural("You solved {} hand in two minutes.",
                                              "You solved {} hands in two minutes.", score),
                                       comparison}),
                    .cheer = score > best ? 4 : std::min(score, 1),
                    .again = message("Play again")};
  for (const Puzzle& missed : sprint.missed()) finale.review.push_back(review_of(missed));
  return finale;
}

void dress_sprint(GameScreen& screen, const Game& game, const View& view) {
  const int score = game.hands_won();
  const int best = game.setup().past.best_score.value_or(0);
  screen.part = {.score = {{ScoreIcon::star, std::to_string(score), message("Score: {}", score),
                            best > 0 ? message("Best: {}", best) : Message{}}},
                 .small_wins = score,
                 .ends_abruptly = true};
  rename_giving_up(screen, message("Skip"));
  if (view.phase == Phase::finished) {
    screen.finale = finale_of(static_cast<const SprintGame&>(game), best);
  }
}

void dress_sprint_tile(HomeTile& tile, Household& household) {
  const auto best =
      household.history().best_score(household.player(), Mode::sprint, household.choices().house);
  if (best > 0) tile.note = message("Best: {}", *best);
}

}  // namespace

extern constexpr ModeDescriptor sprint_mode{
    .mode = Mode::sprint,
    .screen = "sprint",
    .title = phrase("Sprint"),
    .tile_note = phrase("Two minutes"),
    .rules = phrase("Solve as many hands as you can in two minutes. They grow harder as you go, "
                    "and you can skip one."),
    .plan = [](const LinkValues&) -> Reply<GamePlan> { return plan_for<SprintGame>(); },
    .dress = dress_sprint,
    .dress_tile = dress_sprint_tile};

}  // namespace make24
