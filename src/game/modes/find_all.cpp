#include <algorithm>

#include "expression/evaluator.hpp"
#include "expression/printer.hpp"
#include "game/modes/modes.hpp"
#include "puzzle/idea.hpp"

namespace make24 {
namespace {

std::vector<Expression>::const_iterator find_idea(const std::vector<Expression>& answers,
                                                  const Expression& answer) {
  return std::ranges::find(answers, idea_key(answer), idea_key);
}

/// A round lasts until every distinct solution of the hand is found.
class FindAll : public Game {
 public:
  explicit FindAll(Setup given) : Game(std::move(given)) {}

 private:
  /// The first hand with a few solutions, or else the one that comes nearest.
  Result<Hand> deal() override {
    constexpr int tries = 40;
    static constexpr std::size_t few = 6;
    const auto unsuitability = [](std::size_t count) {
      return count < 2 ? few : count - std::min(count, few);
    };
    std::optional<Hand> best;
    std::vector<std::string> solutions;
    for (int tried = 0; tried < tries && unsuitability(solutions.size()) > 0; ++tried) {
      const auto hand = draw(std::nullopt);
      if (!hand) return hand;
      auto all = solve(puzzle_of(hand->cards, setup().house.rules), {.all = true})->expressions;
      if (!best || unsuitability(all.size()) < unsuitability(solutions.size())) {
        best = *hand;
        solutions = std::move(all);
      }
    }
    found_.clear();
    missing_.clear();
    for (const std::string& solution : solutions) missing_.push_back(*read_expression(solution));
    return *best;
  }

  bool permits(const Action& action) const override {
    if (action.kind == Action::Kind::next) return true;
    return action.kind != Action::Kind::claim && Game::permits(action);
  }

  bool intercept(const Action& action) override {
    repeated_.reset();
    if (action.kind != Action::Kind::hint) return false;
    const Step last = missing_.front().steps().back();
    round().give_hint(message("One that you have not found ends with {}.",
                              "还有一种算法，最后一步是 {}。", print(last, Notation::school)));
    return true;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct) return;
    const Expression& answer = *ruling.expression;
    if (const auto earlier = find_idea(found_, answer); earlier != found_.end()) {
      repeated_ = earlier - found_.cbegin();
      round().tell({.text = why_same(*earlier, answer)});
      return round().start_over();
    }

    found_.push_back(answer);
    if (const auto listed = find_idea(missing_, answer); listed != missing_.end()) {
      missing_.erase(listed);
    }
    if (missing_.empty()) {
      round().tell({Notice::Tone::right, message("You found them all!", "全部找到了！")});
      return end_round(Ending::won);
    }
    round().tell({Notice::Tone::right,
                  message("A new one! {} to go.", "新算法！还剩 {} 种。", missing_.size())});
    round().start_over();
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending != Ending::gave_up) return;
    round().tell({.text = message("Here are the rest.", "其余的算法在这里。")});
  }

  void show(View& view) const override {
    view.goal = found_.size() + missing_.size();
    view.found = found_;
    view.repeated = repeated_;
    if (round().is_over()) view.missed = missing_;
  }

  std::vector<Expression> found_;
  std::vector<Expression> missing_;
  std::optional<std::size_t> repeated_;
};

}  // namespace

std::unique_ptr<Game> make_find_all(Setup setup) {
  setup.house.impossible_hands = false;
  return std::make_unique<FindAll>(std::move(setup));
}

}  // namespace make24
