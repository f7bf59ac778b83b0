#include "files/formats/record.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "files/formats/limits.hpp"
#include "files/writing/csv_line.hpp"

namespace make24 {

Cell cell_of(std::string_view saved) {
  Cell cell{unguarded(saved)};
  if (cell.text.size() < saved.size()) cell.kind = Cell::Kind::exact;
  return cell;
}

const Cell& cell_at(const Record& record, std::size_t column) {
  static const Cell blank{.kind = Cell::Kind::exact};
  return column < record.cells.size() ? record.cells[column] : blank;
}

bool is_blank(const Cell& cell) {
  if (cell.kind == Cell::Kind::json) return cell.text == "null";
  // Old Windows programs end a file with Ctrl-Z.
  return cell.kind <= Cell::Kind::exact && (trim(cell.text).empty() || cell.text == "\x1A");
}

std::size_t filled_cells(const Record& record) {
  return record.cells.size() -
         static_cast<std::size_t>(std::ranges::count_if(record.cells, is_blank));
}

std::string joined(const Record& record) {
  std::string text;
  for (const Cell& cell : record.cells) text.append(cell.text).push_back(' ');
  return text;
}

Message too_many_columns() { return message("The row has more than {} columns.", max_columns); }

Message row_too_long() { return message("The row is longer than {} MB.", max_row_bytes >> 20); }

bool is_comment(std::string_view line) {
  line = trim(line);
  // `#` needs a space after it, since #DIV/0! and #N/A are damaged cells, not comments.
  return line == "#" || line.starts_with("# ") || line.starts_with("//") || line.starts_with("```");
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  return (column < letters ? "" : column_letters(column / letters - 1)) +
         static_cast<char>('A' + column % letters);
}

}  // namespace make24
