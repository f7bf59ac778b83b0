#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "files/rows/hand.hpp"
#include "files/rows/rows.hpp"

namespace make24 {

inline const TableOptions answers{.need = Need::answers};
inline const TableOptions as_check{.need = Need::answers, .limits = Limits::referee};

/// The rows in brief, split by ` / `: `id: hand > answer`, or `!line fault`. A failure is `!!
/// cause`.
inline std::string rows_of(std::unique_ptr<ByteStream> file, TableOptions options) {
  options.has_flags = true;
  RowReader table(std::move(file), options);
  std::string rows;
  while (const Row* row = table.next()) {
    if (!rows.empty()) rows += " / ";
    if (!row->fault.empty()) {
      rows += fmt::format("!{} {}", row->line, row->fault.english());
      continue;
    }
    if (row->id && options.need != Need::hands) rows += *row->id + ": ";
    rows += print_hand(row->puzzle);
    if (options.need == Need::hands) continue;
    for (const std::string& answer : row->answers())
      rows += (row->samples.empty() ? " > " : " >> ") + answer;
  }
  if (table.failure())
    rows += "!! " + sentences({table.failure()->cause, table.failure()->flag_advice}).english();
  return rows;
}

inline std::string rows_of(std::string bytes, const TableOptions& options = {}) {
  return rows_of(stream_of(std::move(bytes)), options);
}

/// Whether the text fits the pattern, in which `…` stands for any text.
inline bool fits(std::string_view text, std::string_view pattern) {
  constexpr std::string_view any = "…";
  const std::size_t gap = pattern.find(any);
  if (gap == std::string_view::npos) return text == pattern;
  if (!text.starts_with(pattern.substr(0, gap))) return false;
  for (std::size_t rest = gap; rest <= text.size(); ++rest) {
    if (fits(text.substr(rest), pattern.substr(gap + any.size()))) return true;
  }
  return false;
}

}  // namespace make24

#define EXPECT_ROWS(pattern, ...) EXPECT_PRED2(fits, rows_of(__VA_ARGS__), pattern)
