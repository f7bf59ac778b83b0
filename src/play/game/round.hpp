#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/referee/referee.hpp"
#include "play/game/entry.hpp"
#include "play/game/record.hpp"

namespace make24 {

/// What a lesson or a level's goal adds to a hand.
struct Teaching {
  Message told;        ///< The idea that the player is given, which no hint repeats.
  SolutionTest suits;  ///< A test that hints and the solution must pass, besides the strategy.
  std::optional<Expression> solution;  ///< The one to show, if it is not the easiest.
};

/// One hand in play. It judges answers and keeps the facts; the mode decides when it ends.
class Round {
 public:
  static Result<Round> start(Hand hand, Input input, std::stop_token stop);
  void teach(Teaching teaching);

  /// False for any action whose scope is the game.
  bool allows(const Action& action) const;
  /// Applies an allowed action. Returns the ruling if the action gave an answer that counts; a
  /// typing slip or a repeat of the same wrong answer does not.
  std::optional<Ruling> apply(const Action& action);

  void pass_time(Duration time);
  void tell(Notice notice) { notice_ = std::move(notice); }
  /// Shows the next clue, which counts as a hint. After the last, repeats that one for free.
  void give_hint(std::span<const Clue> clues, std::size_t& shown);
  /// Empties the entry for another answer.
  void start_over();
  /// Takes a near miss as the answer.
  void declare(const Expression& answer);
  void end(Ending ending);

  /// The full hint for the current entry. Calling this does not count as a hint.
  const Hint& advice() const;

  bool is_over() const { return over_; }
  bool was_played() const { return acted_; }
  const Hand& hand() const { return hand_; }
  const Entry& entry() const { return entry_; }
  const Notice& notice() const { return notice_; }
  const RoundRecord& record() const { return record_; }
  const std::optional<Expression>& solution() const { return solution_; }
  RoundView view() const;

 private:
  /// The hints for one position, given a little at a time.
  struct Ladder {
    std::string position;
    std::optional<Hint> hint;
    std::size_t shown = 0;
  };

  Round(Hand hand, Input input, std::stop_token stop);
  Budget patience() const;

  std::optional<Error> assess_hand();
  std::optional<Ruling> build(const Action& action);
  std::optional<Ruling> judge(const std::string& answer);
  /// `answer` is the attempt as it was written.
  std::optional<Misstep> misstep_in(std::span<const Token> answer) const;
  void forget_attempt();
  void hint_from(const std::string& position);
  void climb(Ladder& ladder);
  Rules rules_for_hints() const;
  HintOptions hint_options() const;

  Hand hand_;
  std::stop_token stop_;
  Teaching teaching_;
  Entry entry_;
  RoundRecord record_;
  std::optional<Expression> solution_;
  Notice notice_;
  std::optional<Expression> attempt_;
  std::optional<Misstep> misstep_;
  bool acted_ = false;
  bool over_ = false;
  mutable Ladder ladder_;  // For the entry; `advice` fills it in when it is first needed.
  Ladder asked_ladder_;    // For a position that came as text.
};

/// How far a whole number is from the target.
std::int64_t distance_of(const Fraction& value, const Rules& rules);

}  // namespace make24
