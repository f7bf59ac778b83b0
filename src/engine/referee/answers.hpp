#pragma once

#include <vector>

#include "engine/referee/calculations.hpp"
#include "engine/referee/referee.hpp"

namespace make24 {

/// One whole answer: an expression, a run of steps, or a claim.
struct WholeAnswer {
  Span span;
  Ruling ruling;                   ///< Its spans are into the passage; the text is not yet quoted.
  std::vector<Calculation> steps;  ///< For an answer in steps: up to the first illegal one.
};

/// Groups expressions and steps into whole answers, and rules on each.
std::vector<WholeAnswer> rule_on_parts(const Puzzle& puzzle, const Passage& passage,
                                       Calculations parts, bool allow_negation);

}  // namespace make24
