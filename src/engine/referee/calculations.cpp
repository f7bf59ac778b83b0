#include "engine/referee/calculations.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;

/// Reads operands and the signs between them. A pair of brackets with only arithmetic inside is one
/// operand, and any other pair belongs to the prose.
class Scanner {
 public:
  Scanner(const Passage& passage, Symbols symbols, const Puzzle& puzzle)
      : passage_(passage), symbols_(symbols), puzzle_(puzzle), places_(symbols.size() + 1) {
    pair_brackets();
  }

  std::vector<Calculation> run() && {
    std::size_t brackets_end = 0;
    for (std::size_t place = 0; place < symbols_.size();) {
      const std::size_t end = may_start(place) ? read(place, place < brackets_end) : place;
      if (end == place) brackets_end = std::max(brackets_end, places_[place].partner.value_or(0));
      place = std::max(end, place + 1);
    }
    return std::move(found_);
  }

 private:
  struct Place {
    std::size_t numbers_before = 0;
    std::optional<std::size_t> partner;  ///< The index of the matching bracket.
    bool holds_arithmetic = false;       ///< For an opening bracket: only arithmetic is inside.
  };
  /// What has been read since the last equals sign.
  struct Side {
    std::size_t first = 0;
    bool is_result = false;  ///< It follows a side with an operation and an equals sign.
  };

  /// Returns a neutral symbol for an index out of range, so callers need no bounds checks.
  const Symbol& at(std::size_t place) const {
    static constexpr Symbol nothing{.is_spaced = true, .starts_line = true};
    return place < symbols_.size() ? symbols_[place] : nothing;
  }
  bool is(std::size_t place, Kind kind) const { return at(place).kind == kind; }
  bool follows(std::size_t place, Kind kind) const {
    return !at(place).starts_line && is(place - 1, kind);
  }
  bool is_stray(std::size_t place, Kind bracket) const {
    return is(place, bracket) && at(place).form == Form::plain && !places_[place].partner;
  }
  std::size_t numbers_in(std::size_t first, std::size_t end) const {
    return places_[end].numbers_before - places_[first].numbers_before;
  }

  void pair_brackets() {
    std::vector<std::size_t> open;
    std::size_t after_prose = 0;
    for (std::size_t place = 0; place < symbols_.size(); ++place) {
      const Kind kind = at(place).kind;
      places_[place + 1].numbers_before = places_[place].numbers_before + (kind == Kind::number);
      if (at(place).starts_line && !is(place - 1, Kind::op) && kind != Kind::close) open.clear();
      if (kind == Kind::equals || kind >= Kind::word ||
          (kind == Kind::number && is(place - 1, kind))) {
        after_prose = place + 1;
      }
      if (kind == Kind::open) open.push_back(place);
      if (kind != Kind::close || open.empty()) continue;
      places_[place].partner = open.back();
      places_[open.back()].partner = place;
      places_[open.back()].holds_arithmetic = after_prose <= open.back();
      open.pop_back();
    }
  }

  /// Of the operators only a dash may start a calculation, and not as a hyphen or a bullet.
  bool may_start(std::size_t place) const {
    const Symbol& symbol = at(place);
    if (symbol.kind != Kind::op) return true;
    if (symbol.form != Form::dash) return false;
    if (at(place + 1).is_spaced) return !symbol.starts_line && at(place - 1).is_colon();
    return symbol.is_spaced || !is_latin_word(place - 1);
  }

  bool is_latin_word(std::size_t place) const {
    return is(place, Kind::word) && is_letter(passage_.text_of(at(place)).back());
  }

  /// What may stand before an operand, be it allowed or not: `-`, `√`, the `sin` of `sin(`.
  bool is_prefix(std::size_t place) const {
    return is(place, Kind::forbidden_prefix) || is_stray(place, Kind::open) ||
           (is(place, Kind::op) && is_additive(at(place).op) && !at(place + 1).starts_line) ||
           (is_latin_word(place) && is(place + 1, Kind::open) && !at(place + 1).is_spaced &&
            at(place + 1).form == Form::plain);
  }

  /// The end of the operand that starts here, if one does.
  std::optional<std::size_t> end_of_operand(std::size_t place) const {
    constexpr std::size_t most_prefixes = 8;
    for (const std::size_t limit = place + most_prefixes; place < limit && is_prefix(place);)
      ++place;
    if (is(place, Kind::number)) return place + 1;
    if (!is(place, Kind::open) || !places_[place].holds_arithmetic) return std::nullopt;
    const std::size_t end = *places_[place].partner + 1;
    return numbers_in(place, end) > 0 ? std::optional(end) : std::nullopt;
  }

  /// Whether this is a factorial, an exponent or an unmatched `)`, but not a sentence's final `!`.
  bool is_suffix(std::size_t place, const Side& side) const {
    if (at(place).starts_line) return false;
    if (at(place).form == Form::exclamation)
      return !at(place + 1).starts_line && at(place + 1).kind <= Kind::equals;
    return is(place, Kind::forbidden_postfix) ||
           (is_stray(place, Kind::close) && !side.is_result && numbers_in(side.first, place) > 1);
  }

  /// Whether the sign after an operand belongs to the calculation, if an operand follows it.
  bool joins(std::size_t place, const Side& side) const {
    const Symbol& sign = at(place);
    const Symbol& next = at(place + 1);
    const bool has_work = side.is_result || numbers_in(side.first, place) > 1;
    if (sign.kind == Kind::equals) return sign.form != Form::worded || has_work;
    if (sign.kind != Kind::op)
      return sign.kind == Kind::forbidden_infix || sign.kind == Kind::foreign_sign;
    switch (sign.form) {
      case Form::wide_colon:
        return false;
      case Form::colon:
        return sign.is_spaced == next.is_spaced && !next.starts_line &&
               (has_work ? !side.is_result : !follows(side.first, Kind::word));
      case Form::long_dash:
        return !side.is_result && !sign.starts_line;
      case Form::dash:  // In `1-7=-6 -4×-6=24`, the space separates two steps.
        return !sign.starts_line && (!side.is_result || !sign.is_spaced || next.is_spaced);
      case Form::star:
        return !sign.starts_line && (sign.is_spaced || !next.starts_line);
      default:
        return !side.is_result || (!sign.starts_line && !parts_two_answers(place, side));
    }
  }

  /// Whether a slash separates two answers, as in `1×2×3×4=24 / (1+2+3)×4=24`.
  bool parts_two_answers(std::size_t place, const Side& side) const {
    if (at(place).form != Form::slash || !at(place).is_spaced || place != side.first + 1)
      return false;
    std::size_t end = place + 1;
    while (at(end).kind <= Kind::close && !at(end).starts_line) ++end;
    return is_target(symbols_.subspan(side.first, 1)) &&
           numbers_in(place, end) >= puzzle_.cards.size();
  }

  /// Whether a sign with no operand after it stays in the calculation, for the parser to report. A
  /// sign that may be punctuation, such as a dash before words, does not.
  bool dangles(std::size_t place) const {
    const Symbol& sign = at(place);
    if (sign.form == Form::dash) return place + 1 == symbols_.size();
    if (sign.form == Form::star) return sign.is_spaced && !sign.starts_line;
    return sign.kind != Kind::equals && sign.form == Form::plain;
  }

  /// Whether two adjacent operands are a product, as in `2(5-3)`. After a space, the second may
  /// instead start another calculation.
  bool multiplies(std::size_t place, std::size_t end, const Side& side) const {
    const bool has_bracket =
        is(place, Kind::open) || (is(place, Kind::number) && is(place - 1, Kind::close));
    if (!has_bracket || at(place).starts_line) return false;
    return !at(place).is_spaced ||
           (!side.is_result && numbers_in(side.first, end) <= puzzle_.cards.size());
  }

  /// Keeps the calculation that starts here, if there is one, and returns where reading goes on.
  std::size_t read(std::size_t first, bool in_brackets) {
    std::optional<std::size_t> operand_end = end_of_operand(first);
    if (!operand_end) return first;
    Calculation found{.in_brackets = in_brackets};
    Side side{first};
    Symbols work;  // The first side that is more than a number.
    std::size_t place = first;
    const auto end_side = [&] {
      const Symbols symbols = symbols_.subspan(side.first, place - side.first);
      const bool is_number = numbers_in(side.first, place) == 1 &&
                             std::ranges::all_of(symbols, [](const Symbol& symbol) {
                               return symbol.kind <= Kind::close;
                             });
      if (is_number) found.says_target = found.says_target || is_target(symbols);
      if (!is_number && work.empty()) work = symbols;
    };
    while (operand_end) {
      for (place = *operand_end; is_suffix(place, side);) ++place;
      if (!joins(place, side)) {
        operand_end = end_of_operand(place);
        if (operand_end && !multiplies(place, *operand_end, side)) break;
      } else if (operand_end = end_of_operand(place + 1); !operand_end) {
        place += dangles(place) ? 1 : 0;
      } else if (is(place, Kind::equals)) {
        end_side();
        side = {place + 1, !work.empty()};
        found.is_equation = true;
      }
    }
    end_side();
    if (work.empty()) return place;
    found.symbols = symbols_.subspan(first, place - first);
    found.says_target = found.says_target && found.is_equation;
    const auto numbers =
        static_cast<std::size_t>(std::ranges::count(work, Kind::number, &Symbol::kind));
    found.has_surplus = numbers > puzzle_.cards.size();
    found.is_whole = numbers >= puzzle_.cards.size() || is_whole_with_fewer(work, numbers, found);
    found_.push_back(found);
    return place;
  }

  bool is_target(Symbols side) const {
    constexpr std::size_t longest = 64;  // Converting a very long number would be slow.
    const std::int64_t target = puzzle_.rules.target;
    const Symbol& number = *std::ranges::find(side, Kind::number, &Symbol::kind);
    return (std::ranges::count(side, Kind::op, &Symbol::kind) > 0) == (target < 0) &&
           passage_.text_of(number).size() <= longest &&
           passage_.value_of(number) == std::abs(target);
  }

  /// When the rules let cards be left out, a short calculation is a whole answer, not a step, if
  /// all its numbers are cards and it is not said to equal something other than the target.
  bool is_whole_with_fewer(Symbols work, std::size_t numbers,
                           const Calculation& calculation) const {
    if (!uses_enough_cards(numbers, puzzle_.cards.size(), puzzle_.rules) ||
        (calculation.is_equation && !calculation.says_target)) {
      return false;
    }
    const auto cards = magnitudes_of(puzzle_.cards);
    return std::ranges::all_of(work, [&](const Symbol& symbol) {
      return symbol.kind != Kind::number ||
             std::ranges::count(work, symbol.whole, &Symbol::whole) <=
                 std::ranges::count(cards, symbol.whole);
    });
  }

  const Passage& passage_;
  Symbols symbols_;
  const Puzzle& puzzle_;
  std::vector<Place> places_;
  std::vector<Calculation> found_;
};

}  // namespace

std::vector<Calculation> find_calculations(const Passage& passage, Symbols symbols,
                                           const Puzzle& puzzle) {
  return Scanner(passage, symbols, puzzle).run();
}

Calculations starting_in(Symbols symbols, Calculations all) {
  const auto from = [all](const Symbol* place) {
    return std::ranges::lower_bound(all, place, {}, &Calculation::begin);
  };
  return {from(symbols.data()), from(symbols.data() + symbols.size())};
}

}  // namespace make24
