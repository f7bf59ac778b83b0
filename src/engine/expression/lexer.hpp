#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/expression/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// One piece of a text as it was written, be it arithmetic or prose.
struct Symbol {
  enum class Kind : std::uint8_t {
    number,
    op,
    open,
    close,
    equals,
    // Known, so that they are reported as against the rules rather than as nonsense.
    forbidden_prefix,
    forbidden_infix,
    forbidden_postfix,
    foreign_sign,  ///< Joins two operands, but not as arithmetic does: `≠`, `±`.
    word,          ///< A Latin word, or one Chinese character.
    stop,          ///< Ends a sentence.
    pause,         ///< `,`, `;`, `、`.
    tick,
    mark,  ///< Anything else.
  };
  /// Which brackets match, and which signs have another use in prose.
  enum class Form : std::uint8_t {
    plain,
    square,
    curly,
    lenticular,
    fraction,  ///< Encloses a whole LaTeX fraction.
    dash,
    long_dash,
    star,
    slash,
    colon,
    wide_colon,
    worded,
    exclamation,
    question,
    ordinal,  ///< The number of an item in a list.
    tag,
    layout,  ///< Markup, for which the lexer emits no symbol.
  };

  Kind kind = Kind::mark;
  Operator op = Operator::add;
  Form form = Form::plain;
  bool is_spaced = false;  ///< Space or markup comes before it.
  bool starts_line = false;
  std::int32_t whole = -1;  ///< The value of a number, if that is a small whole one.
  Span span;

  bool is_colon() const { return form == Form::colon || form == Form::wide_colon; }
};

using Symbols = std::span<const Symbol>;

inline Span span_of(Symbols symbols) {
  return {symbols.front().span.begin, symbols.back().span.end};
}

inline std::string_view text_at(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

/// Parts of a text, cut into symbols by the product's one lexer. Spaces, quotes, Markdown and
/// LaTeX's layout leave no symbol.
struct Passage {
  /// Appends the symbols of a part of the text, in time linear in its length. It never fails.
  void read(Span part);

  std::string_view text_of(const Symbol& symbol) const { return text_at(text, symbol.span); }
  Fraction value_of(const Symbol& number) const;

  std::string_view text;
  Faces faces = Faces::eleven_to_thirteen;
  /// The hand, which tells a negative card from a leading sign. With none, any number is a card.
  std::span<const std::int64_t> cards;
  std::vector<Symbol> symbols;
  std::vector<Span> boxes;       ///< What each whole, outermost `\boxed{…}` holds.
  std::vector<Span> open_boxes;  ///< Each `\boxed{` that is never closed.
};

/// What A, T, J, Q or K counts, in either case.
std::optional<std::int64_t> letter_value(char32_t letter, Faces faces);

}  // namespace make24
