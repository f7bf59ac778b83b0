#pragma once

#include <fmt/ranges.h>

#include "engine/coach/hints/clues.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "play/game/journey/map.hpp"
#include "play/game/modes/set.hpp"

namespace make24 {

/// A level of the journey: a set of hands with hints, a goal and stars.
class LevelGame : public SetGame {
 public:
  LevelGame(Setup given, const Stop& stop, std::optional<SetResult> rival = {})
      : SetGame(std::move(given), stop.set(), {}, std::move(rival), Mode::level), stop_(stop) {}

  const Stop& stop() const { return stop_; }
  /// Where two ways are asked for, once one has been found.
  const std::optional<Expression>& first_way() const { return first_way_; }

  int stars() const {
    const bool was_beaten =
        is(Goal::Kind::race) && std::ranges::count(played(), 0, &PlayedRound::points) > 0;
    return std::min(stars_for(marks()), was_beaten ? most_stars - 1 : most_stars);
  }

 private:
  bool is(Goal::Kind kind) const { return stop_.goal().kind == kind; }

  Result<Hand> deal(Random& random) override {
    auto hand = SetGame::deal(random);
    if (setup().past.stars.contains(stop_.key())) hand->origin = Origin::replay;
    if (stop_.goal().asks_more()) hand->origin = Origin::goal;
    return hand;
  }

  void on_deal() override {
    first_way_.reset();
    aim();
  }

  /// Picks the solution that the hints lead to, and that is shown after giving up.
  void aim() {
    clues_shown_ = 0;
    if (!stop_.goal().asks_more()) return;
    const auto suits = [&](const Expression& solution) {
      return stop_.goal().accepts(solution) && !repeats(solution);
    };
    round().teach({.solution = simplest_solution(round().record().puzzle, suits)});
  }

  bool repeats(const Expression& answer) const {
    return first_way_ && idea_key(*first_way_) == idea_key(answer);
  }

  /// The usual hints lead to any solution from where the player stands. These lead to one that
  /// meets the goal, from the start.
  std::vector<Clue> clues() const {
    const Expression& solution = *round().solution();
    std::vector clues{idea_of(solution, round().hand().rules)};
    std::vector<std::string> steps;
    for (const Step& step : solution.steps()) {
      steps.push_back(print(step, Notation::school));
      clues.push_back({message("From the start: {}.", fmt::format("{}", fmt::join(steps, ", "))),
                       {step.left, step.right}});
    }
    return clues;
  }

  bool has(Kind kind) const override { return kind == Kind::hint || SetGame::has(kind); }

  bool permits(const Action& action) const override {
    if (action.kind == Kind::op && is(Goal::Kind::avoid)) return action.op() != stop_.goal().sign;
    return SetGame::permits(action);
  }

  bool intercept(const Action& action) override {
    if (action.kind != Kind::hint || !stop_.goal().asks_more() || !round().solution()) return false;
    round().give_hint(clues(), clues_shown_);
    return true;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct || !ruling.expression) {
      return SetGame::on_answer(ruling);
    }
    const Expression& answer = *ruling.expression;
    if (!stop_.goal().accepts(answer)) {
      go_again({.text = sentences({message("That makes {}, but there is more to this level.",
                                           round().hand().rules.target),
                                   stop_.goal().task()})});
    } else if (repeats(answer)) {
      go_again({.text = why_same(*first_way_, answer)});
    } else if (is(Goal::Kind::two_ways) && !first_way_) {
      first_way_ = answer;
      aim();
      go_again({Notice::Tone::right, message("That is one! Now find a different way.")});
    } else {
      end_round(Ending::won, clock() ? 1 : 0);
    }
  }

  void go_again(Notice notice) {
    round().tell(std::move(notice));
    round().start_over();
  }

  std::optional<TimeLimit> clock() const override {
    if (!is(Goal::Kind::race)) return std::nullopt;
    const Duration allowed = usual_time(stop_.world().owl, round().record());
    if (round().record().time >= allowed) return std::nullopt;
    return TimeLimit{allowed - round().record().time, allowed};
  }

  /// The hand goes on, so that a slow child is never stopped by a race.
  void on_time_up() override {
    round().tell({Notice::Tone::hint, message("I have got it! Keep going, and find it too.")});
  }

  void on_round_end(const RoundRecord& record) override {
    if (is_decided() && record.ending != Ending::left) {
      record_match(stars(), time_played(), stop_.key());
    }
  }

  Stop stop_;
  std::optional<Expression> first_way_;
  std::size_t clues_shown_ = 0;
};

}  // namespace make24
