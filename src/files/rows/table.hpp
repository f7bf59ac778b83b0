#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/formats/source.hpp"
#include "files/rows/sections.hpp"

namespace make24 {

class Archive;
struct Workbook;

/// The one reader of tables: plain text, CSV, JSON and xlsx, told apart by content, and perhaps in
/// gzip or zip. It gives headers and rows, for which plan.hpp tells what each column holds.
class Table {
 public:
  Table(std::unique_ptr<ByteStream> stream, TableOptions options);
  ~Table();

  /// Both pointers are null at the end, and after a failure.
  Sections::Next next();

  const TableOptions& options() const { return options_; }
  Source& source() { return source_; }
  const std::optional<TableFailure>& failure() const { return source_.failure(); }

  // These are known after the first `next`.
  const std::vector<std::string>& sheets() const { return sheets_; }
  const std::string& sheet() const { return sheet_; }

 private:
  void open(bool is_unpacked);
  void choose_sheet();

  TableOptions options_;
  Source source_;
  std::unique_ptr<Archive> archive_;
  std::unique_ptr<Workbook> workbook_;
  std::vector<std::string> sheets_;  // The names of the visible sheets.
  std::string sheet_;
  std::unique_ptr<Sections> sections_;
};

}  // namespace make24
