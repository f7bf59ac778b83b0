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

/// What stands above some rows.
struct Header {
  std::size_t line = 0;
  std::vector<std::string> titles;  ///< Empty if the rows have none.
  std::vector<std::string> above;   ///< The row before them: more titles, or a caption.
  std::vector<std::string> paths;   ///< In JSON, what leads to each title.
  std::string list;                 ///< In JSON, the path of a list that may hold the rows.
  Record model;                     ///< The first row, unless titles tell enough.
  Rules rules;
  bool is_delimited = false;
  bool notes_target = false;  ///< A row of rules above it does.
  bool is_json = false;  ///< It holds only for rows with these keys, and a doubt spoils no other.

  /// As `Version A` alone above it.
  std::string caption() const;
};

/// Tells titles, headers and rows apart. It decides on each record by what has come so far, so that
/// a pipe is read as a file is, and each row is handed out as it arrives.
class Sections {
 public:
  /// The options must outlive this.
  Sections(std::unique_ptr<RecordReader> records, const TableOptions& options, bool is_delimited);

  /// A header comes before any row but a bad one. Each is valid until the next call.
  struct Next {
    const Header* header = nullptr;
    const Record* row = nullptr;
  };
  /// Neither at the end.
  Next next();

  /// Reads as far as the first row, which is the model of the header. Null without a table.
  const Header* look_ahead();

 private:
  /// False at the end.
  bool read();
  void apply_edits();
  /// Whether the record can be handed out as it is. If not, what it leads to is queued.
  bool see();
  void see_json();
  void see_before_start();
  bool is_header(const Record& record) const;
  bool is_caption(const Record& record) const;
  void take_header(const Record& record, const Record* above);
  /// With the first row, if there is one.
  void start_without_header(const Record* row);
  void flush(const Record* row);

  std::unique_ptr<RecordReader> records_;
  const TableOptions& options_;
  JsonColumns json_;
  std::vector<std::string> json_titles_;
  bool is_in_json_ = false;  // The last header that was queued is that of those titles.
  Record record_;
  Header header_;
  std::vector<Title> titles_;  // Those of the header.
  bool has_started_ = false;
  bool has_table_ = false;
  bool is_header_due_ = false;  // The next record may still be its second row.
  std::vector<Record> held_;    // They may be titles.
  std::size_t bytes_held_ = 0;
  std::deque<std::variant<Header, Record>> queue_;
  std::variant<Header, Record> handed_out_;
};

/// How many of a record's cells are known titles, hands or answers.
std::size_t merit_of(const Record& record);

}  // namespace make24
