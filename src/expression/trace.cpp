#include "expression/trace.hpp"

#include <array>
#include <utility>

#include "expression/evaluator.hpp"
#include "expression/printer.hpp"

namespace make24 {
namespace {

std::string sign_of(const Token* token) {
  if (token == nullptr) return ";";
  return token->kind == Token::Kind::number ? token->value.to_string()
                                            : print(*token, Notation::ascii);
}

TraceFrame frame_of(const Moment& moment, std::span<const Token> tokens) {
  const Token* token = moment.position < tokens.size() ? &tokens[moment.position] : nullptr;
  const std::size_t end = tokens.back().span.end;
  TraceFrame frame{{moment.action, sign_of(token), token != nullptr ? token->span : Span{end, end}},
                   moment.position};
  for (const Token* op : moment.operators) frame.row.operators.push_back(sign_of(op));
  for (const Operand& operand : moment.operands) {
    frame.row.operands.push_back(operand.expression->value().to_string());
  }
  if (moment.action == StackAction::reduce) {
    const Expression& top = *moment.operands.back().expression;
    frame.step = Step{top.left().value(), top.op(), top.right().value(), top.value()};
  }
  return frame;
}

}  // namespace

std::vector<TraceFrame> trace(std::span<const Token> tokens) {
  std::vector<TraceFrame> frames;
  bool defined = true;
  evaluate(tokens, [&](const Moment& moment) {
    defined = defined && (moment.operands.empty() || moment.operands.back().expression);
    if (defined) frames.push_back(frame_of(moment, tokens));
  });
  return frames;
}

Message narrate(const TraceFrame& frame) {
  const std::string& token = frame.row.token;
  switch (frame.row.action) {
    case StackAction::push_number:
      return message("Put {} on the numbers.", "把 {} 放进数字栈。", token);
    case StackAction::push_operator:
      if (token == "(") return message("A bracket opens, and waits.", "左括号入栈，先等着。");
      return message("{} waits for its second number.", "{} 入栈，等它的第二个数。",
                     print(static_cast<Operator>(token.front()), Notation::school));
    case StackAction::reduce:
      return message("Work out {}.", "算出 {}。", print(*frame.step, Notation::school));
    case StackAction::pop_bracket:
      return message("The brackets meet, and go.", "左右括号相遇，一起去掉。");
    case StackAction::done:
      return message("Nothing is waiting. It comes to {}.", "全部算完，结果是 {}。",
                     frame.row.operands.back());
  }
  std::unreachable();
}

Result<std::vector<TraceRow>> explain(std::string_view expression, const Rules& rules) {
  const ReadOptions options{.faces = rules.faces};
  if (const auto valid = read_expression(expression, options); !valid) {
    return std::unexpected(valid.error());
  }
  std::vector<TraceRow> rows;
  for (TraceFrame& frame : trace(*read_tokens(expression, options))) {
    rows.push_back(std::move(frame.row));
  }
  return rows;
}

std::string_view name(StackAction action) {
  constexpr std::array names{"push_number", "push_operator", "reduce", "pop_bracket", "done"};
  return names.at(std::to_underlying(action));
}

}  // namespace make24
