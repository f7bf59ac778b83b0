#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/text/message.hpp"
#include "files/formats/json_value.hpp"

namespace make24 {

struct Cell {
  enum class Kind : std::uint8_t {
    typed,       ///< A spreadsheet may have changed it on the way.
    exact,       ///< A program wrote it as text.
    json,        ///< Any other JSON value, as its JSON.
    samples,     ///< A list of answers.
    date,        ///< A workbook's date or time, as its count of days.
    uncomputed,  ///< A formula that was saved without its result.
  };

  std::string text;
  Kind kind = Kind::typed;
  std::string formula;
  std::vector<std::string> samples;
};

/// A row of any format, split into cells that have no meaning yet.
struct Record {
  std::size_t line = 0;
  std::vector<Cell> cells;
  std::optional<JsonValue> json;  ///< In place of the cells.
  Message fault;                  ///< Why it could not be split.
};

/// The records of one format.
class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// False at the end.
  virtual bool next(Record& record) = 0;

  /// What the table starts with. `settle` fixes how the remaining lines are split.
  enum class Start : std::uint8_t { header, rows, hands };
  virtual void settle(Start /*start*/) {}
};

/// Makes a cell, removing the apostrophe with which a spreadsheet or `CsvLine` marks text.
Cell cell_of(std::string_view saved);

/// Returns a blank cell if the column is past the record's end.
const Cell& cell_at(const Record& record, std::size_t column);

bool is_blank(const Cell& cell);
std::size_t filled_cells(const Record& record);

/// The record's cells with a space after each.
std::string joined(const Record& record);

Message too_many_columns();
Message row_too_long();

/// Whether a line starts with `# ` or `//`, or is the fence of a block pasted from Markdown.
bool is_comment(std::string_view line);

/// `A` for the first column, and `AA` after `Z`.
std::string column_letters(std::size_t column);

}  // namespace make24
