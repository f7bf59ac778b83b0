#pragma once

#include <algorithm>

#include "engine/dealing/tiles.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/calendar.hpp"
#include "play/game/game.hpp"

namespace make24 {

/// Six tiles and a large target. Coming close scores too.
class CountdownGame : public Game {
 public:
  struct Options {
    std::optional<std::size_t> large;  ///< How many large tiles; by chance if empty.
    std::optional<Duration> clock;
    bool daily = false;  ///< One round, which depends on the date alone.
  };

  CountdownGame(Setup given, const Options& options)
      : Game(Mode::countdown, seeded(std::move(given), options)), options_(options) {
    if (options.daily) options_.large = 1 + setup().seed % 2;
  }

  int total() const {
    int sum = 0;
    for (const PlayedRound& earlier : played()) sum += earlier.points;
    return sum;
  }

  /// The points of the round that has just ended.
  int last_points() const { return played().back().points; }

  bool has_standing() const override { return total() > 0; }

 private:
  static constexpr std::int64_t furthest_that_scores = 10;

  static constexpr int points_for(std::int64_t distance) {
    return distance == 0 ? 10 : distance <= 5 ? 7 : distance <= furthest_that_scores ? 5 : 0;
  }

  static Setup seeded(Setup setup, const Options& options) {
    if (options.daily) setup.seed = seed_of(setup.date);
    return setup;
  }

  Result<Hand> deal(Random& random) override {
    const Puzzle puzzle = deal_countdown(options_.large, random);
    return Hand{.cards = with_suits(puzzle), .rules = puzzle.rules, .closeness_counts = true};
  }

  std::int64_t distance(const Expression& made) const {
    return distance_of(made.value(), round().hand().rules);
  }

  /// Close enough to score, or as close as these tiles can come.
  bool is_worth_declaring(const Expression& made) const {
    return distance(made) <= std::max(furthest_that_scores, distance(*round().solution()));
  }

  void on_deal() override { closest_.reset(); }

  /// Remembers the closest value made, so that undoing a step does not lose it.
  void after_action() override {
    if (round().is_over()) return;
    for (const Expression& made : round().entry().made()) {
      const bool is_legal = std::ranges::none_of(made.steps(), [&](const Step& step) {
        return forbids(round().hand().rules, step.value).has_value();
      });
      if (made.is_number() && !is_worth_declaring(made)) continue;
      if (is_legal && (!closest_ || distance(made) < distance(*closest_))) closest_ = made;
    }
    if (round().entry().is_used_up() && round().notice().text.empty()) {
      const Expression last = round().entry().made().front();
      if (!is_worth_declaring(last)) say_too_far(last);
    }
  }

  void say_too_far(const Expression& made) {
    round().tell({.text = message("That comes to {}. Come within {} of {} to score.",
                                  print(made.value(), Notation::school), furthest_that_scores,
                                  round().hand().rules.target)});
  }

  bool has(Kind kind) const override { return kind != Kind::buzz; }

  bool permits(const Action& action) const override {
    if (action.kind != Kind::declare) return Game::permits(action);
    return !round().is_over() && closest_ && is_worth_declaring(*closest_);
  }

  bool intercept(const Action& action) override {
    if (action.kind == Kind::declare) settle(*closest_);
    return action.kind == Kind::declare;
  }

  void on_answer(const Ruling& ruling) override {
    const Verdict verdict = ruling.judgement.verdict;
    if (!ruling.expression || (verdict != Verdict::correct && verdict != Verdict::wrong_value))
      return;
    const Expression& answer = *ruling.expression;
    is_worth_declaring(answer) ? settle(answer) : say_too_far(answer);
  }

  void settle(const Expression& answer) {
    const int points = points_for(distance(answer));
    round().declare(answer);
    end_round(is_worth_declaring(answer) ? Ending::won : Ending::gave_up, points);
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending == Ending::left) return;
    record_match(last_points(), record.time,
                 std::string(options_.daily ? daily_countdown_variant : ""));
    const std::int64_t best = distance(*round().solution());
    const bool is_best = record.distance == best;
    round().tell({is_best ? Notice::Tone::right : Notice::Tone::plain,
                  best == 0 && is_best ? message("Spot on!")
                  : best == 0          ? message("The target can be made exactly.")
                  : is_best            ? message("Nobody could have come closer.")
                                       : message("These tiles cannot make the target exactly.")});
  }

  bool is_decided() const override { return options_.daily && !marks().empty(); }

  std::optional<TimeLimit> clock() const override {
    if (!options_.clock) return std::nullopt;
    return TimeLimit{*options_.clock - round().record().time, *options_.clock};
  }

  void on_time_up() override { closest_ ? settle(*closest_) : end_round(Ending::gave_up); }

  void show(View& view) const override {
    if (closest_ && view.phase == Phase::playing) view.round->closest = closest_->value();
  }

  Options options_;
  std::optional<Expression> closest_;
};

}  // namespace make24
