#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coach/difficulty.hpp"
#include "game/entry.hpp"
#include "game/record.hpp"
#include "referee/referee.hpp"

namespace make24 {

/// Cards about to be played.
struct Hand {
  std::vector<Card> cards;
  Origin origin = Origin::dealt;
};

/// One hand in play. It judges answers and keeps the facts; the mode decides when it ends.
class Round {
 public:
  static Result<Round> start(const Hand& hand, const Rules& rules, Input input);

  bool allows(const Action& action) const;
  /// Builds, judges or hints; the action must be allowed. Returns the ruling if it gave an answer
  /// that counts, which a slip of the pen or the same wrong answer again does not.
  std::optional<Ruling> apply(const Action& action);

  void pass_time(Duration time);
  void tell(Notice notice) { notice_ = std::move(notice); }
  /// Counts a hint that the mode made up itself.
  void give_hint(Message text);
  /// Empties the entry for another answer.
  void start_over();
  void end(Ending ending);

  bool is_over() const { return over_; }
  bool was_played() const { return acted_; }
  Input input() const { return entry_.input(); }
  const RoundRecord& record() const { return record_; }
  const std::optional<Expression>& solution() const { return solution_; }
  void show(View& view) const;

 private:
  Round(const Hand& hand, const Puzzle& puzzle, Input input, Assessment assessment);

  std::optional<Ruling> build(const Action& action);
  std::optional<Ruling> judge(const std::string& answer);
  void hint(const std::vector<Fraction>& table);

  std::vector<Card> cards_;
  Entry entry_;
  RoundRecord record_;
  std::optional<Expression> solution_;
  Notice notice_;
  std::vector<Token> attempt_;
  bool acted_ = false;
  bool over_ = false;

  // The hints for one position, given a little at a time.
  std::string hinted_position_;
  std::vector<Message> hints_;
  std::size_t hints_shown_ = 0;
};

}  // namespace make24
