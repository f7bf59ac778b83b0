#pragma once

#include <algorithm>
#include <string_view>

#include "files/formats/record.hpp"
#include "files/rows/titles.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// Tests on single cells. Those that return a Message return the fault, or an empty one.

/// What was typed: of a formula like `=8/(3-8/3)`, the expression and not its result.
std::string_view typed_text(const Cell& cell);

/// Whether the cell holds arithmetic, rather than a name, a hand, a date or a score.
bool holds_an_answer(const Cell& cell);
inline bool holds_answers(const Record& record) {
  return std::ranges::any_of(record.cells, holds_an_answer);
}

/// The cells that hold the record's hand, going by content alone. Empty if none do.
ColumnList find_hand(const Record& record);

/// The fault, if a spreadsheet turned the cell into a date or saved a formula without its result.
Message find_damage(const Cell& cell);

/// The same for an answer to these cards, which may also have been taken for a formula.
Message find_damaged_answer(const Cell& cell, const Puzzle& hand);

/// The same for a cell that should hold one whole number.
Message find_damaged_number(const Cell& cell);

}  // namespace make24
