#pragma once

#include <array>
#include <string>

#include "play/game/game.hpp"
#include "play/game/owl.hpp"

namespace make24 {

/// Two sides, and a point for each hand.
class Duel : public Game {
 public:
  static constexpr int most_points = 5;

  struct Options {
    std::array<std::string, 2> names;       ///< A blank name is replaced by the player's side.
    std::optional<std::size_t> head_start;  ///< Who may buzz sooner, and answer for longer.
    int points_to_win;
    std::string tie;              ///< If the duel is a tie of a knockout, its key.
    std::optional<OwlSpeed> owl;  ///< If the owl is the second side.
  };

  const Options& options() const { return options_; }

  Message name_of(std::size_t side) const {
    if (!options_.names.at(side).empty()) return verbatim(options_.names.at(side));
    if (options_.owl) return side == 0 ? message("You") : to_message(*options_.owl);
    return side == 0 ? message("Player 1") : message("Player 2");
  }

  int points_of(std::size_t side) const {
    int points = 0;
    for (const PlayedRound& earlier : played()) points += earlier.side == side ? earlier.points : 0;
    return points;
  }

  std::size_t leader() const { return points_of(0) >= points_of(1) ? 0 : 1; }
  /// The side that is answering, if any.
  virtual std::optional<std::size_t> turn() const { return std::nullopt; }

 protected:
  Duel(Setup given, Options options)
      : Game(Mode::duel, std::move(given)), options_(std::move(options)) {}

 private:
  Result<Hand> deal(Random& random) override { return draw(setup().pace, random); }

  bool is_decided() const override { return points_of(leader()) >= options_.points_to_win; }

  Options options_;
};

/// Two players at one screen. The first to buzz must answer in time, or the turn passes.
class DuelGame : public Duel {
 public:
  explicit DuelGame(Setup given, Options options = {.points_to_win = most_points})
      : Duel(std::move(given), std::move(options)) {}

  std::optional<std::size_t> turn() const override { return turn_; }

 private:
  static constexpr Duration time_for_each_card = std::chrono::seconds(5);
  static constexpr Duration head_start = std::chrono::seconds(8);

  void on_deal() override {
    turn_.reset();
    one_has_missed_ = false;
  }

  bool has(Kind kind) const override { return kind != Kind::hint && kind != Kind::declare; }

  bool permits(const Action& action) const override {
    if (action.kind == Kind::buzz) {
      const bool must_wait = options().head_start && options().head_start != action.index &&
                             round().record().time < head_start;
      return action.index < 2 && !turn_ && !must_wait && !round().is_over();
    }
    if (action.kind == Kind::give_up || action.kind == Kind::switch_input) return true;
    return action.scope() == Action::Scope::game ? Game::permits(action) : turn_.has_value();
  }

  bool intercept(const Action& action) override {
    if (action.kind == Kind::buzz) {
      give_turn(action.index);
    } else if (action.kind == Kind::give_up && turn_) {
      miss(message("Passed."));
    } else {
      return false;
    }
    return true;
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct) {
      return miss(to_message(ruling.judgement, round().record().puzzle.rules));
    }
    round().tell({Notice::Tone::right, message("A point for {}!", name_of(*turn_))});
    end_round(Ending::won, 1, *turn_);
  }

  void on_round_end(const RoundRecord& /*record*/) override { turn_.reset(); }

  /// A duel has two players, so its rounds belong in neither's history.
  Records take_records() override {
    Game::take_records();
    return {};
  }

  std::optional<TimeLimit> clock() const override {
    if (!turn_) return std::nullopt;
    const Duration allowed = time_for_each_card * std::ssize(round().hand().cards) *
                             (options().head_start == turn_ ? 2 : 1);
    return TimeLimit{allowed - (round().record().time - turn_began_), allowed};
  }

  void on_time_up() override { miss(message("Time is up.")); }

  void give_turn(std::size_t side) {
    turn_ = side;
    turn_began_ = round().record().time;
  }

  void miss(const Message& why) {
    if (std::exchange(one_has_missed_, true)) return end_round(Ending::gave_up);
    give_turn(1 - *turn_);
    round().start_over();
    round().tell({.text = sentences({why, message("{}, it is your turn.", name_of(*turn_))})});
  }

  void show(View& view) const override {
    view.awaits_buzz = !turn_;
    if (view.phase != Phase::playing) return;
    // The steps of a miss would be a hint for the other player.
    view.round->attempt.reset();
    view.round->misstep.reset();
    if (!turn_) view.round->notice.text = message("See a way? Press your button first!");
  }

  std::optional<std::size_t> turn_;
  Duration turn_began_{};
  bool one_has_missed_ = false;
};

}  // namespace make24
