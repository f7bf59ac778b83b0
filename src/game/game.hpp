#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "game/action.hpp"
#include "game/round.hpp"
#include "game/setup.hpp"
#include "game/view.hpp"

namespace make24 {

/// The state machine that every front end drives: actions and time in, a view and records out.
/// This class plays one round after another; each way to play, in modes/, adds what is its own.
class Game {
 public:
  /// Fails if the house rules leave no hand to deal.
  static std::expected<std::unique_ptr<Game>, Message> start(Setup setup);

  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  /// The one predicate behind both what the view offers and what `act` accepts.
  bool allows(const Action& action) const;
  /// False, with nothing changed, if the action is not allowed.
  bool act(const Action& action);
  /// Lets time go by. It does not count while the game is paused.
  void pass_time(Duration time);
  /// Ends the game, however far it is. A round in which the player has acted still counts.
  void finish();

  View view() const;
  /// What has ended since the last call.
  Records take_records() { return std::exchange(records_, {}); }

 protected:
  explicit Game(Setup setup) : setup_(std::move(setup)), random_(setup_.seed) {}

  virtual Result<Hand> deal() = 0;
  /// Narrows what the round allows, and decides on `next`, `set_cards` and `buzz`.
  virtual bool permits(const Action& action) const;
  /// True if the mode has dealt with the action itself.
  virtual bool intercept(const Action& /*action*/) { return false; }
  /// By default a right answer wins the round.
  virtual void on_answer(const Ruling& ruling);
  virtual void on_round_end(const RoundRecord& /*record*/) {}
  virtual void on_time(Duration /*time*/) {}
  virtual void show(View& view) const = 0;

  /// A hand not yet seen in this game, at the level if the house rules have any such.
  Result<Hand> draw(std::optional<Level> level);
  void next_round();
  void end_round(Ending ending);
  void record_match(int score, Duration time);

  const Setup& setup() const { return setup_; }
  Round& round() { return *round_; }
  const Round& round() const { return *round_; }

 private:
  std::optional<Error> begin_round(const Result<Hand>& hand);
  std::vector<Action> offered() const;

  Setup setup_;
  Random random_;
  std::optional<Round> round_;
  std::size_t round_number_ = 0;
  std::set<std::vector<std::int64_t>> seen_;
  Records records_;
  bool paused_ = false;
  bool finished_ = false;
};

/// The values in rising order, by which hands are told apart.
std::vector<std::int64_t> sorted_values(Puzzle puzzle);

}  // namespace make24
