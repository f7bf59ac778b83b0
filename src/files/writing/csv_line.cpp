#include "files/writing/csv_line.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/writing/spreadsheet.hpp"

namespace make24 {
namespace {

/// Whether to add an apostrophe. Text that only looks guarded gets one too, so that it round-trips.
bool needs_guard(std::string_view text) {
  return would_be_converted(text.substr(std::min(text.find_first_not_of('\''), text.size())));
}

/// In some locales Excel splits at semicolons and ignores the quotes, so each piece becomes a cell.
/// Calls `mend` with the offset of each piece that starts like a formula, after any apostrophes.
void for_each_formula_inside(std::string_view text, auto mend) {
  for (std::size_t at = text.find(';'); at < text.size(); at = text.find(';', at)) {
    at = text.find_first_not_of(" \"", at + 1);
    const std::size_t sign = text.find_first_not_of('\'', at);
    if (sign < text.size() && std::string_view("=+-@").contains(text[sign])) mend(at);
  }
}

std::string guarded(std::string_view text) {
  std::string cell = needs_guard(text) ? "'" : "";
  std::size_t copied = 0;
  for_each_formula_inside(text, [&](std::size_t at) {
    cell.append(text.substr(copied, at - copied)).push_back('\'');
    copied = at;
  });
  return cell += text.substr(copied);
}

}  // namespace

CsvLine& CsvLine::add(std::string_view text) {
  const std::string cell = guarded(printable(text));
  if (cell.find_first_of(",;\"") == std::string::npos) return add_as_it_is(cell);
  return add_quoted(cell);
}

CsvLine& CsvLine::add_quoted(std::string_view cell) {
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

std::string unguarded(std::string_view cell) {
  if (!cell.contains('\'')) return std::string(cell);
  std::string text;
  std::size_t copied = cell.starts_with('\'') && needs_guard(cell) ? 1 : 0;
  for_each_formula_inside(cell, [&](std::size_t at) {
    if (cell[at] != '\'') return;
    text += cell.substr(copied, at - copied);
    copied = at + 1;
  });
  return text += cell.substr(copied);
}

}  // namespace make24
