#include "present/game/finale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/calendar.hpp"
#include "play/game/lessons/lesson.hpp"
#include "play/game/working.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

MissedHand review_of(const Puzzle& puzzle) {
  const auto assessment = assess(puzzle);
  const bool is_solvable = assessment && assessment->easiest;
  return {print_cards(puzzle.cards),
          is_solvable ? verbatim(print(as_worked(*assessment->easiest), Notation::school))
                      : message("No solution"),
          link_to(puzzle)};
}

GameFinale finale(const Setup& /*setup*/, const SprintView& sprint) {
  GameFinale result{
      .headline = sprint.is_new_best() ? message("A new best!") : message("Time is up"),
      .figure = std::to_string(sprint.score),
      .text = plural("You solved {} hand in two minutes.", "You solved {} hands in two minutes.",
                     sprint.score),
      .cheer = sprint.is_new_best() ? 4 : std::min(sprint.score, 1),
      .again = message("Play again")};
  if (sprint.previous_best > 0) {
    result.text = sentences(
        {result.text, sprint.is_new_best() ? message("Your best was {}.", *sprint.previous_best)
                                           : message("Your best is {}.", *sprint.previous_best)});
  }
  for (const Puzzle& missed : sprint.missed) result.review.push_back(review_of(missed));
  return result;
}

GameFinale finale(const Setup& /*setup*/, const DailyView& daily) {
  return {.headline = std::cmp_equal(daily.score, daily.hands) ? message("All five!")
                                                               : message("Today's five"),
          .figure = fmt::format("{}/{}", daily.score, daily.hands),
          .text = message("Your time is {}.", print_minutes(daily.time)),
          .cheer = std::clamp(daily.score - 1, 0, 4)};
}

GameFinale finale(const Setup& /*setup*/, const DuelView& duel) {
  return {.headline = message("{} wins!", duel.names.at(duel.winner.value_or(0))),
          .figure = fmt::format("{} : {}", duel.points[0], duel.points[1]),
          .cheer = 4,
          .again = message("Play again")};
}

GameFinale finale(const Setup& /*setup*/, const CountdownView& countdown) {
  return {.headline = message("Today's tiles"),
          .figure = std::to_string(countdown.total),
          .cheer = countdown.total / 3};
}

GameFinale finale(const Setup& setup, const LessonView& played) {
  const Lesson* lesson = std::get<LessonOptions>(setup.options).lesson;
  if (lesson->is_first_round() && !suits_the_path(setup.house)) {
    return {.headline = message("You can play!"),
            .cheer = 3,
            .onward = {{message("Go and play"), "#/play"}},
            .again = message("Play again")};
  }
  if (lesson->is_first_round()) {
    return {.headline = message("You can play!"),
            .text = message("The lessons show you a trick at a time."),
            .cheer = 3,
            .onward = {{message("Start the first lesson"), link_to(lessons().front())}},
            .again = message("Play again")};
  }
  const int stars = played.stars.value_or(0);
  if (stars == 0) {
    return {.headline = message("No star yet"),
            .text = stars_advice(stars),
            .stars = stars,
            .again = message("Try again")};
  }
  const bool is_last = lesson == &lessons().back();
  return {.headline = is_last ? message("That was the last lesson!") : message("Lesson done!"),
          .text = stars_advice(stars),
          .stars = stars,
          .cheer = stars + 1,
          .onward = is_last ? LinkOffer{message("Go and play"), "#/play"}
                            : LinkOffer{message("Next lesson"), link_to(*std::next(lesson))},
          .again = stars < most_stars ? message("Try again") : message("Play again")};
}

/// Practice and "find them all" have no end of their own.
GameFinale finale(const Setup& /*setup*/, const auto& /*endless*/) {
  return {.headline = message("Well done!"), .again = message("Play again")};
}

}  // namespace

GameFinale finale_of(const Setup& setup, const View& view) {
  return std::visit([&](const auto& mode) { return finale(setup, mode); }, view.mode);
}

}  // namespace make24
