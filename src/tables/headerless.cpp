#include <fmt/format.h>

#include <algorithm>

#include "puzzle/cards.hpp"
#include "tables/hand.hpp"
#include "tables/layout.hpp"

namespace make24 {
namespace {

using Columns = std::vector<std::size_t>;

/// The columns from `begin` up to `end` that are filled, and with a number or not.
Columns filled(const Record& record, std::size_t begin, std::size_t end, bool with_numbers) {
  Columns columns;
  for (std::size_t column = begin; column < end; ++column) {
    const Cell& cell = record.cells[column];
    if (!is_blank(cell) && read_target(cell.text).has_value() == with_numbers)
      columns.push_back(column);
  }
  return columns;
}

/// The columns as the user would name them: `2,3,4,5`.
std::string numbered(Columns columns) {
  for (std::size_t& column : columns) ++column;
  return fmt::to_string(fmt::join(columns, ","));
}

}  // namespace

Columns find_hand(const Record& record) {
  Columns longest;
  Columns run;
  Columns pairs;
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    const std::string& text = record.cells[column].text;
    const std::size_t cards = count_cards(text);
    if (cards > min_cards) return {column};
    if (cards == min_cards) pairs.push_back(column);
    if (is_one_card(text)) {
      run.push_back(column);
    } else {
      run.clear();
    }
    if (run.size() > longest.size() && run.size() <= max_cards) longest = run;
  }
  if (longest.size() >= min_cards) return longest;
  return pairs.size() == 1 ? pairs : Columns{};
}

std::expected<Layout, Message> layout_of_content(const Record& record,
                                                 const TableOptions& options) {
  TableOptions found = options;
  ColumnNames& names = found.columns;
  const Columns hand = find_hand(record);
  if (!hand.empty()) {
    const std::size_t end = record.cells.size();
    const Columns before = filled(record, 0, hand.front(), false);
    const Columns after = filled(record, hand.back() + 1, end, false);
    const Columns numbers = filled(record, hand.back() + 1, end, true);
    if (!numbers.empty() && names.cards.empty() && names.target.empty()) {
      return std::unexpected(message(
          "With no row of titles, column {0} may or may not be the target. Add titles, or use "
          "--target-column {0}, or --cards-column {1} to ignore it.",
          "没有标题行，无法确定第 {0} 列是不是目标数。请加上标题行，或用 --target-column "
          "{0}；要忽略它，请用 --cards-column {1}。",
          numbers.front() + 1, numbered(hand)));
    }
    if (names.cards.empty()) names.cards = numbered(hand);
    if (names.answer.empty() && after.size() == 1) names.answer = numbered(after);
    if (names.name.empty() && before.size() == 1) names.name = numbered(before);
  }
  auto layout = layout_of_header(std::vector<std::string>(record.cells.size()), found);
  if (layout) layout->titles.clear();
  return layout;
}

}  // namespace make24
