#pragma once

#include <vector>

#include "engine/referee/calculations.hpp"
#include "engine/referee/referee.hpp"

namespace make24 {

/// One whole answer: an expression, a run of steps, or a claim.
struct WholeAnswer {
  Span span;
  Ruling ruling;                   ///< With spans into the passage's text, but without the text.
  std::vector<Calculation> steps;  ///< Of one in steps: those up to the first that is not legal.
};

/// Groups expressions and steps into whole answers, and rules on each.
std::vector<WholeAnswer> rule_on_parts(const Puzzle& puzzle, const Passage& passage,
                                       Calculations parts, bool allow_negation);

}  // namespace make24
