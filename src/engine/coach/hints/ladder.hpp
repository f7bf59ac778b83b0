#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engine/coach/hints/hint.hpp"
#include "engine/positions/next_steps.hpp"

namespace make24 {

// What hints for merges and for the keypad share.

Hint hint_gave_up();
Hint hint_no_solution(const Rules& rules);

/// The steps that hints lead along after the steps `made`: by the preferred strategy if that is
/// still possible, and else the easiest. Returns nullopt if the target is out of reach.
Result<std::optional<std::vector<Step>>> way_to_teach(const Position& dealt,
                                                      std::span<const Step> made,
                                                      const Rules& rules, const Budget& budget,
                                                      const HintOptions& options);

/// Adds a first clue for a position that can still be won: that the hand has a solution, or that
/// the moves so far are good.
void reassure(std::vector<Clue>& clues, bool has_moved, const Rules& rules,
              const HintOptions& options);

/// If the clues lead to the nearest value instead of the target, says so first.
Hint with_aim(Hint hint, const Rules& rules, const HintOptions& options);

Message out_of_reach(const Rules& rules);

/// The clue that follows the advice to go back.
Clue after_going_back(const Clue& clue);

}  // namespace make24
