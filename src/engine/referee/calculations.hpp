#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/expression/lexer.hpp"

namespace make24 {

/// An expression or equation found in free text. It has not been parsed, and may be ill formed.
struct Calculation {
  Symbols symbols;
  bool is_equation = false;
  bool is_whole = false;     ///< It has numbers enough to be an answer by itself.
  bool has_surplus = false;  ///< It has more numbers than the hand.
  bool says_target = false;  ///< One of its sides is the bare target.
  bool in_brackets = false;  ///< It is inside a remark in brackets.

  /// A piece such as `8/3` or `1-13` is neither an answer nor a step.
  bool is_piece() const { return !is_whole && !is_equation; }
  bool is_step() const { return !is_whole && is_equation; }
  const Symbol* begin() const { return symbols.data(); }
  const Symbol* end() const { return symbols.data() + symbols.size(); }
};

using Calculations = std::span<const Calculation>;

/// The arithmetic among the symbols, in linear time. Bare numbers are prose.
std::vector<Calculation> find_calculations(const Passage& passage, Symbols symbols,
                                           const Puzzle& puzzle);

/// The calculations in `all` that start within `symbols`.
Calculations starting_in(Symbols symbols, Calculations all);

}  // namespace make24
