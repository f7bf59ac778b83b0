#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/dealing/hand_set.hpp"
#include "engine/dealing/table_deal.hpp"
#include "play/game/action.hpp"
#include "play/game/round.hpp"
#include "play/game/setup.hpp"
#include "play/game/snapshot.hpp"
#include "play/game/view.hpp"

namespace make24 {

/// The state machine of play: actions and time in, a view and records out. This class plays one
/// round after another; each mode, in modes/, adds what is its own.
class Game {
 public:
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  // Call either `start` or `resume` first; if that fails, discard the game. `start` deals the first
  // hand, or says why the rules leave none.
  std::optional<Message> start();
  /// False if this game could not have produced the snapshot. Rounds that ended before the snapshot
  /// are not recorded again.
  bool resume(const Snapshot& snapshot);

  /// The one predicate behind both what a screen offers and what `act` accepts.
  bool allows(const Action& action) const;
  /// Whether the mode has such actions at all, allowed just now or not.
  virtual bool has(Action::Kind kind) const;
  /// False, with nothing changed, if the action is not allowed.
  bool act(const Action& action);
  bool takes_cards() const { return traits().is_free && !paused_ && !finished_; }
  /// Deals the player's own cards, if `takes_cards`.
  std::optional<Error> set_cards(std::vector<Card> cards);
  /// Lets time go by. It does not count while the game is paused.
  void pass_time(Duration time);
  /// Ends the game, however far it is. A round in which the player has acted still counts.
  void finish();

  Mode mode() const { return mode_; }
  const ModeTraits& traits() const { return traits_of(mode_); }
  const Setup& setup() const { return setup_; }
  Input input() const { return round_->entry().input(); }
  View view() const;
  const Snapshot& snapshot() const { return snapshot_; }
  /// Includes the current round once it is over.
  const std::vector<PlayedRound>& played() const { return played_; }
  /// How each hand went that was played to its end.
  std::vector<Showing> marks() const;
  int hands_won() const;
  Duration time_played() const;
  /// Whether the rounds that have ended are worth coming back to.
  virtual bool has_standing() const { return traits().keeps_score && !played_.empty(); }
  /// What has ended since the last call.
  virtual Records take_records() { return std::exchange(records_, {}); }

 protected:
  using Kind = Action::Kind;

  Game(Mode mode, Setup setup, Duration lead_in = {});

  virtual Result<Hand> deal(Random& random) = 0;
  virtual void on_deal() {}
  /// Narrows what the round allows, and decides on `next`, `declare` and `buzz`.
  virtual bool permits(const Action& action) const;
  /// True if the mode has dealt with the action itself.
  virtual bool intercept(const Action& /*action*/) { return false; }
  /// By default a right answer wins the round.
  virtual void on_answer(const Ruling& ruling);
  virtual void after_action() {}
  virtual void on_round_end(const RoundRecord& /*record*/) {}
  /// Whether the game has had its last round.
  virtual bool is_decided() const { return false; }
  virtual std::optional<TimeLimit> clock() const { return std::nullopt; }
  /// Must stop or reset the clock.
  virtual void on_time_up() {}
  virtual void show(View& /*view*/) const {}

  /// A hand under the house rules that this game has not dealt yet.
  Result<Hand> draw(Pace pace, Random& random, const Drawback& drawback = {}) const;
  /// The rules are the house's, with the hand's own target in Krypto.
  Hand house_hand(std::vector<Card> cards, const Rules& rules, Origin origin) const;
  void next_round();
  void end_round(Ending ending, int points = 0, std::size_t side = 0);
  void record_match(int score, Duration time, std::string variant = {},
                    std::vector<Showing> marks = {});

  Round& round() { return *round_; }
  const Round& round() const { return *round_; }
  const HandSet& seen() const { return seen_; }

 private:
  Result<Hand> deal_next();
  std::optional<Error> begin_round(Result<Hand> hand);

  Mode mode_;
  Setup setup_;  // Its `past` is updated as each round ends.
  std::optional<Round> round_;
  std::vector<PlayedRound> played_;
  HandSet seen_;
  Snapshot snapshot_;
  Records records_;
  TimeLimit lead_in_;
  bool paused_ = false;
  bool finished_ = false;
};

}  // namespace make24
