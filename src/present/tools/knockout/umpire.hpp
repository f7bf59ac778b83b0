#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "present/tools/knockout/knockout_form.hpp"
#include "school/knockout/bracket.hpp"

namespace make24 {

/// A knockout with its bracket, which carries out the teacher's orders.
class Umpire {
 public:
  static Reply<Umpire> of(Knockout knockout);

  void obey(const KnockoutRequest& request);

  const Knockout& knockout() const { return knockout_; }
  const Bracket& bracket() const { return bracket_; }
  const TieRules& rules() const { return rules_; }
  Level level_of(std::size_t tie) const;
  /// Names a ready tie and its two players, so that a duel's report fits no other.
  std::string key_of(std::size_t tie) const;
  /// The hand of the tie that is being called.
  Puzzle hand() const;
  std::optional<std::size_t> called_winner() const;

 private:
  Umpire(Knockout knockout, TieRules rules);

  /// Drops the outcomes that no longer fit, as after one that they rested on was taken back.
  void rebuild();
  void obey_while_called(CalledTie& called, const KnockoutRequest& request);
  void take_report(const std::vector<FormValue>& report);
  void deal(std::size_t tie);

  Knockout knockout_;
  TieRules rules_;
  Bracket bracket_;
};

}  // namespace make24
