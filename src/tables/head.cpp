#include "tables/head.hpp"

#include <algorithm>

#include "tables/hand.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_title_rows = 100;
constexpr std::size_t most_title_cells = 8 * max_columns;

std::vector<std::string> titles_of(const Record& record) {
  constexpr std::size_t longest_title = 1024;
  std::vector<std::string> titles;
  titles.reserve(record.cells.size());
  for (const Cell& cell : record.cells)
    titles.emplace_back(trim(cell.text).substr(0, longest_title));
  return titles;
}

std::ptrdiff_t filled_cells(const Record& record) {
  return std::ranges::count_if(record.cells, [](const Cell& cell) { return !is_blank(cell); });
}

/// Commas part cards too, so a line is a table's row only if it holds more than cards, or if a
/// full hand stands in one cell beside others.
bool is_plain_text(const Record& record) {
  constexpr std::size_t full_hand = 4;
  const auto holds_a_full_hand = [](const Cell& cell) {
    return count_cards(cell.text) >= full_hand;
  };
  if (filled_cells(record) == 1) return true;
  if (std::ranges::any_of(record.cells, holds_a_full_hand)) return false;
  return find_hand(record).size() == 1 ? count_cards(joined(record)) > 0
                                       : is_meant_as_a_hand(joined(record));
}

}  // namespace

std::string joined(const Record& record) {
  std::string text;
  for (const Cell& cell : record.cells) text.append(cell.text).push_back(' ');
  return text;
}

void Head::see(const Record& record) {
  if (is_blank(record)) return;
  ++records_;
  cells_ += record.cells.size();
  const std::string text = joined(record);
  if (!record.fault.empty()) {
    if (!first_row_line_) first_row_line_ = record.line;
    return;
  }
  const HeaderEvidence evidence = weigh_header(titles_of(record), options_);
  // One known word alone is a header only if it names the cards, and no hand came before it.
  const bool is_header =
      filled_cells(record) > 1 ? evidence > HeaderEvidence{} : evidence.names_cards && hands_ == 0;
  const bool has_hand = !find_hand(record).empty() || count_cards(text) > 0;
  if (!is_header && is_comment(text)) return;
  if (is_header && (!has_hand || (evidence.names_cards && !has_hands()))) {
    if (evidence > evidence_ || (evidence == evidence_ && !first_row_line_)) {
      evidence_ = evidence;
      header_ = record;
    }
  } else if (has_hand || is_meant_as_a_hand(text)) {
    if (!first_row_line_) first_row_line_ = record.line;
    if (has_hand && hands_++ == 0) first_hand_ = record;
  } else if (!first_row_line_) {
    last_title_ = record;
  }
}

/// One line that looks like a hand may still be a title, such as a date.
bool Head::has_seen_enough() const {
  return hands_ >= 2 || records_ > most_title_rows || cells_ > most_title_cells;
}

std::expected<Head::Finding, Message> Head::conclude() const {
  const std::optional<Record>& header = !header_ && has_unknown_titles() ? last_title_ : header_;
  const std::size_t first_row = first_row_line_.value_or(0);
  const std::size_t line = header ? header->line : first_hand_ ? first_hand_->line : first_row;
  auto layout = header ? layout_of_header(titles_of(*header), options_) : layout_without_header();
  if (!layout) return std::unexpected(line == 0 ? layout.error() : at_line(line, layout.error()));
  return Finding{std::move(*layout), header ? line + 1 : first_row, line};
}

/// Under titles that we don't know, a number could as well be an index or a target as a card.
bool Head::has_unknown_titles() const {
  if (!last_title_ || filled_cells(*last_title_) < 2) return false;
  return !first_hand_ || (filled_cells(*last_title_) == filled_cells(*first_hand_) &&
                          find_hand(*first_hand_).size() > 1);
}

std::expected<Layout, Message> Head::layout_without_header() const {
  const ColumnNames& chosen = options_.columns;
  const bool hands_suffice =
      !options_.with_answers && chosen.cards.empty() && chosen.target.empty();
  if (records_ == 0 || (hands_suffice && (!first_hand_ || is_plain_text(*first_hand_))))
    return Layout{};
  return first_hand_ ? layout_of_content(*first_hand_, options_) : layout_of_header({}, options_);
}

}  // namespace make24
