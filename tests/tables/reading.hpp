#pragma once

#include <string>
#include <string_view>

#include "tables/hand.hpp"
#include "tables/table.hpp"

namespace make24 {

inline const TableOptions answers{.with_answers = true};
inline const TableOptions a_class{.with_answers = true, .with_names = true};

/// The rows in brief, split by ` / `: `name: hand > answer`, or `!line fault`. A failure is `!!
/// cause`.
inline std::string rows_of(std::string_view bytes, const TableOptions& options = {}) {
  Table table = Table::of_bytes(bytes, options);
  std::string rows;
  while (const Row* row = table.next()) {
    if (!rows.empty()) rows += " / ";
    if (!row->fault.empty()) {
      rows += fmt::format("!{} {}", row->line, row->fault.english);
      continue;
    }
    if (options.with_names) rows += row->name + ": ";
    rows += print_hand(row->puzzle);
    if (options.with_answers) rows += " > " + row->answer;
  }
  if (table.failure()) rows += "!! " + table.failure()->cause.english;
  return rows;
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
