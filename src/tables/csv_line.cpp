#include "tables/csv_line.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tables/spreadsheet.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

/// Text that only looks guarded is guarded once more, so that it too comes back unchanged.
bool needs_guard(std::string_view text) {
  return would_be_converted(text.substr(std::min(text.find_first_not_of('\''), text.size())));
}

std::string guarded(std::string_view text) {
  std::string cell = needs_guard(text) ? "'" : "";
  // Where Excel splits at semicolons it ignores our quotes, and each piece would start a cell.
  bool after_semicolon = false;
  for (const char byte : text) {
    if (after_semicolon && std::string_view("=+-@").contains(byte)) cell += '\'';
    cell += byte;
    after_semicolon = byte == ';' || (after_semicolon && (byte == ' ' || byte == '"'));
  }
  return cell;
}

}  // namespace

CsvLine& CsvLine::add(std::string_view text) {
  const std::string cell = guarded(printable(text));
  if (cell.find_first_of(",;\"") == std::string::npos) return add_as_it_is(cell);
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return add_as_it_is(quoted);
}

CsvLine& CsvLine::skip(std::size_t cells) {
  while (cells-- > 0) add_as_it_is("");
  return *this;
}

CsvLine& CsvLine::add_decimal(double number) { return add_as_it_is(fmt::to_string(number)); }

CsvLine& CsvLine::add_as_it_is(std::string_view cell) {
  if (std::exchange(started_, true)) out_ += ',';
  out_ += cell;
  return *this;
}

std::string csv_header(std::initializer_list<std::string_view> titles) {
  std::string out(csv_mark);
  CsvLine line(out);
  for (const std::string_view title : titles) line.add(title);
  line.end();
  return out;
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace make24
