#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "tables/record.hpp"
#include "tables/workbook.hpp"

namespace make24 {

/// The rows of one sheet. A cell that is merged downwards counts in each of its rows.
class SheetRecords {
 public:
  SheetRecords(Source& source, Workbook& workbook, const std::string& part);

  /// False at the end.
  bool next(Record& record);
  void rewind();

 private:
  struct Merged {
    std::size_t last_line;
    Cell cell;
  };

  Cell read_cell(pugi::xml_node node) const;
  void spread_merged_cells(Record& record);

  Source& source_;
  Workbook& workbook_;
  pugi::xml_document document_;
  pugi::xml_node rows_;
  pugi::xml_node next_row_;
  std::size_t line_ = 0;
  std::multimap<std::size_t, std::pair<std::size_t, std::size_t>>
      merges_;                               // Line: column, last line.
  std::map<std::size_t, Merged> spreading_;  // By column.
};

}  // namespace make24
