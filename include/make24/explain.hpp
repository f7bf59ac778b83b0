#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"

namespace make24 {

/// One move of the two-stack evaluator.
enum class StackAction : std::uint8_t { push_number, push_operator, reduce, pop_bracket, done };

/// Both stacks, bottom first, just after an action.
struct TraceRow {
  StackAction action = StackAction::done;
  std::string token;  ///< The token being looked at; `;` is the end.
  Span span;          ///< Where that token stands in the expression.
  std::vector<std::string> operators;
  std::vector<std::string> operands;
};

/// Evaluates an expression and records each action. The rules say what J, Q and K count.
Result<std::vector<TraceRow>> explain(std::string_view expression, const Rules& rules = {});

/// The action's fixed name, like `push_number`.
std::string_view name(StackAction action);

}  // namespace make24
