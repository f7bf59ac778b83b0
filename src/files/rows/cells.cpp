#include "files/rows/cells.hpp"

#include "engine/expression/lexer.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/spreadsheet.hpp"

namespace make24 {
namespace {

Passage glance_at(std::string_view text) {
  constexpr std::size_t longest = 256;
  Passage passage{text};
  passage.read({0, std::min(text.size(), longest)});
  return passage;
}

/// Whether the text is only operators and cards of the hand. If so, `8/4/12` is not a date.
bool has_only_cards(std::string_view text, const Puzzle& hand) {
  const auto cards = magnitudes_of(hand.cards);
  return std::ranges::all_of(glance_at(text).symbols, [&](const Symbol& symbol) {
    return symbol.kind == Symbol::Kind::op ||
           (symbol.kind == Symbol::Kind::number && std::ranges::count(cards, symbol.whole) > 0 &&
            (symbol.whole == 0 || text[symbol.span.begin] != '0'));
  });
}

}  // namespace

std::string_view typed_text(const Cell& cell) {
  const bool is_arithmetic =
      !cell.formula.empty() &&
      cell.formula.find_first_not_of("0123456789+-*/^().= ") == std::string::npos;
  if (is_arithmetic) return cell.formula;
  return is_blank(cell) ? "" : cell.kind == Cell::Kind::typed ? trim(cell.text) : cell.text;
}

bool holds_an_answer(const Cell& cell) {
  using Kind = Symbol::Kind;
  using Form = Symbol::Form;
  const Passage passage = glance_at(cell.samples.empty() ? typed_text(cell) : cell.samples.front());
  for (std::size_t at = 1; at + 1 < passage.symbols.size(); ++at) {
    const Symbol& sign = passage.symbols[at];
    const Kind before = passage.symbols[at - 1].kind;
    const Kind after = passage.symbols[at + 1].kind;
    if (sign.kind != Kind::op || (before != Kind::number && before != Kind::close) ||
        (after != Kind::number && after != Kind::open)) {
      continue;
    }
    if (sign.form == Form::colon && !passage.symbols[at + 1].is_spaced) return false;  // A time.
    // Dates and ranges have dashes and slashes too, but no brackets.
    const bool is_plain = sign.op == Operator::add || sign.op == Operator::multiply ||
                          sign.form == Form::plain || sign.form == Form::worded;
    if (is_plain || (!sign.is_colon() && (before == Kind::close || after == Kind::open)))
      return true;
  }
  return false;
}

ColumnList find_hand(const Record& record) {
  ColumnList longest;
  ColumnList run;
  ColumnList pairs;
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    const std::string& text = record.cells[column].text;
    const std::size_t cards = is_a_date_in_numbers(text) ? 0 : count_cards(text);
    if (cards > min_cards) return {column};
    if (cards == min_cards) pairs.push_back(column);
    if (is_one_card(text)) {
      run.push_back(column);
    } else {
      run.clear();
    }
    if (run.size() > longest.size() && run.size() <= max_cards) longest = run;
  }
  if (longest.size() >= min_cards) return longest;
  return pairs.size() == 1 ? pairs : ColumnList{};
}

Message find_damage(const Cell& cell) {
  if (cell.kind == Cell::Kind::date ||
      (cell.kind == Cell::Kind::typed && looks_like_a_date(cell.text)))
    return turned_into_a_date(cell.kind == Cell::Kind::date ? "" : trim(cell.text));
  if (cell.kind != Cell::Kind::uncomputed) return {};
  return message(
      "The formula “={}” was saved without its result. Open the file in a spreadsheet and save it.",
      excerpt(cell.formula));
}

Message find_damaged_answer(const Cell& cell, const Puzzle& hand) {
  const std::string_view text = typed_text(cell);
  if (text.data() == cell.formula.data()) return {};
  if (cell.kind == Cell::Kind::json && (text.starts_with('[') || text.starts_with('{')))
    return message("The answer must be text, a list of texts or a conversation.");
  if (cell.kind != Cell::Kind::typed) return find_damage(cell);
  if (is_a_formula_error(text)) {
    return message(
        "A spreadsheet took the answer for a formula, and left only “{}”. Format the column as "
        "text, and type it again.",
        excerpt(text));
  }
  const bool may_be_a_date = looks_like_a_date(text, true);
  return may_be_a_date && !has_only_cards(text, hand) ? turned_into_a_date(text) : Message{};
}

Message find_damaged_number(const Cell& cell) {
  const std::string_view text = trim(cell.text);
  if (cell.kind == Cell::Kind::typed && text.ends_with(".000") && text.size() <= 7 &&
      !text.starts_with('0')) {
    return message("“{0}” could be {1} or {1}000. Write it without the point.", excerpt(text),
                   excerpt(text.substr(0, text.size() - 4)));
  }
  return find_damage(cell);
}

}  // namespace make24
