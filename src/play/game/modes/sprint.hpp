#pragma once

#include <vector>

#include "play/game/game.hpp"
#include "play/game/working.hpp"

namespace make24 {

/// As many hands as the player can win in two minutes. They grow harder, and need no "next".
class SprintGame : public Game {
 public:
  explicit SprintGame(Setup given) : Game(Mode::sprint, std::move(given), lead_in) {}

  std::vector<Puzzle> missed() const {
    std::vector<Puzzle> hands;
    for (const PlayedRound& earlier : played()) {
      if (earlier.ending != Ending::won) hands.push_back({earlier.cards, earlier.rules});
    }
    return hands;
  }

 private:
  static constexpr Duration lead_in = std::chrono::seconds(3);
  static constexpr Duration sprint_time = std::chrono::minutes(2);

  Result<Hand> deal(Random& random) override {
    return draw(hands_won() < 5    ? Pace::easy
                : hands_won() < 10 ? Pace::medium
                                   : Pace::hard,
                random);
  }

  bool has(Kind kind) const override { return kind != Kind::hint && Game::has(kind); }

  // Without this, claiming "no solution" on every hand would cost nothing.
  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict == Verdict::wrong_claim) return end_round(Ending::gave_up);
    Game::on_answer(ruling);
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending == Ending::left) return;
    Notice notice{Notice::Tone::right, message("Right! Here is the next one.")};
    if (record.ending != Ending::won) {
      const auto& solution = round().solution();
      notice = {.text = solution ? message("The last one was {}", as_shown(*solution))
                                 : message("The last one had no solution.")};
    }
    next_round();
    round().tell(std::move(notice));
  }

  std::optional<TimeLimit> clock() const override {
    return TimeLimit{sprint_time - time_played(), sprint_time};
  }

  void on_time_up() override {
    finish();
    record_match(hands_won(), sprint_time);
  }
};

}  // namespace make24
