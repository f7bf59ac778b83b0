#include "tables/record.hpp"

#include <algorithm>

#include "tables/table.hpp"
#include "text/unicode.hpp"

namespace make24 {

bool is_blank(const Cell& cell) {
  if (cell.kind == Cell::Kind::json) return cell.text == "null";
  // Old Windows programs end a file with Ctrl-Z.
  return cell.kind == Cell::Kind::text && (trim(cell.text).empty() || cell.text == "\x1A");
}

bool is_blank(const Record& record) {
  return record.fault.empty() &&
         std::ranges::all_of(record.cells, [](const Cell& cell) { return is_blank(cell); });
}

Message too_many_columns() {
  return message("The row has more than {} columns.", "这一行超过了 {} 列。", max_columns);
}

}  // namespace make24
