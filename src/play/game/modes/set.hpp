#pragma once

#include <algorithm>
#include <string>

#include "engine/dealing/hand_filter.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "play/game/game.hpp"
#include "play/game/sets/set.hpp"
#include "play/game/working.hpp"

namespace make24 {

/// Given hands in order, under their own rules. As on paper, there are no hints.
class SetGame : public Game {
 public:
  SetGame(Setup given, SetOfHands set, std::string name)
      : Game(Mode::set, std::move(given)),
        set_(std::move(set)),
        name_(std::move(name)),
        may_claim_(std::ranges::any_of(
            set_.hands, [](const Puzzle& hand) { return !is_solvable(hand).value_or(true); })) {}

  const SetOfHands& set() const { return set_; }
  const std::string& name() const { return name_; }

  /// Of a game that is decided. A wrong try is no answer, since trying was free.
  SetResult result() const {
    SetResult result{set_, name_};
    for (const PlayedRound& round : played()) {
      const bool is_won = round.ending == Ending::won;
      std::string text = round.answer == "none" ? round.answer : "";
      if (const auto answer = read_expression(round.answer); answer && is_won)
        text = print(as_worked(*answer), Notation::ascii);
      result.answers.push_back(
          {text, std::chrono::floor<std::chrono::seconds>(round.time), is_won ? 1U : 0U});
    }
    result.answers.resize(set_.hands.size());
    return result;
  }

 private:
  Result<Hand> deal(Random& /*random*/) override {
    const Puzzle& hand = set_.hands.at(played().size());
    Rules rules = hand.rules;
    rules.faces = Faces::eleven_to_thirteen;  // The cards are given as values.
    return Hand{.cards = with_suits(hand.cards), .rules = rules, .may_be_impossible = may_claim_};
  }

  bool has(Kind kind) const override { return kind != Kind::hint && Game::has(kind); }

  /// A false claim loses the hand, or it would pay to try one on every hand.
  void on_answer(const Ruling& ruling) override {
    Game::on_answer(ruling);
    if (ruling.is_claim && !round().is_over()) end_round(Ending::gave_up);
  }

  bool is_decided() const override { return played().size() >= set_.hands.size(); }

  SetOfHands set_;
  std::string name_;
  bool may_claim_;
};

}  // namespace make24
