#include "play/game/working.hpp"

#include "engine/expression/printer.hpp"

namespace make24 {
namespace {

void append(const Expression& part, bool bracketed, std::vector<Token>& tokens) {
  if (part.is_number()) return tokens.push_back(Token::number(part.value()));
  const auto is_sum = [](const Expression& side) {
    return !side.is_number() && is_additive(side.op());
  };
  if (bracketed) tokens.push_back(Token::open());
  append(part.left(), !is_sum(part) && is_sum(part.left()), tokens);
  tokens.push_back(Token::of(part.op()));
  append(part.right(), !is_sum(part) || is_sum(part.right()), tokens);
  if (bracketed) tokens.push_back(Token::close());
}

}  // namespace

std::vector<Token> as_worked(const Expression& expression) {
  std::vector<Token> tokens;
  append(expression, false, tokens);
  return tokens;
}

std::string as_shown(const Expression& answer) {
  return print(as_worked(answer), Notation::school);
}

}  // namespace make24
