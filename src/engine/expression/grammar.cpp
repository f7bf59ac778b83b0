#include "engine/expression/grammar.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/expression/equation.hpp"
#include "engine/text/short_list.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;

bool is_minus(const Symbol& symbol) {
  return symbol.kind == Kind::op && symbol.op == Operator::subtract;
}

/// Whether the side is a single number, perhaps in brackets or after a minus.
bool is_bare_number(Symbols side) {
  const auto is_bracket = [](const Symbol& symbol) {
    return symbol.kind == Kind::open || symbol.kind == Kind::close;
  };
  side = {std::ranges::find_if_not(side, is_bracket), side.end()};
  if (!side.empty() && is_minus(side.front())) side = side.subspan(1);
  return std::ranges::count_if(side, std::not_fn(is_bracket)) == 1 &&
         std::ranges::find_if_not(side, is_bracket)->kind == Kind::number;
}

Symbols take_side(Symbols& rest) {
  const Symbols side(rest.begin(), std::ranges::find(rest, Kind::equals, &Symbol::kind));
  rest = rest.subspan(std::min(side.size() + 1, rest.size()));
  return side;
}

Symbols side_to_judge(Symbols rest) {
  if (std::ranges::count(rest, Kind::equals, &Symbol::kind) == 0) return rest;
  Symbols first_number;
  while (!rest.empty()) {
    const Symbols side = take_side(rest);
    if (!side.empty() && !is_bare_number(side)) return side;
    if (first_number.empty()) first_number = side;
  }
  return first_number;
}

/// Checks the syntax with a state machine: whether an operand is due, and which brackets are open.
class Grammar {
 public:
  Grammar(const Passage& passage, bool allow_negation)
      : passage_(passage), allow_negation_(allow_negation) {}

  Result<std::vector<Token>> read(Symbols symbols) && {
    symbols_ = symbols;
    tokens_.reserve(symbols.size());
    for (const Symbol& symbol : symbols) {
      if (const auto fault = accept(symbol)) return fail(*fault, symbol.span);
      previous_ = &symbol;
    }
    const std::size_t end = symbols.back().span.end;
    if (operand_due_) return fail(ErrorCode::missing_number, {end, end});
    if (!open_.empty()) return fail(ErrorCode::unclosed_bracket, open_.back().symbol->span);
    if (broken_rule_) return std::unexpected(std::move(*broken_rule_));
    return std::move(tokens_);
  }

 private:
  using Fault = std::optional<ErrorCode>;

  struct OpenBracket {
    const Symbol* symbol;
    bool after_division;
  };

  std::unexpected<Error> fail(ErrorCode code, Span span) const {
    return std::unexpected(error_at(code, span, passage_.text));
  }

  void note_broken_rule(ErrorCode code, Span span) {
    if (!broken_rule_) broken_rule_ = error_at(code, span, passage_.text);
  }

  /// Built in place, which is faster than a copy.
  Token& add(Token::Kind kind, Span span) {
    Token& token = tokens_.emplace_back();
    token.kind = kind;
    token.span = span;
    return token;
  }

  Fault accept(const Symbol& symbol) {
    switch (symbol.kind) {
      case Kind::number:
      case Kind::open:
        return accept_operand(symbol);
      case Kind::op:
        return operand_due_ ? accept_sign(symbol) : accept_operator(symbol);
      case Kind::close:
        return accept_close(symbol);
      case Kind::forbidden_prefix:
        note_broken_rule(ErrorCode::forbidden_operation, symbol.span);
        operand_due_ = true;
        return std::nullopt;
      case Kind::forbidden_infix:
      case Kind::forbidden_postfix:
        if (operand_due_) return ErrorCode::missing_number;
        note_broken_rule(ErrorCode::forbidden_operation, symbol.span);
        operand_due_ = symbol.kind == Kind::forbidden_infix;
        return std::nullopt;
      default:
        return ErrorCode::unknown_symbol;
    }
  }

  Fault accept_operand(const Symbol& symbol) {
    if (!operand_due_) {
      if (const auto fault = imply_multiplication(symbol)) return fault;
    }
    const bool is_open = symbol.kind == Kind::open;
    Token& token = add(is_open ? Token::Kind::open : Token::Kind::number, symbol.span);
    token.negated = std::exchange(negated_, false);
    if (is_open) {
      open_.push_back({&symbol, std::exchange(after_division_, false)});
    } else {
      token.value = passage_.value_of(symbol);
      if (std::exchange(has_own_sign_, false)) {
        token.span.begin = previous_->span.begin;
        if (is_minus(*previous_)) token.value = -token.value;
      }
    }
    operand_due_ = is_open;
    return std::nullopt;
  }

  Fault imply_multiplication(const Symbol& next) {
    // A number beside a LaTeX fraction has no bracket between them, and may be a mixed number.
    const auto is_bracket = [](const Symbol& symbol) {
      return symbol.kind != Kind::number && symbol.form != Symbol::Form::fraction;
    };
    const bool has_number = previous_->kind == Kind::number || next.kind == Kind::number;
    if (has_number && !is_bracket(*previous_) && !is_bracket(next)) {
      return ErrorCode::missing_operator;
    }
    if (after_division_) return ErrorCode::ambiguous;
    return accept_operator({.op = Operator::multiply, .span = {next.span.begin, next.span.begin}});
  }

  Fault accept_operator(const Symbol& sign) {
    Token& token = add(Token::Kind::op, sign.span);
    token.op = sign.op;
    token.is_slash = sign.form == Symbol::Form::slash;
    after_division_ = sign.op == Operator::divide;
    operand_due_ = true;
    return std::nullopt;
  }

  Fault accept_sign(const Symbol& symbol) {
    if (!is_additive(symbol.op)) return ErrorCode::missing_number;
    const Symbol* const next = &symbol == &symbols_.back() ? nullptr : &symbol + 1;
    if (next != nullptr && next->kind == Kind::number && is_part_of_card(symbol, *next)) {
      has_own_sign_ = true;
      // `4*-3` needs brackets. Quoting the whole card lets the message say so.
      if (!allow_negation_ && previous_ != nullptr && previous_->kind != Kind::open) {
        note_broken_rule(ErrorCode::leading_sign, {symbol.span.begin, next->span.end});
      }
      return std::nullopt;
    }
    if (!allow_negation_) note_broken_rule(ErrorCode::leading_sign, symbol.span);
    negated_ ^= symbol.op == Operator::subtract;
    return std::nullopt;
  }

  /// In a hand with negative cards, a number may show its sign. Where numbers may also be negated,
  /// a minus belongs to the number only as often as the hand has that negative card.
  bool is_part_of_card(const Symbol& sign, const Symbol& number) const {
    if (passage_.cards.empty()) return true;
    if (std::ranges::min(passage_.cards) >= 0) return false;
    if (!allow_negation_ || !is_minus(sign)) return true;
    const std::int64_t card = -std::max(number.whole, 0);
    return card < 0 && std::ranges::count(tokens_, Fraction(card), &Token::value) <
                           std::ranges::count(passage_.cards, card);
  }

  Fault accept_close(const Symbol& symbol) {
    if (open_.empty()) return ErrorCode::unopened_bracket;
    if (operand_due_) return ErrorCode::missing_number;
    if (open_.back().symbol->form != symbol.form) return ErrorCode::mismatched_bracket;
    after_division_ = open_.back().after_division;
    open_.pop_back();
    if (Token& before = tokens_.end()[-std::min<std::ptrdiff_t>(2, std::ssize(tokens_))];
        before.kind == Token::Kind::open && tokens_.back().value.is_negative() &&
        !tokens_.back().negated) {
      // The brackets of `(-3)` are part of the card.
      before.kind = Token::Kind::number;
      before.value = std::move(tokens_.back().value);
      before.span.end = symbol.span.end;
      tokens_.pop_back();
    } else {
      add(Token::Kind::close, symbol.span);
    }
    return std::nullopt;
  }

  const Passage& passage_;
  bool allow_negation_;
  Symbols symbols_;
  std::vector<Token> tokens_;
  ShortList<OpenBracket> open_;
  const Symbol* previous_ = nullptr;
  std::optional<Error> broken_rule_;
  bool operand_due_ = true;
  bool after_division_ = false;  // The last operator inside the innermost bracket was a division.
  bool negated_ = false;
  bool has_own_sign_ = false;  // The previous symbol is the sign of the number that follows.
};

}  // namespace

Error error_at(ErrorCode code, Span span, std::string_view text) {
  return {code, span, std::string(text_at(text, span))};
}

Result<Equation> read_equation(const Passage& passage, Symbols symbols, bool allow_negation) {
  const Symbols judged = side_to_judge(symbols);
  if (judged.empty()) return std::unexpected(Error{ErrorCode::empty});
  Equation equation{span_of(symbols)};
  if (auto fault = find_excess(equation.span)) return std::unexpected(std::move(*fault));

  std::optional<Error> broken_rule;
  while (!symbols.empty()) {
    const Symbols side = take_side(symbols);
    if (side.empty()) continue;
    const bool is_judged = side.data() == judged.data();
    auto tokens = Grammar(passage, allow_negation || !is_judged).read(side);
    if (tokens) {
      (is_judged ? equation.tokens : equation.others.emplace_back()) = std::move(*tokens);
    } else if (!is_a_broken_rule(tokens.error().code)) {
      return std::unexpected(std::move(tokens.error()));
    } else if (!broken_rule) {
      broken_rule = std::move(tokens.error());
    }
  }
  if (broken_rule) return std::unexpected(std::move(*broken_rule));
  return equation;
}

std::optional<Error> find_excess(Span answer) {
  if (answer.end - answer.begin <= max_expression_bytes) return std::nullopt;
  return Error{ErrorCode::too_long, {answer.begin + max_expression_bytes, answer.end}};
}

std::optional<Fraction> bare_number(const Passage& passage, Symbols symbols) {
  if (symbols.size() == 4 && symbols.front().kind == Kind::open &&
      symbols.back().kind == Kind::close) {
    symbols = symbols.subspan(1, 2);
  }
  const bool is_negative = symbols.size() == 2 && is_minus(symbols.front());
  if (symbols.size() != (is_negative ? 2 : 1) || symbols.back().kind != Kind::number)
    return std::nullopt;
  const Fraction number = passage.value_of(symbols.back());
  return is_negative ? -number : number;
}

Symbols without_ending(Symbols symbols) {
  const auto ends = [](Kind kind) {
    return kind == Kind::stop || kind == Kind::pause || kind == Kind::tick;
  };
  while (!symbols.empty() && ends(symbols.back().kind)) symbols = symbols.first(symbols.size() - 1);
  return symbols;
}

Result<std::vector<Token>> read_tokens(std::string_view text, const ReadOptions& options) {
  if (auto fault = find_excess({0, text.size()})) return std::unexpected(std::move(*fault));
  Passage passage{text, options.faces};
  passage.read({0, text.size()});
  // Keep the final `?` of `1+?`, so that the error points at it.
  const Symbols whole = without_ending(passage.symbols);
  const bool is_cut_short = !whole.empty() && whole.back().kind == Kind::op;
  auto equation =
      read_equation(passage, is_cut_short ? passage.symbols : whole, options.allow_negation);
  if (!equation) return std::unexpected(std::move(equation.error()));
  return std::move(equation->tokens);
}

}  // namespace make24
