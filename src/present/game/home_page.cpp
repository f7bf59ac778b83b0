#include "present/game/home_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "draw/cards/card.hpp"
#include "play/game/lessons/lesson.hpp"
#include "present/game/day.hpp"
#include "present/game/game_shelf.hpp"
#include "present/game/links.hpp"
#include "present/game/player/settings_page.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

/// The player's stars along the path.
class Stars {
 public:
  explicit Stars(Household& household)
      : by_key_(household.history().lesson_stars(household.player())) {}

  int of(const Lesson& lesson) const {
    const auto found = by_key_.find(std::string(lesson.key));
    return found == by_key_.end() ? 0 : found->second;
  }

  int total() const { return static_cast<int>(stars_on_the_path(by_key_)); }

  /// The first lesson that has not been finished, or null.
  const Lesson* next() const {
    const auto found =
        std::ranges::find(lessons(), 0, [this](const Lesson& one) { return of(one); });
    return found == lessons().end() ? nullptr : &*found;
  }

  Message summary() const {
    return message("{} of {} stars", total(), lessons().size() * most_stars);
  }

 private:
  std::map<std::string, int> by_key_;
};

HomeTile tile_for(Mode mode, Message note) {
  const std::string key(mode == Mode::lesson ? "learn" : screen_of(mode));
  return {key, "#/" + key, title_of(mode), std::move(note)};
}

HomeTile daily_tile(Household& household) {
  const auto day = played_five(household.today(), household);
  const auto result = day ? result_of(*day, household) : std::nullopt;
  if (!result) return tile_for(Mode::daily, message("New hands every day"));
  HomeTile tile = tile_for(Mode::daily, message("Today: {} of 5", result->score));
  tile.done = true;
  return tile;
}

}  // namespace

HomeScreen home_screen(Household& household) {
  const Choices own = household.choices();
  const Stars stars(household);
  const auto best = household.history().best_sprint(household.player(), own.house);
  HomeScreen home{.tagline = message("Four cards. Four signs. Make 24!"),
                  .tiles = {tile_for(Mode::practice, house_rules_label(own.house)),
                            tile_for(Mode::lesson, stars.next() != nullptr
                                                       ? message("Next: {}", stars.next()->title)
                                                       : stars.summary()),
                            daily_tile(household),
                            tile_for(Mode::sprint, best > 0 ? message("Best: {}", *best)
                                                            : message("Two minutes")),
                            tile_for(Mode::find_all, message("One hand, many ways")),
                            tile_for(Mode::duel, message("Two players")),
                            tile_for(Mode::countdown, message("Six tiles, a big target"))},
                  .stars = stars.total(),
                  .days = household.history().run_of_days(household.player(), household.today())};
  for (HomeTile& tile : std::span(home.tiles).subspan(2)) {
    const auto link = dated({tile.key}, household.today());
    if (GameShelf(household).find_underway(link.value()))
      tile.note = message("Carry on where you were");
  }
  home.tiles[1].done = stars.next() == nullptr;
  // A beginner's main action is the path, until it has been walked.
  if (stars.next() != nullptr && prefers_junior(own) && suits_the_path(own.house)) {
    std::swap(home.tiles[0], home.tiles[1]);
  }
  if (home.days > 1) home.days_text = plural("{} day in a row", "{} days in a row", home.days);
  for (const Card& card : {Card{1, Suit::spades}, Card{3, Suit::hearts}, Card{12, Suit::clubs},
                           Card{8, Suit::diamonds}}) {
    home.pictures.push_back(draw_card(card, Faces::eleven_to_thirteen));
  }
  return home;
}

PathScreen path_screen(Household& household) {
  const Stars stars(household);
  PathScreen path{stars.summary()};
  for (const Lesson& lesson : lessons()) {
    std::string sample = "?";
    if (lesson.example.solution) {
      const StepTile last = step_tile(lesson.example.steps.back().step);
      sample = fmt::format("{} {} {}", last.left, last.sign, last.right);
    }
    path.stops.push_back({std::string(lesson.key), link_to(lesson), lesson.title, sample,
                          stars.of(lesson), &lesson == stars.next(),
                          message("Lesson {}: {}. Stars: {} of {}.", path.stops.size() + 1,
                                  lesson.title, stars.of(lesson), most_stars)});
  }
  return path;
}

}  // namespace make24
