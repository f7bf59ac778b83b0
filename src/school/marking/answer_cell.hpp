#pragma once

#include "school/marking/markbook.hpp"

namespace make24 {

/// Counts the kinds of cell in an answer column, to decide whether 1 and 0 mean right and wrong.
struct Census {
  std::size_t ones_and_zeros = 0;
  std::size_t other_numbers = 0;
  std::size_t arithmetic = 0;

  void count(const Cell& cell);
};

/// Enters whatever a pupil's cell holds into the book: answers, a teacher's mark, a doubt, or
/// nothing.
void mark_cell(const Cell& cell, const Census& column, AnswerPlace place, std::size_t pupil,
               std::size_t hand, Markbook& book);

}  // namespace make24
