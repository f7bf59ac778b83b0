#pragma once

#include <optional>
#include <vector>

#include "engine/expression/grammar.hpp"
#include "engine/expression/lexer.hpp"

namespace make24 {

/// An expression, and the other sides of its equation, if it has any.
struct Equation {
  Span span;
  std::vector<Token> tokens;  ///< The first side that is not a bare number.
  /// The other sides. They may have leading signs, since a result may be negative.
  std::vector<std::vector<Token>> others;
};

/// The strict parser: every symbol must belong to the equation. Spans point into the passage's
/// text.
Result<Equation> read_equation(const Passage& passage, Symbols symbols, bool allow_negation);

/// The number, if the symbols are nothing else: `24`, `-24` or `(-24)`.
std::optional<Fraction> bare_number(const Passage& passage, Symbols symbols);

/// The symbols without trailing full stops, commas and ticks.
Symbols without_ending(Symbols symbols);

}  // namespace make24
