#pragma once

#include <gtest/gtest.h>

#include "expression/printer.hpp"
#include "game/game.hpp"
#include "puzzle/rules.hpp"

namespace make24 {

using Kind = Action::Kind;
using namespace std::chrono_literals;

/// A game under test, with shorthands for playing it.
class Playing : public testing::Test {
 protected:
  void start(make24::Setup setup = {}) { game_ = Game::start(std::move(setup)).value(); }
  void start_with(std::string_view cards, make24::Setup setup = {}) {
    start(std::move(setup));
    act({.kind = Kind::set_cards, .cards = with_suits(read_puzzle(cards)->cards)});
  }

  void act(const Action& action) { EXPECT_TRUE(game_->act(action)); }
  void act(Kind kind) { act(Action{kind}); }
  bool allows(Kind kind) const { return game_->allows({kind}); }
  void answer(const std::string& text) { act({.kind = Kind::answer, .text = text}); }
  void type(std::string_view text) {
    for (const char key : text) game_->act({.kind = Kind::type, .text = {key}});
  }

  std::vector<std::string> solutions() const {
    return solve(view().puzzle, {.all = true})->expressions;
  }
  void win() { answer(solve(view().puzzle)->expressions.at(0)); }
  void miss() { answer("0"); }

  View view() const { return game_->view(); }
  std::string entered() const { return print(view().entered, Notation::ascii); }
  std::string notice() const { return view().notice.text.english; }

  std::unique_ptr<Game> game_;
};

}  // namespace make24
