#pragma once

#include <algorithm>
#include <chrono>
#include <string>

#include "engine/puzzle/rules.hpp"
#include "files/rows/rows.hpp"
#include "fuzz.hpp"
#include "school/marking/report.hpp"

namespace make24 {

/// Reads a file as `solve` and `check` would. Rows come in order, and are valid or say why not.
inline void read_table(std::string_view bytes) {
  const ColumnNames paths{"a.0", "a.b", "a"};
  for (const TableOptions& options :
       {TableOptions{}, TableOptions{.need = Need::answers, .limits = Limits::referee},
        TableOptions{
            .need = Need::answers, .columns = paths, .encoding = "BIG5", .join_lists = true},
        TableOptions{.rows = "a.-1"}}) {
    RowReader table(stream_of(std::string(bytes)), options);
    std::size_t line = 1;
    while (const Row* row = table.next()) {
      require(row->line >= line);
      line = row->line;
      if (row->fault.empty()) {
        require(!find_fault(row->puzzle, options.limits));
      } else {
        require_safe(row->fault);
      }
    }
    if (table.failure()) require_safe(table.failure()->cause);
  }
}

/// Marks a file as `mark` would. The counts agree, and the exports have a line for each entry.
inline void mark_table(std::string_view bytes) {
  const Marks marks = mark_class(stream_of(std::string(bytes)),
                                 {.table = {.listed_hands = {{1, {{4, 6}}}, {2, {{3, 8}}}}},
                                  .check = {.budget = {.timeout = std::chrono::milliseconds(1)}}});
  if (marks.failure) return require_safe(marks.failure->cause);
  for (const HandMarks& hand : marks.hands)
    require(!find_fault(hand.puzzle) && hand.solved <= hand.answered &&
            hand.answered <= hand.set_to && hand.set_to <= marks.pupils.size());
  for (const UnmarkedRow& row : marks.unmarked) require_safe(row.cause);
  const auto lines_of = [&](const std::string& csv) {
    return static_cast<std::size_t>(std::ranges::count(csv, '\n')) - 1 - marks.unmarked.size();
  };
  require(lines_of(pupils_as_csv(marks, Language::chinese)) == marks.pupils.size());
  require(lines_of(hands_as_csv(marks, Language::english)) == marks.hands.size());
}

}  // namespace make24
