#include "tables/head.hpp"

#include <algorithm>

#include "tables/hand.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_title_rows = 100;

std::vector<std::string> titles_of(const Record& record) {
  std::vector<std::string> titles;
  titles.reserve(record.cells.size());
  for (const Cell& cell : record.cells) titles.emplace_back(trim(cell.text));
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
  if (is_header && (!has_hand || (evidence.names_cards && hands_ == 0))) {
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
  return hands_ >= (evidence_.names_cards ? 1 : 2) || records_ > most_title_rows;
}

std::expected<Head::Finding, Message> Head::conclude() const {
  const std::optional<Record>& model = header_ ? header_ : first_hand_ ? first_hand_ : last_title_;
  const std::size_t line = model ? model->line : first_row_line_.value_or(0);
  auto layout = header_ ? layout_of_header(titles_of(*header_), options_) : layout_without_header();
  if (!layout) return std::unexpected(at_line(line, layout.error()));
  return Finding{std::move(*layout), header_ ? line + 1 : first_row_line_.value_or(0), line};
}

std::expected<Layout, Message> Head::layout_without_header() const {
  const ColumnNames& chosen = options_.columns;
  const bool hands_suffice =
      !options_.with_answers && chosen.cards.empty() && chosen.target.empty();
  // Titles that we don't know: one of these numbers could be an index or a target, not a card.
  const bool has_unknown_titles =
      last_title_ && filled_cells(*last_title_) > 1 &&
      (!first_hand_ || (filled_cells(*last_title_) == filled_cells(*first_hand_) &&
                        find_hand(*first_hand_).size() > 1));
  if (has_unknown_titles) return layout_of_header(titles_of(*last_title_), options_);
  if (!first_hand_) {
    if (hands_suffice || records_ == 0) return Layout{};
    return layout_of_header({}, options_);
  }
  if (hands_suffice && is_plain_text(*first_hand_)) return Layout{};
  return layout_of_content(*first_hand_, options_);
}

}  // namespace make24
