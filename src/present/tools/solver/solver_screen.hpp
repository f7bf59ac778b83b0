#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/protocol/rules_form.hpp"
#include "present/table/table_screen.hpp"

// The verdict, the list and the targets are asked for apart, so that the quickest shows first.
namespace make24 {

/// A hand as it was typed, perhaps with `= 36` after it, and the form's values.
struct SolverHand {
  std::string cards;
  std::vector<FormValue> rules;
  MAKE24_FIELDS(SolverHand, cards, rules)
};

struct SolverExample {
  Message title;
  SolverHand hand;
  MAKE24_FIELDS(SolverExample, title, hand)
};

/// The reply to "solver.form".
struct SolverForm {
  std::vector<FormField> fields;  ///< With the classic rules.
  std::vector<SolverExample> examples;
  MAKE24_FIELDS(SolverForm, fields, examples)
};

struct SolverWorking {
  WorkingScreen shown;     ///< A solution's note is its strategy.
  std::string expression;  ///< For "solver.explain".
  MAKE24_FIELDS(SolverWorking, shown, expression)
};

/// The reply to "solver.solve".
struct SolverScreen {
  SolverHand hand;  ///< Written plainly, with the rules that differ from the classic ones.
  std::vector<std::string> pictures;
  Message rules;  ///< What differs from the classic game.
  bool solvable = false;
  Message verdict;
  Message level;  ///< Empty unless solvable, as is the difficulty.
  Message difficulty;
  /// The easiest solution, or else the way to the nearest value.
  std::optional<SolverWorking> working;
  std::string play_link;  ///< Empty if the game can't take the hand.
  /// The list and the targets take no time, so they need not wait to be asked for.
  bool is_quick = false;
  MAKE24_FIELDS(SolverScreen, hand, pictures, rules, solvable, verdict, level, difficulty, working,
                play_link, is_quick)
};

/// The reply to "solver.list".
struct SolverList {
  Message heading;
  std::vector<SolverWorking> solutions;  ///< Simplest first.
  MAKE24_FIELDS(SolverList, heading, solutions)
};

/// "solver.reach": a hundred targets.
struct SolverReachRequest {
  SolverHand hand;
  std::optional<std::int64_t> around;  ///< One of them; by default the hand's own target.
  MAKE24_FIELDS(SolverReachRequest, hand, around)
};

struct SolverTarget {
  std::int64_t value = 0;
  bool reachable = false;
  bool chosen = false;
  MAKE24_FIELDS(SolverTarget, value, reachable, chosen)
};

struct SolverReach {
  Message summary;
  std::vector<SolverTarget> targets;
  std::optional<std::int64_t> lower;  ///< What to send as `around` for the neighbouring hundreds.
  std::optional<std::int64_t> higher;
  MAKE24_FIELDS(SolverReach, summary, targets, lower, higher)
};

/// "solver.explain", which gives a `StacksScreen`.
struct SolverExplain {
  std::string expression;
  MAKE24_FIELDS(SolverExplain, expression)
};

}  // namespace make24
