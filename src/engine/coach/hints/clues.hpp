#pragma once

#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// One stage of a hint.
struct Clue {
  Message text;
  /// The numbers to light, each once: when merging, numbers now on the table; on the keypad, cards.
  std::vector<Fraction> numbers;
};

/// The rule that gives the step its sign. It is empty if no number in the step is negative.
Message rule_of_signs(const Step& step);

/// Names the solution's strategy and says what to aim for, but not how: "Make 3 × 8. Keep the 8,
/// and make 3 from the others." The solution has at least one step.
Clue idea_of(const Expression& solution, const Rules& rules);

}  // namespace make24
