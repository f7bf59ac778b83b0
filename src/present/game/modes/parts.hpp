#pragma once

#include <string>
#include <utility>
#include <vector>

#include "play/game/working.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

// What several ways to play have in common.
namespace make24 {

/// For "How to play", where each hand brings its own target.
inline constexpr Phrase own_target =
    phrase("Use every card once, to make the number above the cards.");

inline FormField question(std::string key, Message label, std::string value,
                          std::vector<FormChoice> options) {
  return {std::move(key), FormControl::choice, std::move(label), std::move(value),
          std::move(options)};
}

inline std::vector<HandMark> marks_of(const std::vector<Showing>& played) {
  std::vector<HandMark> marks;
  marks.reserve(played.size());
  for (const Showing mark : played) marks.push_back(static_cast<HandMark>(mark));
  return marks;
}

/// Shows a mark for each hand of a game with a fixed number of hands.
inline void show_marks(ModePart& part, const Game& game, const View& view, std::size_t hands) {
  part.marks = marks_of(game.marks());
  if (view.phase != Phase::over) part.marks.push_back(HandMark::current);
  part.marks.resize(hands, HandMark::ahead);
  part.progress = message("Hand {} of {}", view.round_number, hands);
}

/// For modes in which a false claim loses the hand.
inline void ask_before_claims(GameScreen& screen) {
  for (Offer& helper : screen.helpers) {
    if (helper.move.action != Action::Kind::claim) continue;
    helper.question = message("Are you sure? If there is a solution, this hand is lost.");
  }
}

/// Relabels "Give up" and drops its confirmation, for modes where it is a move against the clock.
inline void rename_giving_up(GameScreen& screen, const Message& label) {
  for (Offer& helper : screen.helpers) {
    if (helper.move.action != Action::Kind::give_up) continue;
    helper.label = label;
    helper.question = {};
  }
}

}  // namespace make24
