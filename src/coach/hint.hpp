#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "expression/expression.hpp"
#include "expression/token.hpp"
#include "make24/solve.hpp"
#include "text/message.hpp"

namespace make24 {

/// Help from where the player stands.
struct Hint {
  /// Whether the target can be reached from the present position.
  Outcome outcome = Outcome::gave_up;
  /// If not: the merges to undo or the keys to take back; 0 if the hand itself is impossible.
  std::size_t go_back = 0;
  /// The step to make next, if the target can be reached and a step is left.
  std::optional<Step> next;
  /// To reveal one at a time, each giving more away: whether the target can be reached, or how far
  /// to go back; the idea; the next step. Never empty.
  std::vector<Message> messages;
  /// For an entry that can reach the target: all the keys that finish it.
  std::vector<Token> keys;
};

/// `tables` holds the numbers on the table at the deal and after each merge; at least the first.
Hint hint_for_merges(std::span<const std::vector<Fraction>> tables, const Rules& rules,
                     const Budget& budget = {});

/// `entered` holds the keys pressed so far, which the keypad allowed. The target can be reached if
/// some further keys make it under the rules.
Hint hint_for_entry(const Puzzle& puzzle, std::span<const Token> entered,
                    const Budget& budget = {});

}  // namespace make24
