#include "engine/expression/evaluator.hpp"

#include <utility>

#include "engine/text/short_list.hpp"

namespace make24 {
namespace {

enum class Priority : std::uint8_t { marker, close, sum, product, open };

/// A null token is the marker `;`, which is at the bottom of the operator stack and ends the input.
Priority priority(const Token* token) {
  if (token == nullptr) return Priority::marker;
  if (token->kind == Token::Kind::close) return Priority::close;
  if (token->kind == Token::Kind::open) return Priority::open;
  return is_additive(token->op) ? Priority::sum : Priority::product;
}

class Stacks {
 public:
  Stacks() { operators_.push_back(nullptr); }

  StackAction act_on(const Token* token) {
    if (token != nullptr && token->kind == Token::Kind::number) {
      operands_.push_back({Expression(token->value), token->span});
      if (token->negated) negate_top();
      return StackAction::push_number;
    }
    const Priority next = priority(token);
    const Priority top = priority(operators_.back());
    if (next == Priority::marker && top == Priority::marker) return StackAction::done;
    if (next == Priority::close && top == Priority::open) {
      pop_bracket(*token);
      return StackAction::pop_bracket;
    }
    if (next > top || top == Priority::open) {
      operators_.push_back(token);
      return StackAction::push_operator;
    }
    reduce();
    return StackAction::reduce;
  }

  Moment moment(StackAction action, std::size_t position) const {
    return {action,
            position,
            {operators_.data(), operators_.size()},
            {operands_.data(), operands_.size()}};
  }

  Evaluation result() && {
    return {std::move(operands_.back().expression), zero_divisor_.value_or(Span{})};
  }

 private:
  void negate_top() {
    auto& top = operands_.back().expression;
    if (top) top = Expression::combine(Expression(0), Operator::subtract, std::move(*top));
  }

  void pop_bracket(const Token& close) {
    const Token& open = *operators_.back();
    operators_.pop_back();
    operands_.back().span = {open.span.begin, close.span.end};
    if (open.negated) negate_top();
  }

  void reduce() {
    const Operator op = operators_.back()->op;
    operators_.pop_back();
    Operand right = std::move(operands_.back());
    operands_.pop_back();
    Operand& left = operands_.back();
    left.span.end = right.span.end;
    if (!left.expression || !right.expression) {
      left.expression.reset();
      return;
    }
    left.expression =
        Expression::combine(std::move(*left.expression), op, std::move(*right.expression));
    if (!left.expression && !zero_divisor_) zero_divisor_ = right.span;
  }

  ShortList<const Token*> operators_;
  ShortList<Operand> operands_;
  std::optional<Span> zero_divisor_;
};

}  // namespace

Evaluation evaluate(std::span<const Token> tokens,
                    const std::function<void(const Moment&)>& observe) {
  Stacks stacks;
  for (std::size_t position = 0;;) {
    const StackAction action =
        stacks.act_on(position < tokens.size() ? &tokens[position] : nullptr);
    if (observe) observe(stacks.moment(action, position));
    if (action == StackAction::done) return std::move(stacks).result();
    if (action != StackAction::reduce) ++position;  // After a reduction, the token is seen again.
  }
}

Result<Expression> read_expression(std::string_view text, const ReadOptions& options) {
  const auto tokens = read_tokens(text, options);
  if (!tokens) return std::unexpected(tokens.error());
  Evaluation evaluation = evaluate(*tokens);
  if (evaluation.expression) return std::move(*evaluation.expression);
  return std::unexpected(error_at(ErrorCode::division_by_zero, evaluation.zero_divisor, text));
}

}  // namespace make24
