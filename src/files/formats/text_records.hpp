#pragma once

#include <csv.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "files/formats/json_records.hpp"

namespace make24 {

/// The records of a text: CSV and its kin, a hand a line, or JSON. A quoted cell may span lines,
/// but a quote that is never properly closed spoils only the line on which it opens.
class TextRecords final : public RecordReader {
 public:
  /// Scores a way to split a line: how many of the cells are recognised.
  using Merit = std::function<std::size_t(const Record&)>;

  /// Until the table starts, each line is split at the delimiter with the most merit. `rows` is the
  /// path of the list of rows in a JSON object, if any.
  TextRecords(Source& source, std::string start, std::string_view encoding, std::string_view rows,
              Merit merit);
  TextRecords(const TextRecords&) = delete;
  TextRecords& operator=(const TextRecords&) = delete;
  ~TextRecords() override { csv_free(&parser_); }

  bool next(Record& record) override;
  void settle(Start start) override { start_ = start; }

 private:
  enum class Progress : std::uint8_t { complete, inside_quotes, misquoted };

  void choose_delimiter(const std::string& line, Record& record);
  void split(std::string_view line, Record& record);
  void restart(Record& record, bool strict);
  Progress feed(std::string_view line);
  /// Reads the further lines of a quoted cell, or goes back and returns false.
  bool finish_quotes();
  void require_text(std::string_view line);

  TextStream text_;
  JsonRecords json_;
  Merit merit_;
  std::optional<Start> start_;
  bool is_json_ = false;  // The first row was JSON, so every line must be.
  char delimiter_ = ',';
  csv_parser parser_{};
  Record* record_ = nullptr;
  bool complete_ = false;
};

}  // namespace make24
