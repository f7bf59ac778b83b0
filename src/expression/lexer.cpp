#include "expression/lexer.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/unicode.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Shape = Symbol::Shape;
using namespace std::string_view_literals;

bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
bool is_letter(char32_t code) { return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z'; }

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

struct Sign {
  std::u32string_view characters;
  Kind kind;
  Operator op = Operator::add;
  Shape shape = Shape::round;
};

// Full-width forms are missing here because plain_form() has made them ASCII.
constexpr std::array signs{
    Sign{U"+➕﹢"sv, Kind::op, Operator::add},
    Sign{U"-−–—‐‑➖﹣"sv, Kind::op, Operator::subtract},
    Sign{U"*×xX·⋅∙•・∗✕✖⨯"sv, Kind::op, Operator::multiply},
    Sign{U"/÷:∶∕⁄➗"sv, Kind::op, Operator::divide},
    Sign{U"("sv, Kind::open},
    Sign{U")"sv, Kind::close},
    Sign{.characters = U"["sv, .kind = Kind::open, .shape = Shape::square},
    Sign{.characters = U"]"sv, .kind = Kind::close, .shape = Shape::square},
    Sign{.characters = U"【"sv, .kind = Kind::open, .shape = Shape::lenticular},
    Sign{.characters = U"】"sv, .kind = Kind::close, .shape = Shape::lenticular},
    Sign{U"√∛∜"sv, Kind::forbidden_prefix},
    Sign{U"^%"sv, Kind::forbidden_infix},
    Sign{U"!⁰¹²³⁴⁵⁶⁷⁸⁹"sv, Kind::forbidden_postfix},
};

class Lexer {
 public:
  Lexer(std::string_view text, Faces faces) : text_(text), faces_(faces) {
    symbols_.reserve(std::min<std::size_t>(text.size(), 32));
  }

  std::vector<Symbol> run() && {
    while (at_ < text_.size()) {
      start_ = at_;
      read_symbol(take());
    }
    return std::move(symbols_);
  }

 private:
  /// What an open `{` stands for, which decides what its `}` becomes.
  enum class Role : std::uint8_t { bracket, wrapper, dropped, numerator, denominator };
  struct Brace {
    Role role;
    std::size_t symbol;
  };

  /// The next character in its plain form; 0 at the end. Visible ASCII needs no decoding.
  Character upcoming() const {
    if (at_ == text_.size()) return {};
    const auto byte = static_cast<unsigned char>(text_[at_]);
    if (byte >= ' ' && byte <= '~') return {byte, 1};
    const Character next = first_character(text_.substr(at_));
    return {plain_form(next.code), next.bytes};
  }
  char32_t peek() const { return upcoming().code; }
  char32_t take() {
    const Character next = upcoming();
    at_ += next.bytes;
    return next.code;
  }
  bool skip(char32_t code) { return peek() == code && take() != 0; }
  void skip_spaces() {
    while (skip(' ')) {
    }
  }
  std::string take_while(bool (*wanted)(char32_t)) {
    std::string taken;
    while (wanted(peek())) taken += static_cast<char>(take());
    return taken;
  }

  void emit(Symbol symbol) {
    symbol.span = {start_, at_};
    symbols_.push_back(std::move(symbol));
  }
  void emit(Operator op) { emit({.kind = Kind::op, .op = op}); }
  void emit_number(Fraction value) { emit({.kind = Kind::number, .value = std::move(value)}); }

  void read_symbol(char32_t code) {
    if (code == ' ' || code == '$' || code == 0xFE0F) return;
    if (is_digit(code) || (code == '.' && is_digit(peek()))) return read_number();
    if (code == '\\') return read_command();
    if (code == '{') return open_brace(Role::bracket);
    if (code == '}') return close_brace();
    if (code == '=') return read_equals();
    if ((code == '*' || code == '/') && skip(code)) return emit({Kind::forbidden_infix});
    if ((code == '.' || code == U'。') && ends_the_sentence()) return;
    if (is_letter(code)) return read_word();
    read_sign(code);
  }

  bool ends_the_sentence() const {
    return text_.find_first_not_of(" \t\r\n$", at_) == std::string_view::npos;
  }

  void read_sign(char32_t code) {
    const auto* sign = std::ranges::find_if(
        signs, [code](const Sign& candidate) { return candidate.characters.contains(code); });
    emit(sign == signs.end() ? Symbol{} : Symbol{sign->kind, sign->op, sign->shape});
  }

  void read_number() {
    at_ = start_;
    std::string digits = peek() == '.' ? "0" : take_while(is_digit);
    const std::size_t point = at_;
    if (skip('.') && is_digit(peek())) {
      digits.append(".").append(take_while(is_digit));
    } else {
      at_ = point;
    }
    emit_number(*Fraction::parse(digits));
  }

  void read_word() {
    at_ = start_;
    const std::string word = ascii_lowercase(take_while(is_letter));
    if (is_among(word, {"sqrt", "cbrt", "factorial"})) return emit({Kind::forbidden_prefix});
    if (word == "mod") return emit({Kind::forbidden_infix});
    if (word.find_first_not_of("atjqkx") != std::string::npos) return emit({Kind::unknown});
    // Cards and the times sign need no spaces between them: `QxA`.
    const std::size_t end = at_;
    for (at_ = start_; at_ < end; start_ = at_) {
      if (const auto value = letter_value(take(), faces_)) {
        emit_number(*value);
      } else {
        emit(Operator::multiply);
      }
    }
  }

  void read_command() {
    if (!is_letter(peek())) return read_escaped_sign();
    const std::string name = take_while(is_letter);
    if (is_among(name, {"times", "cdot", "ast"})) return emit(Operator::multiply);
    if (name == "div") return emit(Operator::divide);
    if (is_among(name, {"frac", "dfrac", "tfrac", "cfrac"})) {
      emit({.kind = Kind::open, .shape = Shape::fraction});
      return read_argument(Role::numerator);
    }
    if (is_among(name, {"boxed", "fbox", "text", "textbf", "mathrm", "mathbf"})) {
      return read_argument(Role::wrapper);
    }
    if (name == "sqrt") return emit({Kind::forbidden_prefix});
    if (is_among(name, {"bmod", "mod"})) return emit({Kind::forbidden_infix});
    const bool is_layout =
        is_among(name, {"left", "right", "displaystyle", "quad", "qquad", "big", "bigl", "bigr",
                        "Big", "Bigl", "Bigr", "bigg", "biggl", "biggr", "Bigg", "Biggl", "Biggr"});
    if (!is_layout) emit({Kind::unknown});
  }

  void read_escaped_sign() {
    if (skip('{')) return emit({.kind = Kind::open, .shape = Shape::curly});
    if (skip('}')) return emit({.kind = Kind::close, .shape = Shape::curly});
    if (skip('*')) return emit(Operator::multiply);  // As Markdown escapes it.
    if (!U"()[],;:! "sv.contains(peek())) return emit({Kind::unknown});
    take();  // A mark of math mode, or a space.
  }

  /// A LaTeX argument is a group in braces or one digit: `\frac83`.
  void read_argument(Role role) {
    skip_spaces();
    if (skip('{')) return open_brace(role);
    if (!is_digit(peek())) return emit({Kind::unknown});
    start_ = at_;
    emit_number(static_cast<std::int64_t>(take() - '0'));
    finish_argument(role);
  }

  void finish_argument(Role role) {
    if (role == Role::numerator) {
      emit(Operator::divide);
      read_argument(Role::denominator);
    } else if (role == Role::denominator) {
      emit({.kind = Kind::close, .shape = Shape::fraction});
    }
  }

  void open_brace(Role role) {
    braces_.push_back({role, symbols_.size()});
    emit({.kind = Kind::open, .shape = Shape::curly});
  }

  void close_brace() {
    const Role role = braces_.empty() ? Role::bracket : braces_.back().role;
    if (!braces_.empty()) braces_.pop_back();
    if (role != Role::dropped) emit({.kind = Kind::close, .shape = Shape::curly});
    finish_argument(role);
  }

  /// In `\boxed{4*6 = 24}` the box holds an equation, so it is not a bracket of either side.
  void read_equals() {
    for (auto brace = braces_.rbegin(); brace != braces_.rend() && brace->role == Role::wrapper;
         ++brace) {
      symbols_.erase(symbols_.begin() + static_cast<std::ptrdiff_t>(brace->symbol));
      brace->role = Role::dropped;
    }
    emit({Kind::equals});
  }

  std::string_view text_;
  Faces faces_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  std::vector<Brace> braces_;
  std::vector<Symbol> symbols_;
};

}  // namespace

std::optional<std::int64_t> letter_value(char32_t letter, Faces faces) {
  if (!is_letter(letter)) return std::nullopt;
  const char32_t lower = letter | 0x20U;
  if (lower == 'a') return 1;
  if (lower == 't') return 10;
  const std::size_t face = U"jqk"sv.find(lower);
  if (face == std::u32string_view::npos) return std::nullopt;
  if (faces == Faces::eleven_to_thirteen) return 11 + static_cast<std::int64_t>(face);
  return faces == Faces::ten ? 10 : 1;
}

std::vector<Symbol> read_symbols(std::string_view text, Faces faces) {
  return Lexer(text, faces).run();
}

}  // namespace make24
