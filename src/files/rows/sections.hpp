#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "files/formats/record.hpp"
#include "files/rows/json_columns.hpp"
#include "files/rows/options.hpp"

namespace make24 {

/// The header of a section of rows, and its context.
struct Header {
  std::size_t line = 0;
  std::vector<std::string> titles;  ///< Empty if the rows have none.
  std::vector<std::string> above;   ///< The row above the titles: more titles, or a caption.
  std::vector<std::string> paths;   ///< In JSON, the path to each title's key.
  std::string list;                 ///< In JSON, the path of a list that may hold the rows.
  Record model;                     ///< A sample for planning: the first row under the header.
  Rules rules;
  bool is_delimited = false;
  bool notes_target = false;  ///< A rules row above it has settled the target.
  bool is_json = false;       ///< It applies only to JSON rows with the same keys.

  /// The text of a lone cell above the header, such as `Version A`.
  std::string caption() const;
};

/// Tells titles, headers and rows apart. It decides on each record by what has come so far, so that
/// a pipe is read as a file is, and each row is handed out as it arrives.
class Sections {
 public:
  /// The options must outlive this.
  Sections(std::unique_ptr<RecordReader> records, const TableOptions& options, bool is_delimited);

  /// A header or a row, valid until the next call. Only a faulty row can come before any header.
  struct Next {
    const Header* header = nullptr;
    const Record* row = nullptr;
  };
  /// Both pointers are null at the end.
  Next next();

  /// Reads ahead to the first row, and returns its header. Null if there is no table.
  const Header* look_ahead();

 private:
  /// False at the end.
  bool read();
  void apply_edits();
  /// Classifies the current record. True if it can be returned at once; otherwise it has been
  /// queued, held back or dropped.
  bool see();
  void see_json();
  void see_before_start();
  bool is_header(const Record& record) const;
  bool is_caption(const Record& record) const;
  void take_header(const Record& record, const Record* above);
  /// `row` is the first row, or null if there is none.
  void start_without_header(const Record* row);
  void flush(const Record* row);

  std::unique_ptr<RecordReader> records_;
  const TableOptions& options_;
  JsonColumns json_;
  std::vector<std::string> json_titles_;
  bool is_in_json_ = false;  // The last queued header is that of `json_titles_`.
  Record record_;
  Header header_;
  std::vector<Title> titles_;  // The header's titles, classified.
  bool has_started_ = false;
  bool has_table_ = false;
  bool is_header_due_ = false;  // Not yet queued, as a second row of titles may follow.
  std::vector<Record> held_;    // Records held back because they may be titles.
  std::size_t bytes_held_ = 0;
  std::deque<std::variant<Header, Record>> queue_;
  std::variant<Header, Record> handed_out_;
};

/// How many of a record's cells are known titles, hands or answers.
std::size_t merit_of(const Record& record);

}  // namespace make24
