#pragma once

#include "play/game/modes/duel.hpp"

namespace make24 {

/// The player and the owl work on one hand, and whoever finishes first has the point.
class OwlDuel : public Duel {
 public:
  static constexpr std::size_t owl_side = 1;

  OwlDuel(Setup given, Options options) : Duel(std::move(given), std::move(options)) {}

  bool is_owl_thinking() const { return !has_missed() && !round().is_over(); }

 private:
  bool has_missed() const { return owl_.misses && round().record().time >= owl_.time; }

  void on_deal() override {
    Random random(Random(~setup().seed).next() + snapshot().round_number);
    owl_ = owl_tries(*options().owl, round().record(), random);
  }

  bool has(Kind kind) const override { return kind != Kind::hint && Game::has(kind); }

  bool intercept(const Action& action) override {
    if (action.kind == Kind::give_up) concede();
    return action.kind == Kind::give_up;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict == Verdict::correct) {
      round().tell({Notice::Tone::right, message("Your point!")});
      end_round(Ending::won, 1);
    } else if (ruling.is_claim) {
      concede();  // Or it would pay to claim "no solution" on every hand.
    }
  }

  void concede() { owl_.misses ? end_round(Ending::gave_up) : score_for_the_owl(Ending::gave_up); }

  void score_for_the_owl(Ending ending) {
    end_round(ending, 1, owl_side);
    round().tell({.text = round().solution() ? message("The owl got there first.")
                                             : message("The owl saw that there is no solution.")});
  }

  std::optional<TimeLimit> clock() const override {
    if (has_missed()) return std::nullopt;
    return TimeLimit{owl_.time - round().record().time, owl_.time};
  }

  void on_time_up() override {
    if (!owl_.misses) return score_for_the_owl(Ending::left);
    round().tell(
        {Notice::Tone::hint, message("Oops, I got it wrong! Take your time with this one.")});
  }

  OwlTry owl_;
};

}  // namespace make24
