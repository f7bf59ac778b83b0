#include "play/game/keypad.hpp"

#include <algorithm>
#include <utility>

#include "engine/expression/equation.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {

namespace {

using Kind = Action::Kind;

/// The number at the start of `rest`, if there is one, and how many symbols the next key takes.
std::pair<std::optional<Fraction>, std::size_t> leading_number(const Passage& passage, Symbols rest,
                                                               std::span<const Token> entered) {
  const bool may_be_bare = entered.empty() || entered.back().kind == Token::Kind::open;
  for (const std::size_t size : {4, 2, 1}) {
    if (size > rest.size() || (size == 2 && !may_be_bare)) continue;
    if (auto number = bare_number(passage, rest.first(size))) return {std::move(number), size};
  }
  return {std::nullopt, 1};
}

}  // namespace

bool Keypad::allows(const Action& key) const {
  switch (key.kind) {
    case Kind::card:
      return operand_due() && key.index < puzzle_.cards.size() && !is_used(key.index);
    case Kind::open:
      return operand_due() && unused_cards() >= 2 &&
             open_brackets() < most_open_brackets(puzzle_.cards.size());
    case Kind::wrap:
      return !operand_due() && open_brackets() == 0 && unused_cards() > 0 && has_a_bare_sign();
    case Kind::op:
      return !operand_due() && unused_cards() > 0 && key.index < every_operator.size() &&
             make24::allows(puzzle_.rules, key.op());
    case Kind::close:
      return !operand_due() && open_brackets() > 0;
    case Kind::done:
      return !operand_due() && open_brackets() == 0 &&
             uses_enough_cards(used_.size(), puzzle_.cards.size(), puzzle_.rules);
    case Kind::backspace:
    case Kind::clear:
      return !tokens_.empty();
    default:
      return false;
  }
}

void Keypad::press(const Action& key) {
  if (key.kind == Kind::card) {
    tokens_.push_back(Token::number(puzzle_.cards[key.index]));
    used_.push_back(key.index);
  } else if (key.kind == Kind::op) {
    tokens_.push_back(Token::of(key.op()));
  } else if (key.kind == Kind::open) {
    tokens_.push_back(Token::open());
  } else if (key.kind == Kind::close) {
    tokens_.push_back(Token::close());
  } else if (key.kind == Kind::wrap) {
    tokens_.insert(tokens_.begin(), Token::open());
    tokens_.push_back(Token::close());
  } else if (key.kind == Kind::backspace) {
    if (tokens_.back().kind == Token::Kind::number) used_.pop_back();
    tokens_.pop_back();
  } else if (key.kind == Kind::clear) {
    *this = Keypad(puzzle_);
  }
}

std::optional<Keypad> Keypad::written(std::string_view text) const {
  if (text.size() > max_expression_bytes) return std::nullopt;
  Keypad keypad(puzzle_);
  Passage passage{text, puzzle_.rules.faces};
  passage.read({0, text.size()});
  std::vector<Symbol::Form> open;
  for (Symbols rest = passage.symbols; !rest.empty();) {
    const Symbol& symbol = rest.front();
    const auto [number, size] = leading_number(passage, rest, keypad.tokens_);
    rest = rest.subspan(size);
    Action key = Action::of(symbol.op);
    if (number) {
      key = Action::card(0);
      while (key.index < puzzle_.cards.size() &&
             (keypad.is_used(key.index) || *number != puzzle_.cards[key.index])) {
        ++key.index;
      }
    } else if (symbol.kind == Symbol::Kind::open) {
      key.kind = Kind::open;
      open.push_back(symbol.form);
    } else if (symbol.kind == Symbol::Kind::close && !open.empty() && open.back() == symbol.form) {
      key.kind = Kind::close;
      open.pop_back();
    } else if (symbol.kind != Symbol::Kind::op) {
      return std::nullopt;
    }
    if (!keypad.allows(key)) return std::nullopt;
    keypad.press(key);
  }
  return keypad;
}

bool Keypad::is_used(std::size_t card) const { return std::ranges::count(used_, card) > 0; }

bool Keypad::operand_due() const {
  return tokens_.empty() || tokens_.back().kind == Token::Kind::op ||
         tokens_.back().kind == Token::Kind::open;
}

bool Keypad::has_a_bare_sign() const {
  int depth = 0;
  return std::ranges::any_of(tokens_, [&](const Token& token) {
    if (token.kind == Token::Kind::open) ++depth;
    if (token.kind == Token::Kind::close) --depth;
    return token.kind == Token::Kind::op && depth == 0;
  });
}

std::size_t Keypad::open_brackets() const {
  return std::ranges::count(tokens_, Token::Kind::open, &Token::kind) -
         std::ranges::count(tokens_, Token::Kind::close, &Token::kind);
}

}  // namespace make24
