#include "engine/expression/spelling.hpp"

#include <algorithm>
#include <array>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;
using namespace std::string_view_literals;

template <class Text>
struct Spelling {
  Text ways;
  Symbol symbol;
};
using Characters = Spelling<std::u32string_view>;
using Words = Spelling<vocabulary::List>;

constexpr Symbol sign(Operator op, Form form = Form::plain) { return {Kind::op, op, form}; }
constexpr Symbol shaped(Kind kind, Form form) { return {.kind = kind, .form = form}; }

// Full-width forms are missing here because plain_form() has made them ASCII.
constexpr std::array characters{
    Characters{U"+➕﹢✚", sign(Operator::add)},
    Characters{U"-−–‐‑➖﹣", sign(Operator::subtract, Form::dash)},
    Characters{U"—―─", sign(Operator::subtract, Form::long_dash)},
    Characters{U"×xX⋅∗✕✖⨯⨉╳﹡", sign(Operator::multiply)},
    Characters{U"*·∙•・", sign(Operator::multiply, Form::star)},
    Characters{U"÷∶➗", sign(Operator::divide)},
    Characters{U"/∕⁄", sign(Operator::divide, Form::slash)},
    Characters{U":", sign(Operator::divide, Form::colon)},
    Characters{U"=≈﹦🟰", {Kind::equals}},
    Characters{U"(﹙", {Kind::open}},
    Characters{U")﹚", {Kind::close}},
    Characters{U"[〔﹝", shaped(Kind::open, Form::square)},
    Characters{U"]〕﹞", shaped(Kind::close, Form::square)},
    Characters{U"【〖", shaped(Kind::open, Form::lenticular)},
    Characters{U"】〗", shaped(Kind::close, Form::lenticular)},
    Characters{U"√∛∜", {Kind::forbidden_prefix}},
    Characters{U"^%", {Kind::forbidden_infix}},
    Characters{U"⁰¹²³⁴⁵⁶⁷⁸⁹", {Kind::forbidden_postfix}},
    Characters{U"!", shaped(Kind::forbidden_postfix, Form::exclamation)},
    Characters{U"≠<>≤≥±∓", {Kind::foreign_sign}},
    Characters{U"∅", {Kind::word}},
    Characters{U".。", {Kind::stop}},
    Characters{U"?", shaped(Kind::stop, Form::question)},
    Characters{U",;、", {Kind::pause}},
    Characters{U"✓✔✅☑", {Kind::tick}},
    Characters{U"$&~_'‘’“”「」", shaped(Kind::mark, Form::layout)},
    Characters{U"①②③④⑤⑥⑦⑧⑨⑩", shaped(Kind::mark, Form::ordinal)},
};

constexpr Symbol look_up(char32_t code) {
  for (const auto& [ways, symbol] : characters) {
    if (ways.contains(code)) return symbol;
  }
  return {};
}

constexpr auto ascii_symbols = [] {
  std::array<Symbol, 0x80> table;
  for (char32_t code = 0; code < table.size(); ++code) table[code] = look_up(code);
  return table;
}();

constexpr std::array sign_words{
    Words{vocabulary::plus, sign(Operator::add, Form::worded)},
    Words{vocabulary::minus, sign(Operator::subtract, Form::worded)},
    Words{vocabulary::times, sign(Operator::multiply, Form::worded)},
    Words{vocabulary::divided_by, sign(Operator::divide, Form::worded)},
    Words{vocabulary::equals, shaped(Kind::equals, Form::worded)},
    Words{vocabulary::unclear_signs, {Kind::foreign_sign}},
    Words{vocabulary::forbidden_signs, {Kind::forbidden_infix}},
};

constexpr std::array latex_signs{
    Words{"times|cdot|ast", sign(Operator::multiply)},
    Words{"div", sign(Operator::divide)},
    Words{"approx", {Kind::equals}},
    Words{"sqrt", {Kind::forbidden_prefix}},
    Words{"bmod|mod", {Kind::forbidden_infix}},
    Words{"ne|neq|lt|gt|le|leq|ge|geq|pm|mp", {Kind::foreign_sign}},
    Words{"checkmark", {Kind::tick}},
};

}  // namespace

Symbol symbol_for(char32_t code) {
  return code < ascii_symbols.size() ? ascii_symbols[code] : look_up(code);
}

bool starts_with_operand(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" *$"), text.size()));
  if (text.empty()) return false;
  const char32_t code = plain_form(first_character(text).code);
  const bool is_card = U"AJQK"sv.contains(code) && (text.size() == 1 || !is_letter(text[1]));
  return is_digit(code) || is_card || U"-−{\\"sv.contains(code) ||
         symbol_for(code).kind == Kind::open;
}

std::optional<Symbol> leading_sign_word(std::string_view text) {
  for (auto [ways, symbol] : sign_words) {
    symbol.span.end = start_among(text, ways).size();
    if (symbol.span.end > 0 && starts_with_operand(text.substr(symbol.span.end))) return symbol;
  }
  return std::nullopt;
}

LatexCommand latex_command(std::string_view name) {
  using enum LatexCommand;
  if (is_among(name, "frac|dfrac|tfrac|cfrac")) return fraction;
  if (is_among(name, "boxed|fbox")) return box;
  if (is_among(name,
               "text|textbf|textit|textrm|texttt|emph|mathrm|mathbf|mathit|mathsf|mathtt|"
               "boldsymbol|bm|underline|underbrace|overbrace")) {
    return wrapper;
  }
  if (is_among(name, "begin|end")) return environment;
  return is_among(name, "left|right|displaystyle|quad|qquad|big|bigl|bigr|bigg|biggl|biggr")
             ? layout
             : other;
}

Symbol latex_symbol(std::string_view name) {
  for (const auto& [ways, symbol] : latex_signs) {
    if (is_among(name, ways)) return symbol;
  }
  return {Kind::word};
}

}  // namespace make24
