#pragma once

#include "files/rows/table.hpp"
#include "school/marking/markbook.hpp"

namespace make24 {

/// Enters the rows of one part, whose plan is in no doubt, into the book.
void mark_rows(const TablePart& part, Table& table, const MarkOptions& options, Markbook& book,
               std::vector<UnmarkedRow>& unmarked);

}  // namespace make24
