#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/coach/hints/clues.hpp"
#include "engine/coach/strategies/strategy.hpp"
#include "engine/coach/strategies/way_by.hpp"
#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"
#include "engine/text/message.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// Help from where the player stands.
struct Hint {
  /// Whether the target can be reached from the present position.
  Outcome outcome = Outcome::gave_up;
  /// If not: the merges to undo or the keys to take back; 0 if the hand itself is impossible.
  std::size_t go_back = 0;
  /// The step to make next, if the target can be reached and a step is left.
  std::optional<Step> next;
  /// For an entry that can reach the target: all the keys that finish it.
  std::vector<Token> keys;
  /// To reveal one at a time, each giving more away: the strategy, the numbers to start with, the
  /// step. At a dead end, how far to go back comes first, and then what to do there. Never empty.
  std::vector<Clue> clues;
  /// The strategy of the solution that the clues lead to.
  std::optional<Strategy> strategy;
  /// The entry reaches the target once brackets are put round it; `keys` follow those.
  bool needs_brackets = false;
};

struct HintOptions {
  /// Skips the clue that a solution exists. For games, where each clue is counted.
  bool known_solvable = false;
  /// Clues lead to a solution with this strategy while one is still possible.
  std::optional<Strategy> preferred;
  SolutionTest suits;  ///< What such a solution must have besides.
  /// Countdown: the real target, if it can't be made and the rules hold the nearest value instead.
  std::optional<std::int64_t> unreachable_target;
};

/// `tables` holds the numbers on the table at the deal and after merges; at least the first.
Hint hint_for_merges(std::span<const std::vector<Fraction>> tables, const Rules& rules,
                     const Budget& budget = {}, const HintOptions& options = {});

/// `entered` holds the keys pressed so far, which the keypad allowed. The target can be reached if
/// some further keys make it under the rules.
Hint hint_for_entry(const Puzzle& puzzle, std::span<const Token> entered, const Budget& budget = {},
                    const HintOptions& options = {});

/// Where a wrong answer went astray.
struct Misstep {
  std::size_t step = 0;  ///< The place of the first step after which the target was out of reach.
  Message text;          ///< Says so to a child, and does not give a solution away.
};

/// `steps` are a player's own, in order. Returns nullopt if none of them lost the target, the hand
/// has no solution, a step takes a number that is not on the table, or the budget runs out.
std::optional<Misstep> find_misstep(const Puzzle& puzzle, std::span<const Step> steps,
                                    const Budget& budget = {});

/// For a wrong answer that more brackets would make right: the first of its `steps` that the
/// right answer does not have.
std::optional<Misstep> find_missing_brackets(std::span<const Token> answer,
                                             std::span<const Step> steps, const Rules& rules);

}  // namespace make24
