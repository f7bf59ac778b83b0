#pragma once

#include <algorithm>

#include "engine/coach/hints/clues.hpp"
#include "engine/coach/rating/scale.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "play/game/game.hpp"

namespace make24 {

/// A round lasts until every distinct solution of the hand is found.
class FindAllGame : public Game {
 public:
  explicit FindAllGame(Setup given) : Game(Mode::find_all, only_solvable(std::move(given))) {}

  std::size_t goal() const { return found_.size() + missing_.size(); }
  const std::vector<Expression>& found() const { return found_; }
  /// None until the round is over.
  std::vector<Expression> missed() const {
    return round().is_over() ? missing_ : std::vector<Expression>{};
  }
  /// Which found answer the last one repeats.
  std::optional<std::size_t> repeated() const { return repeated_; }

 private:
  static Setup only_solvable(Setup setup) {
    setup.house.impossible_hands = false;
    return setup;
  }

  static std::vector<Expression>::const_iterator find_idea(const std::vector<Expression>& answers,
                                                           const Expression& answer) {
    return std::ranges::find(answers, idea_key(answer), idea_key);
  }

  static std::vector<std::string> solutions_of(const Puzzle& puzzle) {
    return solve(puzzle, {.all = true})->expressions;
  }

  /// Two to four solutions make the best round. Eight are as bad as a wrong level.
  static double drawback_of(const Puzzle& puzzle) {
    constexpr std::size_t few = 4;
    const std::size_t count = solutions_of(puzzle).size();
    const std::size_t too_many = count < 2 ? 2 * few : count - std::min(count, few);
    return level_width * static_cast<double>(too_many) / few;
  }

  Result<Hand> deal(Random& random) override { return draw(setup().pace, random, drawback_of); }

  void on_deal() override {
    found_.clear();
    missing_.clear();
    repeated_.reset();
    clues_shown_ = 0;
    for (const std::string& solution : solutions_of(round().record().puzzle)) {
      missing_.push_back(*read_expression(solution));
    }
  }

  /// Clues to the first missing solution: its idea, and then its first and last steps.
  std::vector<Clue> clues() const {
    if (missing_.empty()) return {};
    const Expression& solution = missing_.front();
    const Rules& rules = round().hand().rules;
    if (solution.is_number()) {
      return {{message("One of the cards is {} already.", rules.target), {rules.target}}};
    }
    Clue idea = idea_of(solution, rules);
    idea.text = sentences({message("Here is an idea for a new one."), idea.text});
    const std::vector<Step> steps = solution.steps();
    const std::string first = print(steps.front(), Notation::school);
    return {std::move(idea),
            {steps.size() == 1 ? message("Next step: {}.", first)
                               : message("It starts with {}, and ends with {}.", first,
                                         print(steps.back(), Notation::school)),
             {steps.front().left, steps.front().right}}};
  }

  bool permits(const Action& action) const override {
    if (action.kind != Kind::hint) return true;
    const std::vector<Clue> all = clues();
    return !all.empty() && round().notice().text != all.back().text;
  }

  bool intercept(const Action& action) override {
    repeated_.reset();
    if (action.kind != Kind::hint) return false;
    round().give_hint(clues(), clues_shown_);
    return true;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct || !ruling.expression) return;
    const Expression& answer = *ruling.expression;
    if (const auto earlier = find_idea(found_, answer); earlier != found_.end()) {
      repeated_ = earlier - found_.cbegin();
      round().tell({.text = why_same(*earlier, answer)});
      return round().start_over();
    }

    const auto listed = find_idea(missing_, answer);
    if (listed == missing_.end()) {
      round().tell({.text = message("That is right, but it only uses up cards that can be left.")});
      return round().start_over();
    }
    if (listed == missing_.begin()) clues_shown_ = 0;
    missing_.erase(listed);
    found_.push_back(answer);
    if (missing_.empty()) {
      round().tell({Notice::Tone::right, message("You found them all!")});
      return end_round(Ending::won);
    }
    round().tell({Notice::Tone::right, plural("A new one! There is {} more.",
                                              "A new one! There are {} more.", missing_.size())});
    round().start_over();
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending == Ending::gave_up) round().tell({.text = message("Here are the rest.")});
  }

  std::vector<Expression> found_;
  std::vector<Expression> missing_;
  std::optional<std::size_t> repeated_;
  std::size_t clues_shown_ = 0;
};

}  // namespace make24
