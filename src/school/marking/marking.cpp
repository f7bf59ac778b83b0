#include "school/marking/marking.hpp"

#include <algorithm>

#include "school/marking/chat_marks.hpp"
#include "school/marking/class_rows.hpp"

namespace make24 {
namespace {

/// Whether 1 and 0 are marks depends on a whole column, so all rows are read first.
void read_parts(Table& table, Marks& marks) {
  std::vector<TablePart>& parts = marks.parts;
  while (true) {
    const auto [header, row] = table.next();
    if (header != nullptr) {
      const bool is_repeated = !parts.empty() && parts.back().header.titles == header->titles &&
                               header->caption().empty();
      if (!is_repeated) parts.push_back({*header});
    } else if (row == nullptr) {
      return;
    } else if (parts.empty()) {
      marks.unmarked.push_back({{row->line}, row->fault});
    } else {
      parts.back().rows.push_back({.line = row->line, .cells = row->cells, .fault = row->fault});
    }
  }
}

/// A doubt about a header stops all marking. But each row of JSON has keys of its own, and a header
/// with no rows may be only a title, so these stop it only if nothing else is clear.
std::optional<TableFailure> first_doubt(const std::vector<TablePart>& parts) {
  const auto is_clear = [](const TablePart& part) { return part.plan.doubts.empty(); };
  const bool has_clear = std::ranges::any_of(parts, is_clear);
  for (const TablePart& part : parts) {
    if (is_clear(part) || (has_clear && (part.header.is_json || part.rows.empty()))) continue;
    TableFailure failure = part.plan.doubts.front().failure;
    const auto is_split = [](const Record& row) { return row.cells.size() > 1; };
    if (part.header.is_delimited && std::ranges::none_of(part.rows, is_split) &&
        part.header.titles.empty()) {
      failure = {
          message("Each row is only one cell. Put a tab or a plain comma between the cells, "
                  "or copy them from a spreadsheet.")};
    }
    failure.cause = at_line(part.header.line, failure.cause);
    return failure;
  }
  return std::nullopt;
}

}  // namespace

Marks mark_class(std::unique_ptr<ByteStream> file, const MarkOptions& options) {
  if (auto marks = mark_if_a_chat(file, options)) return std::move(*marks);
  TableOptions table_options = options.table;
  table_options.need = Need::marks;
  Table table(std::move(file), std::move(table_options));
  Marks marks;
  read_parts(table, marks);
  marks.sheets = table.sheets();
  marks.sheet = table.sheet();
  if (table.failure()) marks.parts.clear();
  for (TablePart& part : marks.parts) {
    const auto& columns = options.corrections.columns;
    const auto chosen = columns.find(part.header.line);
    part.plan =
        plan_columns(part.header, part.rows, table.options(),
                     chosen == columns.end() ? std::span<const ColumnChoice>{} : chosen->second);
  }
  if (auto doubt = first_doubt(marks.parts)) table.source().fail(std::move(*doubt));

  Markbook book(options, marks);
  for (const TablePart& part : marks.parts) {
    if (table.failure()) break;
    if (part.plan.doubts.empty()) {
      mark_rows(part, table, options, book, marks.unmarked);
      continue;
    }
    for (const Record& row : part.rows) {
      marks.unmarked.push_back({{row.line},
                                row.fault.empty()
                                    ? table.source().worded(part.plan.doubts.front().failure)
                                    : row.fault});
    }
  }
  book.close();
  marks.failure = table.failure();
  if (!marks.failure && marks.hands.empty() && marks.pupils.empty() && marks.unmarked.empty())
    marks.failure = no_rows_to_mark();
  return marks;
}

TableFailure no_rows_to_mark() { return {message("The file has no rows to mark.")}; }

}  // namespace make24
