#pragma once

#include <vector>

#include "engine/referee/calculations.hpp"
#include "make24/check.hpp"

namespace make24 {

/// What a writer puts forward as the answer. With neither parts nor a claim, it is no answer.
struct OfferedAnswer {
  Span span;
  std::vector<Calculation> parts;  ///< Expressions and steps, all of which are judged.
  bool claims = false;             ///< It says that there is no solution.
  FoundIn found_in = FoundIn::text;
};

/// Reads symbols that should hold only an answer: an expression, steps, several of these, or a
/// claim. Anything else is returned as a single part, so that the parser reports the fault.
OfferedAnswer read_whole(const Passage& passage, Symbols symbols, const Puzzle& puzzle);

/// Whether the symbols hold a sign between numbers, or a card that may be an answer by itself.
bool holds_arithmetic(const Passage& passage, Symbols symbols, const Puzzle& puzzle);

}  // namespace make24
