#include "files/formats/sheet_records.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "files/writing/spreadsheet.hpp"

namespace make24 {
namespace {

/// Limits the total text of all cells: a small file can use one long string in a million of them.
constexpr std::size_t most_bytes_handed_out = 4 * max_workbook_bytes;

struct Place {
  std::size_t column = 0;  ///< From 1; 0 if it is not given.
  std::size_t line = 0;
};

/// Reads `AB12`.
Place read_place(std::string_view name) {
  Place place;
  for (; !name.empty() && name.front() >= 'A' && name.front() <= 'Z'; name.remove_prefix(1)) {
    place.column = std::min(place.column * 26 + static_cast<std::size_t>(name.front() - 'A' + 1),
                            max_columns + 1);
  }
  std::from_chars(name.data(), name.data() + name.size(), place.line);
  return place;
}

}  // namespace

SheetRecords::SheetRecords(Source& source, Workbook& workbook, const std::string& part)
    : source_(source), workbook_(workbook) {
  const pugi::xml_node sheet = workbook.archive.load(part, document_);
  row_ = child(sheet, "sheetData").first_child();
  for (const pugi::xml_node merge : child(sheet, "mergeCells")) {
    const std::string_view range = merge.attribute("ref").value();
    const Place first = read_place(range);
    const Place last = read_place(range.substr(range.find(':') + 1));
    if (first.column > 0 && last.line > first.line)
      merges_.insert({first.line, {first.column - 1, last.line}});
  }
}

bool SheetRecords::next(Record& record) {
  const pugi::xml_node row = std::exchange(row_, row_.next_sibling());
  if (!row || source_.failure()) return false;
  // Force line numbers to rise, so that no merged range is applied twice.
  line_ = std::max<std::size_t>(line_ + 1, row.attribute("r").as_uint());
  record = {.line = line_};
  std::size_t column = 0;
  for (const pugi::xml_node node : row) {
    const std::size_t given = read_place(node.attribute("r").value()).column;
    column = given > 0 ? given : column + 1;
    Cell cell = read_cell(node);
    workbook_.bytes_handed_out += cell.text.size() + cell.formula.size();
    if (workbook_.bytes_handed_out > most_bytes_handed_out) break;
    if (is_blank(cell)) continue;
    if (column > max_columns) {
      record.fault = too_many_columns();
      break;
    }
    record.cells.resize(std::max(record.cells.size(), column));
    record.cells[column - 1] = std::move(cell);
  }
  if (!record.cells.empty()) spread_merged_cells(record);

  std::size_t bytes = 0;
  for (const Cell& cell : record.cells) bytes += cell.text.size();
  if (bytes > max_row_bytes) record = {.line = line_, .fault = row_too_long()};
  workbook_.bytes_handed_out += record.cells.size() * 8;
  if (workbook_.bytes_handed_out > most_bytes_handed_out) source_.fail(workbook_too_large());
  return !source_.failure();
}

void SheetRecords::spread_merged_cells(Record& record) {
  std::erase_if(spreading_, [&](const auto& entry) { return entry.second.last_line < line_; });
  for (const auto& [column, merged] : spreading_) {
    record.cells.resize(std::max(record.cells.size(), column + 1));
    record.cells[column] = merged.cell;
    workbook_.bytes_handed_out += merged.cell.text.size() + merged.cell.formula.size();
  }
  for (auto [merge, end] = merges_.equal_range(line_); merge != end; ++merge) {
    const auto [column, last_line] = merge->second;
    if (column < record.cells.size() && !spreading_.contains(column))
      spreading_[column] = {last_line, record.cells[column]};
  }
}

/// A formula that was filled down is written only in its first cell.
std::string SheetRecords::read_formula(pugi::xml_node formula) {
  std::string text = formula.text().get();
  const pugi::xml_attribute group = formula.attribute("si");
  if (!group) return text;
  std::string& shared = shared_formulas_[group.as_uint()];
  if (!text.empty()) shared = std::move(text);
  return shared;
}

Cell SheetRecords::read_cell(pugi::xml_node node) {
  const std::string_view type = node.attribute("t").as_string("n");
  const pugi::xml_text value = child(node, "v").text();
  const pugi::xml_node formula = child(node, "f");
  Cell cell{value.get(), Cell::Kind::typed, read_formula(formula)};
  if (type == "inlineStr") {
    cell = cell_of(rich_text(child(node, "is")));
  } else if (cell.text.empty()) {
    if (formula && type != "str") cell.kind = Cell::Kind::uncomputed;
  } else if (!formula.empty() && cell.text == "0" && workbook_.awaits_calculation) {
    cell.kind = Cell::Kind::uncomputed;
  } else if (type == "str") {
    cell.text = without_cell_escapes(cell.text);
  } else if (type == "s") {
    const std::size_t index = value.as_uint();
    if (index >= workbook_.strings.size()) {
      source_.fail(at_line(
          line_,
          message("The workbook has lost the text of a cell. Save it again as xlsx or CSV.")));
      return {};
    }
    cell = cell_of(workbook_.strings[index]);
  } else if (type == "b") {
    cell.text = value.as_bool() ? "TRUE" : "FALSE";
  } else if (type == "n" || type == "d") {
    const std::size_t style = node.attribute("s").as_uint();
    const bool is_date =
        type == "d" || (style < workbook_.date_styles.size() && workbook_.date_styles[style]);
    cell.text = plain_number(cell.text);
    if (is_date) cell.kind = Cell::Kind::date;
  }
  return cell;
}

}  // namespace make24
