#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/expression/token.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

struct ReadOptions {
  Faces faces = Faces::eleven_to_thirteen;
  bool allow_negation = false;
};

/// Reads an expression in any notation into well-formed tokens, with implied multiplication
/// written out. Of an equation it reads the first side that is not a bare number. Any number may
/// be a negative card. A fault of syntax is reported before a forbidden operation, wherever each
/// stands.
Result<std::vector<Token>> read_tokens(std::string_view text, const ReadOptions& options = {});

/// Whether the text was arithmetic, but of a kind that is not allowed.
constexpr bool is_a_broken_rule(ErrorCode code) {
  return code == ErrorCode::forbidden_operation || code == ErrorCode::leading_sign;
}

/// The fault of an answer that is longer than `max_expression_bytes`.
std::optional<Error> find_excess(Span answer);

/// An error whose detail is the part of `text` at fault.
Error error_at(ErrorCode code, Span span, std::string_view text);

}  // namespace make24
