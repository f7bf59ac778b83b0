#pragma once

#include <cstdint>

#include "engine/expression/expression.hpp"
#include "make24/error.hpp"

namespace make24 {

/// One piece of an expression in the one notation that the evaluator knows.
struct Token {
  enum class Kind : std::uint8_t { number, op, open, close };

  Kind kind = Kind::number;
  Operator op = Operator::add;
  bool negated = false;   ///< A number or an opening bracket that follows a leading minus.
  bool is_slash = false;  ///< Written as `/`, so it may be a fraction bar, unlike `÷`.
  Fraction value;
  Span span;

  static Token number(Fraction value) { return {.value = std::move(value)}; }
  static Token of(Operator op) { return {.kind = Kind::op, .op = op}; }
  static Token open() { return {.kind = Kind::open}; }
  static Token close() { return {.kind = Kind::close}; }
};

}  // namespace make24
