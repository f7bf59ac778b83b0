#include "school/marking/answer_cell.hpp"

#include <algorithm>

#include "engine/expression/equation.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/rows/cells.hpp"

namespace make24 {
namespace {

/// The number, if the text is nothing else, like `24` or `= 24.0`.
std::optional<Fraction> bare_number(std::string_view text) {
  constexpr std::size_t longest = 32;
  Passage passage{text};
  passage.read({0, text.size() <= longest ? text.size() : 0});
  Symbols symbols = without_ending(passage.symbols);
  if (!symbols.empty() && symbols.front().kind == Symbol::Kind::equals)
    symbols = symbols.subspan(1);
  if (symbols.empty() || is_letter(passage.text_of(symbols.back()).front())) return std::nullopt;
  return bare_number(passage, symbols);
}

/// For a cell without arithmetic: why it may still be an answer or a mark. Empty if it is neither.
Message find_doubt(std::string_view text, const Census& column, const Puzzle& hand) {
  const auto number = bare_number(text);
  if (number == hand.rules.target || is_among(text, "true")) {
    return message(
        "The cell says only “{}”, as if a spreadsheet had worked the answer out. Type the "
        "answer as text, or ✓ or ✗.",
        excerpt(text));
  }
  // In a column of mostly 1 and 0, ask about a 1 rather than silently ignoring it.
  if (number == 1 && column.ones_and_zeros > 3 * column.arithmetic)
    return message("The column holds more than 1 and 0. Type ✓ or ✗.");
  if (!start_among(text, vocabulary::right_marks).empty() &&
      !is_other_letter(first_character(text).code))
    return message("“{}” is more than a tick. Type one ✓ or ✗.", excerpt(text));
  return {};
}

}  // namespace

void Census::count(const Cell& cell) {
  const std::string_view text = typed_text(cell);
  if (const auto number = bare_number(text)) {
    ++(*number == 0 || *number == 1 ? ones_and_zeros : other_numbers);
  } else if (std::ranges::any_of(text, is_digit)) {
    ++arithmetic;
  }
}

void mark_cell(const Cell& cell, const Census& column, AnswerPlace place, std::size_t pupil,
               std::size_t hand, Markbook& book) {
  const std::string text(cell.kind == Cell::Kind::date ? "" : trim(typed_text(cell)));
  if (Message damage = find_damaged_answer(cell, book.puzzle(hand)); !damage.empty())
    return book.ask(pupil, hand, {place, std::move(damage), {}, text});
  for (const std::string& sample : cell.samples)
    place.part += book.mark(pupil, hand, sample, place);
  if (text.empty()) return;

  constexpr std::size_t longest_mark = 8;
  const std::string mark = text.size() <= longest_mark ? folded(text) : "";
  const auto number =
      column.arithmetic + column.other_numbers > 0 ? std::nullopt : bare_number(text);
  if (is_among(mark, vocabulary::right_marks) || number == 1)
    return book.note(pupil, hand, {place, {}, text, Credit::right, Verdict::correct});
  if (is_among(mark, vocabulary::wrong_marks) || number == 0) {
    return book.note(
        pupil, hand,
        {place, {}, text, {}, Verdict::wrong_value, message("The teacher marked this as wrong.")});
  }
  const bool is_a_share = text.ends_with('%') && bare_number(text.substr(0, text.size() - 1));
  if (!is_a_share && book.mark(pupil, hand, text, place) > 0) return;
  if (Message doubt = find_doubt(text, column, book.puzzle(hand)); !doubt.empty())
    return book.ask(pupil, hand, {place, std::move(doubt), {}, text});
  book.note(pupil, hand,
            {.place = place, .answer = text, .reason = message("There is no answer.")});
}

}  // namespace make24
