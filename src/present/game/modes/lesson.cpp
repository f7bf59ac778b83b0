#include "play/game/modes/lesson.hpp"

#include "engine/text/unicode.hpp"
#include "present/game/example.hpp"
#include "present/game/map_page.hpp"
#include "present/game/modes/parts.hpp"
#include "present/game/modes/stop.hpp"

namespace make24 {
namespace {

/// The guided first round is not on the map, and belongs to the stop that it leads to.
const Stop& stop_of(const Lesson& lesson) {
  return lesson.is_first_round() ? *Traveller({}, lesson.rules).next() : *find_stop(lesson.key);
}

Reply<GamePlan> plan_lesson(const LinkValues& query) {
  const std::string key = value_for("key", query).value_or("");
  const Lesson* lesson = find_lesson(key);
  if (lesson == nullptr) return std::unexpected(message("There is no lesson “{}”.", excerpt(key)));
  return GamePlan{.make = plan_for<LessonGame>(std::cref(*lesson)).make,
                  .title = lesson->title,
                  .topic = key,
                  .is_single_hand = lesson->is_first_round(),
                  .land = stop_of(*lesson).world().land};
}

std::optional<GameOpening> open_lesson(const LinkValues& query, Household& household) {
  const Lesson* lesson = find_lesson(value_for("key", query).value_or(""));
  if (lesson == nullptr || lesson->is_first_round()) return std::nullopt;
  return GameOpening{.text = lesson->introduction,
                     .example = example_frames(*lesson, look_for(household.choices())),
                     .begin = message("My turn")};
}

GameFinale finale_of(const LessonGame& game) {
  const Lesson& lesson = game.lesson();
  if (lesson.is_first_round()) {
    return {.triumph = Triumph::lesson,
            .headline = message("You can play!"),
            .text = message("The lessons show you a trick at a time."),
            .cheer = 3,
            .onward = {{message("Start the first lesson"), link_to(stop_of(lesson))}},
            .again = message("Play again")};
  }
  GameFinale finale = finale_at(stop_of(lesson), game.stars());
  if (game.stars() == most_stars) {
    finale.text =
        game.is_mastered()
            ? message("All three stars! You have mastered this lesson.")
            : message("All three stars, in your own way! Play again to master the lesson's trick.");
  }
  return finale;
}

void dress_lesson(GameScreen& screen, const Game& game, const View& view) {
  const auto& lesson = static_cast<const LessonGame&>(game);
  screen.title = lesson.lesson().title;
  if (view.phase == Phase::finished) {
    screen.finale = finale_of(lesson);
  } else if (lesson.lesson().is_first_round()) {
    screen.part = {.guided = true, .skip_link = "#/"};
  } else {
    screen.part.guided = lesson.is_guided();
    show_marks(screen.part, game, view, lesson.hands());
  }
  screen.part.land = stop_of(lesson.lesson()).world().land;
  dress_stop(screen, view);
}

void dress_journey_tile(HomeTile& tile, Household& household) {
  const Traveller traveller = traveller_in(household);
  const Stop* next = traveller.next();
  tile.key = "learn";
  tile.done = next == nullptr;
  tile.note = tile.done ? message("You have seen every world") : message("Next: {}", next->title());
}

}  // namespace

extern constexpr ModeDescriptor lesson_mode{.mode = Mode::lesson,
                                            .screen = "lesson",
                                            .title = phrase("Journey"),
                                            .goal = own_target,
                                            .has_own_rules = true,
                                            .always_merges = true,
                                            .plan = plan_lesson,
                                            .opening = open_lesson,
                                            .dress = dress_lesson,
                                            .dress_tile = dress_journey_tile};

}  // namespace make24
