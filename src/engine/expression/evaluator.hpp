#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/grammar.hpp"
#include "engine/expression/token.hpp"
#include "make24/explain.hpp"

namespace make24 {

/// A value on the operand stack, with the text that it came from.
struct Operand {
  std::optional<Expression> expression;  ///< Empty if it depends on a division by zero.
  Span span;
};

/// The evaluator just after one action.
struct Moment {
  StackAction action;
  std::size_t position;                     ///< The current token's index, or the count at the end.
  std::span<const Token* const> operators;  ///< Bottom first; the marker `;` is a null pointer.
  std::span<const Operand> operands;
};

struct Evaluation {
  std::optional<Expression> expression;  ///< Empty if something was divided by zero.
  Span zero_divisor;                     ///< The first divisor that was zero, if any.
};

/// The product's one evaluator: operator precedence with two stacks. The tokens must be well
/// formed. It carries on past a division by zero, so that an observer sees every other step.
Evaluation evaluate(std::span<const Token> tokens,
                    const std::function<void(const Moment&)>& observe = {});

Result<Expression> read_expression(std::string_view text, const ReadOptions& options = {});

}  // namespace make24
