#include "engine/expression/lexer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/expression/spelling.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;
using namespace std::string_view_literals;

/// A place in a text, from which characters are read in their plain form.
struct Cursor {
  std::string_view text;
  std::size_t at = 0;

  /// The next character, whose code is 0 at the end of the text.
  Character upcoming() const {
    if (at == text.size()) return {};
    const auto byte = static_cast<unsigned char>(text[at]);
    return byte < 0x80 ? Character{byte == '\t' ? U' ' : byte, 1} : decoded();
  }
  [[gnu::noinline]] Character decoded() const {
    const Character next = first_character(rest());
    return {plain_form(next.code), next.bytes};
  }
  std::string_view rest() const { return text.substr(at); }
  char32_t peek() const { return upcoming().code; }
  char32_t take() {
    const Character next = upcoming();
    at += next.bytes;
    return next.code;
  }
  bool skip(char32_t code) { return peek() == code && take() != 0; }
  std::size_t skip_while(auto is_wanted) {
    std::size_t count = 0;
    for (; is_wanted(peek()); ++count) take();
    return count;
  }
  std::size_t skip_all(char32_t code) {
    return skip_while([code](char32_t next) { return next == code; });
  }
  /// The next character that is no space.
  char32_t take_solid() {
    skip_all(' ');
    return take();
  }
  char32_t peek_solid() const { return Cursor(*this).take_solid(); }
};

bool is_operator(char32_t code) { return symbol_for(code).kind == Kind::op; }
bool is_times(char32_t letter) { return letter == 'x' || letter == 'X'; }

/// Whether card letters alternate with `x` for times: `Q`, `x` or `QxA`, but not `at` or `tax`.
bool is_cards_and_times(Cursor word) {
  for (char32_t last = 0; const char32_t letter = word.take(); last = letter) {
    if (!is_times(letter) && !letter_value(letter, {})) return false;
    if (last != 0 && is_times(letter) == is_times(last)) return false;
  }
  return true;
}

class Lexer : Cursor {
 public:
  Lexer(Passage& passage, Span part)
      : Cursor{passage.text.substr(0, part.end), part.begin},
        passage_(passage),
        symbols_(passage.symbols) {}

  void run() {
    while (at < text.size()) {
      start_ = at;
      read_symbol(take());
    }
    for (const Brace& brace : braces_) {
      if (brace.role == Role::box) passage_.open_boxes.push_back(brace.opening);
    }
  }

 private:
  /// What an open `{` stands for, which decides what its `}` becomes.
  enum class Role : std::uint8_t { bracket, wrapper, box, numerator, denominator };
  struct Brace {
    Role role;
    Span opening;
  };

  void emit(const Symbol& kind) {
    const bool is_operand = kind.kind == Kind::number || kind.kind == Kind::open;
    in_result_ =
        kind.kind == Kind::equals || (in_result_ && !starts_line_ &&
                                      (is_operand ? !follows_operand() : kind.kind <= Kind::close));
    Symbol& symbol = symbols_.emplace_back(kind);
    symbol.is_spaced = std::exchange(is_spaced_, false);
    symbol.starts_line = std::exchange(starts_line_, false);
    symbol.span = {start_, at};
  }
  void leave_out() { is_spaced_ = true; }
  void end_line() { is_spaced_ = starts_line_ = true; }

  /// Whether the previous symbol is of this kind and on the same line.
  bool follows(Kind kind) const { return !starts_line_ && symbols_.back().kind == kind; }
  bool follows_operand() const { return follows(Kind::number) || follows(Kind::close); }
  bool is_operand_due() const {
    return !symbols_.empty() && !symbols_.back().is_colon() &&
           (symbols_.back().kind == Kind::op || follows(Kind::open) || follows(Kind::equals));
  }

  void read_symbol(char32_t code) {
    if (code == ' ') return leave_out();
    if ((code == '(' || (is_digit(code) && starts_line_)) && read_ordinal()) return;
    if (is_digit(code) || (code == '.' && is_digit(peek()) && is_operand_due()))
      return read_number();
    if ((code > 0x7F || is_letter(code)) && read_sign_word()) return;
    if (is_letter(code)) return read_word();
    if (is_other_letter(code)) {
      const bool is_unit = follows(Kind::number) && is_among(written(), vocabulary::units);
      return is_unit ? leave_out() : emit({Kind::word});
    }
    switch (code) {
      case '(':
      case ')':
      case '+':
        return emit(symbol_for(code));
      case 0xFE0F:  // The variation selector that makes the sign before it an emoji.
        return;
      case '\n':
      case '\r':
        return end_line();
      case '"':  // In JSON, a string followed by `, "` ends like a line.
        return rest().starts_with(", \"") || rest().starts_with(",\"") ? end_line() : leave_out();
      case '`':
        if (skip_all('`') >= 2 && starts_line_) skip_while(is_letter);  // A fence's language.
        return leave_out();
      case '\\':
        return read_command();
      case '{':
        return open_brace(Role::bracket);
      case '}':
        return close_brace();
      default:
        return read_sign(code);
    }
  }

  std::string_view written() const { return text_at(text, {start_, at}); }

  void read_sign(char32_t code) {
    Symbol symbol = symbol_for(code);
    // Fast path: an operator directly before an operand can mean nothing else.
    if (code < '0' && symbol.kind == Kind::op && !in_result_ && (is_digit(peek()) || peek() == '('))
      return emit(symbol);
    if (symbol.form == Form::layout) return leave_out();
    if (code == '<' && read_tag()) return;
    if ((code == '#' || code == '>') && starts_line_) return leave_out();
    if (code == '*' && skip('*')) return read_stars();
    if (code == '-' || code == '=') {
      const bool is_rule = rest().starts_with(code == '-' ? "--" : "==") && skip_all(code) > 0;
      if (is_rule || skip('>')) return emit({Kind::mark});  // `---`, `===`, `->` or `=>`.
    }
    if (code == '=' || symbol.form == Form::long_dash) skip(code);
    if (code == '!' && skip('=')) return emit({Kind::foreign_sign});
    if (code == '/' && skip('/'))
      return emit({starts_with_operand(rest()) ? Kind::forbidden_infix : Kind::mark});
    if (code == '/' && parts_two_steps()) return emit({Kind::pause});
    if (code == ':' && written() != ":") symbol.form = Form::wide_colon;

    const bool is_tight = !is_spaced_ && peek() != ' ';
    if ((code == U'❌' || code == U'✗') && follows_operand() && is_tight &&
        starts_with_operand(rest()))
      symbol = symbol_for(U'×');
    if (code == U'√' && (peek() == ' ' || !starts_with_operand(rest()))) symbol = {Kind::tick};
    if (code == '!' && (!follows_operand() || (in_result_ && !is_operator(peek_solid()))))
      symbol = {Kind::stop};
    emit(symbol);
  }

  /// `**` is a power only between two operands and spaced alike on both sides. Else it is Markdown.
  void read_stars() {
    const bool is_power = skip_all('*') == 0 && follows_operand() &&
                          (is_digit(peek_solid()) || peek_solid() == '(') &&
                          is_spaced_ == (peek() == ' ');
    is_power ? emit({Kind::forbidden_infix}) : leave_out();
  }

  /// Markup like `<b>`, or a model's token like `<|im_end|>`.
  bool read_tag() {
    constexpr std::size_t longest = 48;
    const std::size_t end = rest().substr(0, longest).find_first_of("<>\n");
    if (end == std::string_view::npos || rest()[end] != '>') return false;
    if (!is_letter(peek()) && peek() != '/' && peek() != '|') return false;
    at += end + 1;
    end_line();
    emit({.form = Form::tag});
    end_line();
    return true;
  }

  /// Reads a list item's number: `2.`, `2)` or `2、` at the start of a line, or `(2)` anywhere.
  /// With no space after it, it could be arithmetic, so it counts only in a sequence 1, 2, and so
  /// on.
  bool read_ordinal() {
    Cursor ahead{text, start_};
    const bool is_bracketed = ahead.skip('(');
    if (is_operand_due()) return false;
    const char32_t digit = ahead.take();
    if (digit < '1' || digit > '9') return false;
    if (!is_bracketed && is_digit(ahead.peek())) ahead.take();
    const std::size_t closer = ahead.at;
    if (!(is_bracketed ? U")"sv : U".)、"sv).contains(ahead.take())) return false;

    const std::string_view closing = text_at(text, {closer, ahead.at});
    const char32_t next = ahead.peek_solid();
    bool counts = is_bracketed ? ahead.peek() == ' ' && is_digit(next) && !follows_operand()
                               : ahead.peek() == ' ' || closing == "、";
    if (Cursor card = ahead; closing == "、" && card.skip_while(is_digit) > 0 && card.skip(U'、'))
      return false;  // `1、2、3、4` is a list of cards.
    if (!counts && (is_digit(next) || next == '(')) {
      const std::string second = (is_bracketed ? "2" : "\n2") + std::string(closing);
      constexpr std::size_t longest_item = 80;
      const std::size_t distance = ahead.rest().substr(0, longest_item).find(second);
      counts = digit == '1' ? distance != std::string_view::npos && distance > "(1+"sv.size()
                            : digit == ordinal_ + 1 && closing == closing_;
    }
    if (!counts) return false;
    ordinal_ = digit;
    closing_ = closing;
    at = ahead.at;
    emit({.form = Form::ordinal});
    return true;
  }

  /// Whether this point or slash separates two steps, as in `1+3=4.2+4=6`.
  bool parts_two_steps(bool result_is_read = true) const {
    const std::size_t equals = symbols_.size() - (result_is_read ? 2 : 1);
    const auto is = [&](std::size_t before, Kind kind) {
      return equals < symbols_.size() && before <= equals && symbols_[equals - before].kind == kind;
    };
    if (!is(0, Kind::equals) || !is(2, Kind::op) || !is(3, Kind::number) ||
        (is(4, Kind::op) && !symbols_[equals - 3].starts_line)) {
      return false;
    }
    Cursor ahead{text, result_is_read ? at : at + upcoming().bytes};
    const auto has_number = [&] {
      ahead.skip_all(' ');
      return ahead.skip_while(is_digit) > 0;
    };
    return has_number() && is_operator(ahead.take_solid()) && has_number() &&
           ahead.take_solid() == '=';
  }

  /// Consumes groups like `,000`, unless the comma separates two steps: `100×8=800,800+3=803`.
  void read_thousands() {
    Cursor ahead = *this;
    for (Cursor group = ahead;; ahead = group) {
      const std::string_view comma = start_among(group.rest(), ",|{,}");
      group.at += comma.size();
      if (comma.empty() || group.skip_while(is_digit) != 3) break;
      const char32_t next = group.peek_solid();
      const bool starts_step =
          next == '=' || (is_operator(next) && !group.rest().starts_with("**"));
      if (in_result_ && comma == "," && starts_step) break;
    }
    at = ahead.at;
  }

  void read_number() {
    at = start_;
    std::int32_t whole = 0;
    constexpr std::size_t most_digits = 9;
    std::size_t digits = 0;
    for (; is_digit(peek()); ++digits) {
      const auto digit = static_cast<std::int32_t>(take() - '0');
      whole = digits < most_digits ? whole * 10 + digit : -1;
    }
    const std::size_t end_of_whole = at;
    if (digits <= 3 && (peek() == ',' || peek() == '{')) read_thousands();
    if (Cursor ahead = *this; ahead.skip('.') && ahead.skip_while(is_digit) > 0) {
      if (digits == 0 || !parts_two_steps(false)) at = ahead.at;
    }
    const bool numbers_a_step = follows(Kind::word) && rest().starts_with(" - ") &&
                                is_among(passage_.text_of(symbols_.back()), vocabulary::step);
    if (numbers_a_step) return emit({.form = Form::ordinal});
    emit({.kind = Kind::number, .whole = at == end_of_whole ? whole : -1});
  }

  bool read_sign_word() {
    const auto sign = follows_operand() ? leading_sign_word(text.substr(start_)) : std::nullopt;
    if (!sign) return false;
    at = start_ + sign->span.end;
    emit(*sign);
    return true;
  }

  void read_word() {
    at = start_;
    const char32_t first = peek();
    const std::size_t letters = skip_while(is_letter);
    const Cursor word{text.substr(0, at), start_};
    if (Cursor ahead = *this; U"'’"sv.contains(ahead.take()) && ahead.skip_while(is_letter) > 0) {
      at = ahead.at;
    } else if (is_cards_and_times(word) && stands_in_arithmetic(first, letters)) {
      for (at = start_; at < word.text.size(); start_ = at) {
        const auto value = letter_value(take(), passage_.faces);
        emit(value ? Symbol{.kind = Kind::number, .whole = static_cast<std::int32_t>(*value)}
                   : symbol_for('x'));
      }
      return;
    }
    const bool is_function = is_among(written(), vocabulary::forbidden_functions);
    emit({is_function && starts_with_operand(rest()) ? Kind::forbidden_prefix : Kind::word});
  }

  /// Tells the cards in `A+3` and the sign in `4 x 6` from the words in `a way` and `x = 3`.
  bool stands_in_arithmetic(char32_t first, std::size_t letters) const {
    if (is_times(first)) return follows_operand();
    Cursor ahead = *this;
    ahead.skip_all(' ');
    const char32_t next = ahead.peek();
    if (letters > 1 || (is_operator(next) && next != ':')) return true;
    if (leading_sign_word(ahead.rest())) return true;
    const bool is_item = next == ')' && first > 'Z' && !follows(Kind::op);
    return !is_letter(next) && !is_item && !follows(Kind::word);
  }

  void read_command() {
    // JSON doubles a backslash. Otherwise two of them end a line.
    if (skip('\\') && !is_letter(peek()) && !U"()[]"sv.contains(peek())) return end_line();
    const std::size_t name_start = at;
    if (skip_while(is_letter) == 0) return read_escaped_sign();
    const std::string_view name = text_at(text, {name_start, at});
    switch (latex_command(name)) {
      case LatexCommand::fraction:
        emit({.kind = Kind::open, .form = Form::fraction});
        return read_argument(Role::numerator);
      case LatexCommand::box:
        return read_argument(Role::box);
      case LatexCommand::wrapper:
        return read_argument(Role::wrapper);
      case LatexCommand::environment:
        while (skip_group()) end_line();
        return;
      case LatexCommand::layout:
        return leave_out();
      case LatexCommand::other:
        return emit(latex_symbol(name));
    }
  }

  void read_escaped_sign() {
    if (skip('{')) return emit({.kind = Kind::open, .form = Form::curly});
    if (skip('}')) return emit({.kind = Kind::close, .form = Form::curly});
    if (skip('*')) return emit(symbol_for(U'×'));  // As Markdown escapes it.
    if (!U"()[],;:! "sv.contains(peek())) return emit({Kind::mark});
    take();  // A mark of math mode, or a space.
    leave_out();
  }

  /// Skips a short name or caption in braces.
  bool skip_group() {
    constexpr std::size_t longest = 64;
    const std::string_view group = rest().substr(0, rest().starts_with('{') ? longest : 0);
    std::size_t depth = 0;
    for (std::size_t size = 0; size < group.size(); ++size) {
      if (group[size] == '{') ++depth;
      if (group[size] != '}' || --depth > 0) continue;
      at += size + 1;
      return true;
    }
    return false;
  }

  /// A LaTeX argument is a group in braces or one digit: `\frac83`.
  void read_argument(Role role) {
    skip_all(' ');
    if (skip('{')) return open_brace(role);
    if (!is_digit(peek())) return emit({Kind::mark});
    start_ = at;
    emit({.kind = Kind::number, .whole = static_cast<std::int32_t>(take() - '0')});
    finish_argument(role);
  }

  void finish_argument(Role role) {
    if (role == Role::numerator) {
      emit(symbol_for('/'));
      read_argument(Role::denominator);
    } else if (role == Role::denominator) {
      emit({.kind = Kind::close, .form = Form::fraction});
    }
  }

  static bool leaves_no_symbol(Role role) { return role == Role::wrapper || role == Role::box; }

  void open_brace(Role role) {
    braces_.push_back({role, {start_, at}});
    leaves_no_symbol(role) ? leave_out() : emit({.kind = Kind::open, .form = Form::curly});
  }

  void close_brace() {
    const Brace brace = braces_.empty() ? Brace{Role::bracket} : braces_.back();
    if (!braces_.empty()) braces_.pop_back();
    if (!leaves_no_symbol(brace.role)) {
      emit({.kind = Kind::close, .form = Form::curly});
      return finish_argument(brace.role);
    }
    if (brace.role == Role::box) {
      std::vector<Span>& boxes = passage_.boxes;
      while (!boxes.empty() && boxes.back().begin > brace.opening.begin) boxes.pop_back();
      boxes.push_back({brace.opening.end, start_});
    }
    if (skip('_')) skip_group();  // The caption of an \underbrace.
    leave_out();
  }

  Passage& passage_;
  std::vector<Symbol>& symbols_;
  std::size_t start_ = 0;
  std::vector<Brace> braces_;
  bool is_spaced_ = true;
  bool starts_line_ = true;
  bool in_result_ = false;  // Inside the side that follows an equals sign.
  char32_t ordinal_ = 0;    // The last item's number, and what closed it.
  std::string_view closing_;
};

}  // namespace

void Passage::read(Span part) {
  constexpr std::size_t usual_symbols = 32;
  symbols.reserve(usual_symbols);
  Lexer(*this, part).run();
}

Fraction Passage::value_of(const Symbol& number) const {
  if (number.whole >= 0) return number.whole;
  std::string digits = "0";
  for (Cursor cursor{text_of(number)}; !cursor.rest().empty();) {
    const char32_t code = cursor.take();
    if (is_digit(code) || code == '.') digits += static_cast<char>(code);
  }
  return Fraction::parse(digits).value();
}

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

}  // namespace make24
