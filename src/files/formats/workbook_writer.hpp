#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace make24 {

struct FormRow {
  std::vector<std::string> cells;
  bool is_heading = false;
};

struct WorkbookTab {
  std::string name;  ///< Never a user's text, since spreadsheets restrict these.
  std::vector<FormRow> rows;
  std::size_t label_columns = 0;  ///< They are narrow, and stay in view.
  /// From this column on, a cell of digits is a number.
  std::size_t first_number_column = SIZE_MAX;
};

/// An xlsx file. Its columns are formatted as text, so that no spreadsheet turns `3-1` into a date
/// or `07` into 7, or a name into a formula.
std::string workbook_of(std::span<const WorkbookTab> tabs);

}  // namespace make24
