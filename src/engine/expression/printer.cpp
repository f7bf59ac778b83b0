#include "engine/expression/printer.hpp"

#include <fmt/format.h>

#include <utility>

namespace make24 {
namespace {

enum class Side : std::uint8_t { left, right };

bool needs_brackets(const Expression& part, Operator outer, Side side) {
  if (part.is_number()) return false;
  if (is_additive(part.op()) != is_additive(outer)) return is_additive(part.op());
  return side == Side::right && (outer == Operator::subtract || outer == Operator::divide);
}

void append_tokens(const Expression& expression, bool bracketed, std::vector<Token>& tokens) {
  if (expression.is_number()) {
    tokens.push_back(Token::number(expression.value()));
    return;
  }
  const Operator op = expression.op();
  if (bracketed) tokens.push_back(Token::open());
  append_tokens(expression.left(), needs_brackets(expression.left(), op, Side::left), tokens);
  tokens.push_back(Token::of(op));
  append_tokens(expression.right(), needs_brackets(expression.right(), op, Side::right), tokens);
  if (bracketed) tokens.push_back(Token::close());
}

/// Brackets a fraction or a negative number, which would be ambiguous beside an operator.
void append_operand(const Fraction& number, Notation notation, std::string& text) {
  const bool is_bare = number.is_whole() && !number.is_negative();
  if (!is_bare) text += '(';
  append_number(number, notation, text);
  if (!is_bare) text += ')';
}

std::string print_operand(const Fraction& number, Notation notation) {
  std::string text;
  append_operand(number, notation, text);
  return text;
}

void append_text(const Expression& expression, bool bracketed, Notation notation,
                 std::string& text) {
  if (expression.is_number()) return append_operand(expression.value(), notation, text);
  const Operator op = expression.op();
  if (bracketed) text += '(';
  append_text(expression.left(), needs_brackets(expression.left(), op, Side::left), notation, text);
  if (notation == Notation::ascii) {
    text += std::to_underlying(op);
  } else {
    text.append(" ").append(print(op, notation)).append(" ");
  }
  append_text(expression.right(), needs_brackets(expression.right(), op, Side::right), notation,
              text);
  if (bracketed) text += ')';
}

}  // namespace

std::vector<Token> to_tokens(const Expression& expression) {
  std::vector<Token> tokens;
  append_tokens(expression, false, tokens);
  return tokens;
}

std::string print(Operator op, Notation notation) {
  if (notation == Notation::school) {
    if (op == Operator::subtract) return "−";
    if (op == Operator::multiply) return "×";
    if (op == Operator::divide) return "÷";
  }
  return {std::to_underlying(op)};
}

void append_number(const Fraction& number, Notation notation, std::string& text) {
  if (number.is_negative()) {
    text += print(Operator::subtract, notation);
    return append_number(-number, notation, text);
  }
  const auto append_digits = [&](std::int64_t whole) {
    // For the few digits of most numbers, this is quicker than appending them at once.
    const fmt::format_int digits(whole);
    for (const char digit : std::string_view(digits.data(), digits.size())) text += digit;
  };
  const auto words = number.words();
  if (!words) {
    text += number.to_string();
    return;
  }
  append_digits(words->numerator);
  if (words->denominator == 1) return;
  text += '/';
  append_digits(words->denominator);
}

std::string print(const Fraction& number, Notation notation) {
  std::string text;
  append_number(number, notation, text);
  return text;
}

std::string print(const Token& token, Notation notation) {
  const std::string sign = token.negated ? print(Operator::subtract, notation) : "";
  switch (token.kind) {
    case Token::Kind::number:
      return sign + print_operand(token.value, notation);
    case Token::Kind::op:
      return print(token.op, notation);
    case Token::Kind::open:
      return sign + '(';
    case Token::Kind::close:
      return ")";
  }
  std::unreachable();
}

std::string print(std::span<const Token> tokens, Notation notation) {
  std::string text;
  for (const Token& token : tokens) {
    const bool spaced = notation == Notation::school && token.kind == Token::Kind::op;
    if (spaced) text += ' ';
    text += print(token, notation);
    if (spaced) text += ' ';
  }
  return text;
}

std::string print(const Expression& expression, Notation notation) {
  std::string text;
  append_text(expression, false, notation, text);
  return text;
}

void append_step(const Step& step, Notation notation, std::string& text) {
  append_operand(step.left, notation, text);
  text.append(" ").append(print(step.op, notation)).append(" ");
  append_operand(step.right, notation, text);
  text += " = ";
  append_number(step.value, notation, text);
}

std::string print(const Step& step, Notation notation) {
  std::string text;
  append_step(step, notation, text);
  return text;
}

std::string print_fully_bracketed(const Expression& expression) {
  if (expression.is_number()) return print_operand(expression.value(), Notation::ascii);
  return fmt::format("({}{}{})", print_fully_bracketed(expression.left()),
                     std::to_underlying(expression.op()),
                     print_fully_bracketed(expression.right()));
}

}  // namespace make24
