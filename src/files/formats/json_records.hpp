#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "files/formats/record.hpp"
#include "files/formats/text_stream.hpp"

namespace make24 {

/// Cuts out one value at a time and hands it to the parser, so that a list of any length streams,
/// and a value that is malformed spoils no other.
class JsonRecords {
 public:
  /// Looks at the start of the text without consuming it. `rows` is the path of the list of rows in
  /// each value, if any.
  JsonRecords(TextStream& text, std::string_view rows);

  /// Whether the text is an array, or values that span lines. Otherwise JSON may come by the line.
  bool spans_lines() const { return spans_lines_; }
  /// For such a text. False at the end.
  bool next(Record& record);

  void parse(std::string_view json, Record& record) const;

 private:
  void look_at_start();
  /// Passes spaces, commas, colons and comments. 0 at the end.
  char peek();
  bool enter(std::string_view brackets);
  bool is_at_end_of_items() { return std::string_view("]}\0", 3).contains(peek()); }
  /// Reads a value into `item_`, as far as a row may go. False if the text ends inside it.
  bool cut();
  bool find(const std::string& step);

  TextStream& text_;
  std::string rows_;
  bool spans_lines_ = false;
  bool has_lists_ = false;  // Each value holds a list of rows, rather than being a row.
  std::size_t depth_ = 0;   // Of the lists and objects that were entered.
  bool may_go_back_ = false;
  std::string item_;
};

}  // namespace make24
