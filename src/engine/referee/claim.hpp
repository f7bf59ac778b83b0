#pragma once

#include "engine/expression/lexer.hpp"

namespace make24 {

/// Whether the whole sentence says, in one of the vocabulary's patterns, that the hand has no
/// solution.
bool is_claim(const Passage& passage, Symbols sentence, const Puzzle& puzzle);

}  // namespace make24
