#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "files/formats/record.hpp"
#include "files/formats/text_stream.hpp"

namespace make24 {

/// Cuts one JSON value at a time out of the text and parses it, so that a list of any length
/// streams, and a malformed value affects no other.
class JsonRecords {
 public:
  /// Looks at the start of the text without consuming it. `rows` is the path of the list of rows in
  /// each value, if any.
  JsonRecords(TextStream& text, std::string_view rows);

  /// Whether the text is an array or has values that span lines. If not, it may be JSON Lines.
  bool spans_lines() const { return spans_lines_; }
  /// Reads the next record, if `spans_lines()`. False at the end.
  bool next(Record& record);

  void parse(std::string_view json, Record& record) const;

 private:
  void look_at_start();
  /// Skips spaces, commas, colons and comments, and returns the next byte, or 0 at the end.
  char peek();
  bool enter(std::string_view brackets);
  bool is_at_end_of_items() { return std::string_view("]}\0", 3).contains(peek()); }
  /// Copies the next value into `item_`, up to the row limit. False if the text ends inside it.
  bool cut();
  bool find(const std::string& step);

  TextStream& text_;
  std::string rows_;
  bool spans_lines_ = false;
  bool has_lists_ = false;  // Each value holds a list of rows, rather than being a row.
  std::size_t depth_ = 0;   // How many lists and objects are open.
  bool may_go_back_ = false;
  std::string item_;
};

}  // namespace make24
