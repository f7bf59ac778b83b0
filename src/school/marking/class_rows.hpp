#pragma once

#include "files/rows/table.hpp"
#include "school/marking/markbook.hpp"

namespace make24 {

/// Marks the rows of one part into the book. The part's plan must have no doubts.
void mark_rows(const TablePart& part, Table& table, const MarkOptions& options, Markbook& book,
               std::vector<UnmarkedRow>& unmarked);

}  // namespace make24
