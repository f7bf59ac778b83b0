#include "engine/referee/offer.hpp"

#include <algorithm>
#include <functional>

#include "engine/expression/equation.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/claim.hpp"
#include "engine/referee/markers.hpp"
#include "engine/text/vocabulary.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;

/// Strips a leading label or list number, and Markdown stars round the answer.
Symbols unwrapped(const Passage& passage, Symbols symbols) {
  for (Symbols rest = symbols; !rest.empty() && rest.front().kind == Kind::word;) {
    if (const auto label = label_at(passage, rest)) symbols = rest.subspan(label->size);
    const std::size_t size = size_of_word(passage, rest, vocabulary::before_labels);
    rest = size == 0 || symbols.size() < rest.size() ? Symbols{} : rest.subspan(size);
  }
  if (!symbols.empty() && symbols.front().form == Form::ordinal) symbols = symbols.subspan(1);
  const Symbols body = without_ending(symbols);
  const bool has_stars =
      body.size() > 2 && body.front().form == Form::star && body.back().form == Form::star;
  return has_stars ? body.subspan(1, body.size() - 2) : symbols;
}

/// Whether the text round the parts can be ignored. Words and numbers are allowed between parts and
/// before a first step, and a remark in brackets after a last step.
bool has_only_gaps(Symbols symbols, Calculations parts) {
  const auto is_layout = [](const Symbol& symbol) {
    return symbol.kind >= Kind::stop || symbol.kind == Kind::open || symbol.kind == Kind::close ||
           (symbol.kind == Kind::op && symbol.starts_line);
  };
  const auto is_no_sign = [](const Symbol& symbol) {
    return symbol.kind < Kind::equals || symbol.kind >= Kind::word;
  };
  const Symbols before(symbols.data(), parts.front().begin());
  Symbols after(parts.back().end(), symbols.data() + symbols.size());
  if (parts.back().is_step() && after.size() > 1 && after.front().kind == Kind::open) {
    const auto close = std::ranges::find(after, Kind::close, &Symbol::kind);
    if (close != after.end()) after = {close, after.end()};
  }
  const auto has_fair_gap = [&](const Calculation& first, const Calculation& second) {
    return std::all_of(first.end(), second.begin(), is_no_sign);
  };
  return std::ranges::all_of(before, parts.front().is_step() ? +is_no_sign : +is_layout) &&
         std::ranges::all_of(after, is_layout) &&
         std::ranges::adjacent_find(parts, std::not_fn(has_fair_gap)) == parts.end();
}

/// Fast path: the symbols have just the numbers, operators and brackets of one whole expression.
bool is_bare_expression(Symbols symbols, const Puzzle& puzzle) {
  const auto count = [&](Kind kind) { return std::ranges::count(symbols, kind, &Symbol::kind); };
  const auto cards = std::ssize(puzzle.cards);
  return count(Kind::number) == cards && count(Kind::op) == cards - 1 &&
         2 * (cards + count(Kind::open)) - 1 == std::ssize(symbols) &&
         count(Kind::open) == count(Kind::close);
}

}  // namespace

OfferedAnswer read_whole(const Passage& passage, Symbols symbols, const Puzzle& puzzle) {
  if (is_bare_expression(symbols, puzzle))
    return {span_of(symbols), {{.symbols = symbols, .is_whole = true}}};
  symbols = unwrapped(passage, symbols);
  const Symbols body = without_ending(symbols);
  if (body.empty()) return {};
  OfferedAnswer offer{.span = span_of(body), .claims = is_claim(passage, symbols, puzzle)};
  if (offer.claims) return {span_of(symbols), {}, true};

  offer.parts = find_calculations(passage, body, puzzle);
  // Drop fractions inside remarks, as in `(left: 8/3 3)`.
  std::erase_if(offer.parts, [](const auto& part) { return part.is_piece() && part.in_brackets; });
  const bool is_one = offer.parts.size() == 1 && offer.parts.front().symbols.size() == body.size();
  const bool is_several = offer.parts.size() > 1 && has_only_gaps(body, offer.parts) &&
                          std::ranges::none_of(offer.parts, &Calculation::is_piece);
  if (!is_one && !is_several) offer.parts = {{.symbols = body}};
  return offer;
}

bool holds_arithmetic(const Passage& passage, Symbols symbols, const Puzzle& puzzle) {
  const Symbols body = without_ending(unwrapped(passage, symbols));
  if (uses_enough_cards(1, puzzle.cards.size(), puzzle.rules)) {
    if (const auto number = bare_number(passage, body))
      return std::ranges::count(to_fractions(puzzle.cards), *number) > 0;
  }
  return !find_calculations(passage, body, puzzle).empty();
}

}  // namespace make24
