#include "play/game/modes/lesson.hpp"

#include "engine/text/unicode.hpp"
#include "present/game/example.hpp"
#include "present/game/modes/parts.hpp"
#include "present/game/path.hpp"
#include "present/game/round_screen.hpp"

namespace make24 {
namespace {

Reply<GamePlan> plan_lesson(const LinkValues& query) {
  const std::string key = value_for("key", query).value_or("");
  const Lesson* lesson = find_lesson(key);
  if (lesson == nullptr) return std::unexpected(message("There is no lesson “{}”.", excerpt(key)));
  return GamePlan{plan_for<LessonGame>(std::cref(*lesson)).make, lesson->title, key,
                  lesson->is_first_round()};
}

std::optional<GameOpening> open_lesson(const LinkValues& query, Household& /*household*/) {
  const Lesson* lesson = find_lesson(value_for("key", query).value_or(""));
  if (lesson == nullptr || lesson->is_first_round()) return std::nullopt;
  return GameOpening{.text = lesson->introduction,
                     .example = example_frames(*lesson),
                     .begin = message("My turn")};
}

GameFinale finale_of(const LessonGame& game) {
  const Lesson& lesson = game.lesson();
  const LinkOffer play{message("Go and play"), "#/play"};
  if (lesson.is_first_round()) {
    const bool goes_on = suits_the_path(game.setup().house);
    const LinkOffer first{message("Start the first lesson"), link_to(lessons().front())};
    return {.headline = message("You can play!"),
            .text = goes_on ? message("The lessons show you a trick at a time.") : Message{},
            .cheer = 3,
            .onward = goes_on ? first : play,
            .again = message("Play again")};
  }
  const int stars = game.stars();
  GameFinale finale{.headline = message("No star yet"),
                    .text = stars_advice(stars),
                    .stars = stars,
                    .again = stars < most_stars ? message("Try again") : message("Play again")};
  if (stars == 0) return finale;
  const bool is_last = &lesson == &lessons().back();
  finale.headline = is_last ? message("That was the last lesson!") : message("Lesson done!");
  finale.cheer = stars + 1;
  finale.onward = is_last ? play : LinkOffer{message("Next lesson"), link_to(*std::next(&lesson))};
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
  // A lesson's hands are picked to be plain, whatever their level among all hands, and are not
  // timed. A refused merge explains its rules when they matter.
  screen.level = {};
  screen.link.clear();
  if (screen.table) screen.table->rules = {};
  if (!screen.ending || !screen.ending->won) return;
  screen.ending->headline = plain_cheer(view);
  if (view.round->solution) screen.ending->detail = {};
}

void dress_path_tile(HomeTile& tile, Household& household) {
  const Stars stars(household);
  tile.key = "learn";
  tile.done = stars.next() == nullptr;
  tile.note = tile.done ? stars.summary() : message("Next: {}", stars.next()->title);
}

}  // namespace

extern constexpr ModeDescriptor lesson_mode{.mode = Mode::lesson,
                                            .screen = "lesson",
                                            .title = phrase("Learn"),
                                            .has_own_rules = true,
                                            .always_merges = true,
                                            .plan = plan_lesson,
                                            .opening = open_lesson,
                                            .dress = dress_lesson,
                                            .dress_tile = dress_path_tile};

}  // namespace make24
