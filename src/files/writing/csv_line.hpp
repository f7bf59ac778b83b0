#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace make24 {

/// Appends one row of CSV to a string:
///
///     std::string out = csv_header({"name", "score"});
///     CsvLine(out).add(name).add(score).end();
///
/// Text that a spreadsheet would turn into a formula or a date gets an apostrophe before it, which
/// our reader takes off again. Control characters are made harmless.
class CsvLine {
 public:
  explicit CsvLine(std::string& out) : out_(out) {}

  CsvLine& add(std::string_view text);
  template <class Number>
    requires std::integral<Number> || std::floating_point<Number>
  CsvLine& add(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      return add_as_it_is(number ? "true" : "false");
    } else if constexpr (std::integral<Number>) {
      return add_as_it_is(std::to_string(number));
    } else {
      return add_decimal(number);
    }
  }
  /// For a text of our own, whose line ends are kept.
  CsvLine& add_quoted(std::string_view cell);
  /// Adds empty cells.
  CsvLine& skip(std::size_t cells);
  /// For a number or a date of our own, which a spreadsheet should read as one.
  CsvLine& add_as_it_is(std::string_view cell);
  void end() { out_ += "\r\n"; }

 private:
  CsvLine& add_decimal(double number);

  std::string& out_;
  bool started_ = false;
};

/// The byte order mark, by which Excel recognises UTF-8.
inline constexpr std::string_view csv_mark = "\uFEFF";

/// The start of a file: the mark, and the row of titles.
std::string csv_header(std::initializer_list<std::string_view> titles);

/// A cell without the apostrophes that `CsvLine` may have put into it.
std::string unguarded(std::string_view cell);

}  // namespace make24
