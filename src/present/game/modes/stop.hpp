#pragma once

#include "play/game/journey/traveller.hpp"
#include "present/game/links.hpp"
#include "present/game/round_screen.hpp"

// What a lesson and a level have in common.
namespace make24 {

inline GameFinale finale_at(const Stop& stop, int stars) {
  GameFinale finale{.headline = message("No star yet"),
                    .text = stars < most_stars ? stars_advice(stars) : message("All three stars!"),
                    .stars = stars,
                    .again = stars < most_stars ? message("Try again") : message("Play again")};
  if (stars == 0) return finale;
  const bool is_lesson = stop.lesson != nullptr;
  finale.triumph = is_lesson ? Triumph::lesson : Triumph::level;
  finale.headline = is_lesson ? message("Lesson done!") : message("Level {} done!", stop.number);
  finale.cheer = stars + 1;
  if (const Stop* next = stop_after(stop)) {
    finale.onward = {next->lesson != nullptr ? message("A new trick") : next->title(),
                     link_to(*next)};
  }
  return finale;
}

/// The journey's hands are not timed, and it does not say how hard they are among all hands. A
/// refused merge explains the rules when they matter.
inline void dress_stop(GameScreen& screen, const View& view) {
  screen.level = {};
  screen.link.clear();
  if (screen.table) screen.table->rules = {};
  if (!screen.ending || !screen.ending->won) return;
  screen.ending->headline = plain_cheer(view);
  if (view.round->solution) screen.ending->detail = {};
}

}  // namespace make24
