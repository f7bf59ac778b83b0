#include <algorithm>

#include "game/modes/modes.hpp"

namespace make24 {
namespace {

using Kind = Action::Kind;

constexpr int points_to_win = 5;
constexpr Duration time_for_each_card = std::chrono::seconds(5);

Message side(std::size_t player) {
  return player == 0 ? Message{"Left", "左方"} : Message{"Right", "右方"};
}

/// Two players at one screen. Whoever buzzes must answer in time; a miss gives the other the turn.
class Duel : public Game {
 public:
  explicit Duel(Setup given) : Game(std::move(given)) {}

 private:
  Duration turn_time() const { return time_for_each_card * setup().house.cards; }

  Result<Hand> deal() override {
    one_has_missed_ = false;
    const int played = standing_.points[0] + standing_.points[1];
    return draw(played < 3 ? Level::easy : Level::medium);
  }

  bool permits(const Action& action) const override {
    if (action.kind == Kind::buzz) return action.index < 2 && !standing_.turn && !round().is_over();
    if (action.kind == Kind::hint) return false;
    if (action.kind == Kind::give_up || action.kind == Kind::switch_input) return true;
    return action.belongs_to_the_round() ? standing_.turn.has_value() : Game::permits(action);
  }

  bool intercept(const Action& action) override {
    if (action.kind == Kind::buzz) {
      give_turn(action.index);
    } else if (action.kind == Kind::give_up && standing_.turn) {
      miss(message("Passed.", "放弃作答。"));
    } else if (action.kind == Kind::next && standing_.winner) {
      finish();
    } else {
      return false;
    }
    return true;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct) {
      return miss(to_message(ruling.judgement, setup().house.rules));
    }
    const std::size_t player = *standing_.turn;
    if (++standing_.points.at(player) == points_to_win) standing_.winner = player;
    round().tell({Notice::Tone::right, message("A point for {}!", "{}得一分！", side(player))});
    end_round(Ending::won);
  }

  void on_round_end(const RoundRecord& /*record*/) override { standing_.turn.reset(); }

  void on_time(Duration time) override {
    if (!standing_.turn) return;
    left_ -= std::min(time, left_);
    if (left_ == Duration::zero()) miss(message("Time is up.", "时间到。"));
  }

  void give_turn(std::size_t player) {
    standing_.turn = player;
    left_ = turn_time();
  }

  void miss(const Message& why) {
    if (std::exchange(one_has_missed_, true)) return end_round(Ending::gave_up);
    give_turn(1 - *standing_.turn);
    round().start_over();
    round().tell({.text = message("{} {}, your turn.", "{}轮到{}。", why, side(*standing_.turn))});
  }

  void show(View& view) const override {
    view.duel = standing_;
    view.time_allowed = turn_time();
    if (standing_.turn) view.time_left = left_;
  }

  DuelStanding standing_{.points_to_win = points_to_win};
  Duration left_{};
  bool one_has_missed_ = false;
};

}  // namespace

std::unique_ptr<Game> make_duel(Setup setup) { return std::make_unique<Duel>(std::move(setup)); }

}  // namespace make24
