#pragma once

#include <gtest/gtest.h>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/modes/practice.hpp"

namespace make24 {

using Kind = Action::Kind;
using namespace std::chrono_literals;

/// A game under test, with shorthands for playing it.
class Playing : public testing::Test {
 protected:
  template <class ModeGame = PracticeGame, class... Options>
  void start(const make24::Setup& setup = {}, const Options&... options) {
    game_ = std::make_unique<ModeGame>(setup, options...);
    ASSERT_EQ(game_->start(), std::nullopt);
  }
  void start_with(std::string_view cards, const make24::Setup& setup = {}) {
    start(setup);
    EXPECT_EQ(game_->set_cards(read_playing_cards(cards, setup.house.rules).value()), std::nullopt);
  }

  void act(const Action& action) { EXPECT_TRUE(game_->act(action)); }
  void act(Kind kind) { act(Action{kind}); }
  bool allows(Kind kind) const { return game_->allows({kind}); }
  void answer(const std::string& text) { act({.kind = Kind::answer, .text = text}); }
  void type(std::string_view text) {
    for (const char key : text) game_->act({.kind = Kind::type, .text = {key}});
  }

  /// Taps a card for each digit, which is its place, and a key for each sign.
  void tap(std::string_view keys) {
    for (const char key : keys) {
      act(key >= '0' ? Action::card(key - '0') : Action::of(static_cast<Operator>(key)));
    }
  }

  std::vector<std::string> solutions() const { return solve(puzzle(), {.all = true})->expressions; }
  void win() { answer(solve(puzzle())->expressions.at(0)); }
  void miss() { answer("0"); }

  View view() const { return game_->view(); }
  RoundView round() const { return view().round.value(); }
  Puzzle puzzle() const { return round().facts.puzzle; }
  std::vector<Place> places() const { return round().entry.places; }
  template <class ModeGame>
  const ModeGame& as() const {
    return dynamic_cast<const ModeGame&>(*game_);
  }
  std::string entered() const { return print(round().entry.entered, Notation::ascii); }
  std::string notice() const { return round().notice.text.english(); }

  std::unique_ptr<Game> game_;
};

}  // namespace make24
