#include <algorithm>

#include "expression/printer.hpp"
#include "game/modes/modes.hpp"

namespace make24 {
namespace {

constexpr Duration sprint_time = std::chrono::minutes(2);

/// As many hands as the player can win in two minutes. They grow harder, and need no "next".
class Sprint : public Game {
 public:
  explicit Sprint(Setup given) : Game(std::move(given)) {}

 private:
  Result<Hand> deal() override {
    return draw(score_ < 5 ? Level::easy : score_ < 10 ? Level::medium : Level::hard);
  }

  bool permits(const Action& action) const override {
    return action.kind != Action::Kind::hint && Game::permits(action);
  }

  // Without this, claiming "no solution" on every hand would cost nothing.
  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict == Verdict::wrong_claim) return end_round(Ending::gave_up);
    Game::on_answer(ruling);
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending == Ending::left) return;
    Notice notice{Notice::Tone::right, message("Right! Here is the next one.", "对了！下一题。")};
    if (record.ending == Ending::won) {
      ++score_;
    } else if (const auto& solution = round().solution()) {
      notice = {
          .text = message("The last one was {}", "上一题：{}", print(*solution, Notation::school))};
    } else {
      notice = {.text = message("The last one had no solution.", "上一题无解。")};
    }
    next_round();
    round().tell(std::move(notice));
  }

  void on_time(Duration time) override {
    left_ -= std::min(time, left_);
    if (left_ > Duration::zero()) return;
    finish();
    record_match(score_, sprint_time);
  }

  void show(View& view) const override {
    view.score = score_;
    view.time_left = left_;
    view.time_allowed = sprint_time;
    view.previous_best = setup().past.best_sprint;
    view.new_best = score_ > setup().past.best_sprint.value_or(0);
  }

  Duration left_ = sprint_time;
  int score_ = 0;
};

}  // namespace

std::unique_ptr<Game> make_sprint(Setup setup) {
  return std::make_unique<Sprint>(std::move(setup));
}

}  // namespace make24
