#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>

#include "files/formats/record.hpp"
#include "files/formats/workbook.hpp"

namespace make24 {

/// The rows of one sheet. A cell that is merged downwards counts in each of its rows.
class SheetRecords final : public RecordReader {
 public:
  SheetRecords(Source& source, Workbook& workbook, const std::string& part);

  bool next(Record& record) override;

 private:
  struct Merged {
    std::size_t last_line;
    Cell cell;
  };

  Cell read_cell(pugi::xml_node node);
  std::string read_formula(pugi::xml_node formula);
  void spread_merged_cells(Record& record);

  Source& source_;
  Workbook& workbook_;
  pugi::xml_document document_;
  pugi::xml_node row_;  // The next row.
  std::map<unsigned, std::string> shared_formulas_;
  std::size_t line_ = 0;
  std::multimap<std::size_t, std::pair<std::size_t, std::size_t>>
      merges_;                               // First line to (column, last line).
  std::map<std::size_t, Merged> spreading_;  // By column.
};

}  // namespace make24
