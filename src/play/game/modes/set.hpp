#pragma once

#include <algorithm>
#include <string>

#include "engine/dealing/hand_filter.hpp"
#include "play/game/game.hpp"
#include "play/game/sets/challenge.hpp"

namespace make24 {

/// Given hands in order, under their own rules. As on paper, there are no hints.
class SetGame : public Game {
 public:
  /// A rival has played the same hands.
  SetGame(Setup given, SetOfHands set, std::string name, std::optional<SetResult> rival = {},
          Mode mode = Mode::set)
      : Game(mode, std::move(given)),
        set_(std::move(set)),
        name_(std::move(name)),
        rival_(std::move(rival)),
        may_claim_(std::ranges::any_of(
            set_.hands, [](const Puzzle& hand) { return !is_solvable(hand).value_or(true); })) {}

  const SetOfHands& set() const { return set_; }
  const std::string& name() const { return name_; }
  const std::optional<SetResult>& rival() const { return rival_; }

  /// Of a game that is decided.
  SetResult result() const {
    SetResult result{set_, name_};
    for (const PlayedRound& round : played()) result.answers.push_back(answer_in(round));
    result.answers.resize(set_.hands.size());
    return result;
  }

 protected:
  Result<Hand> deal(Random& /*random*/) override {
    const Puzzle& hand = set_.hands.at(played().size());
    Rules rules = hand.rules;
    rules.faces = Faces::eleven_to_thirteen;  // The cards are given as values.
    return Hand{
        .cards = with_suits({hand.cards, rules}), .rules = rules, .may_be_impossible = may_claim_};
  }

  bool has(Kind kind) const override { return kind != Kind::hint && Game::has(kind); }

  /// A false claim loses the hand, or it would pay to try one on every hand.
  void on_answer(const Ruling& ruling) override {
    Game::on_answer(ruling);
    if (ruling.is_claim && !round().is_over()) end_round(Ending::gave_up);
  }

  bool is_decided() const override { return played().size() >= set_.hands.size(); }

 private:
  SetOfHands set_;
  std::string name_;
  std::optional<SetResult> rival_;
  bool may_claim_;
};

}  // namespace make24
