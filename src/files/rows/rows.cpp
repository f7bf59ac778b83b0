#include "files/rows/rows.hpp"

#include <algorithm>
#include <ranges>

#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/cells.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/spreadsheet.hpp"

namespace make24 {
namespace {

/// The column and the untitled ones after it, for a title that spans a column for each card.
ColumnList with_untitled(std::size_t first, const Record& record, const Plan& plan) {
  ColumnList columns{first};
  for (std::size_t next = first + 1;
       next < record.cells.size() &&
       (next >= plan.columns.size() || plan.columns[next].title.empty());
       ++next) {
    columns.push_back(next);
  }
  return columns;
}

Message read_card_columns(const Record& record, const ColumnList& columns, Limits limits,
                          Puzzle& hand) {
  std::string cards;
  for (const std::size_t column : columns) {
    const Cell& card = cell_at(record, column);
    if (is_blank(card)) continue;
    if (Message damage = find_damaged_number(card); !damage.empty()) return damage;
    const std::string text = plain_number(card.text);
    if (!is_one_card(text) && count_cards(text) > 0) {
      return message("Several columns hold cards, but “{}” is not one card. Choose one column.",
                     excerpt(card.text));
    }
    cards.append(text).push_back(' ');
  }
  return read_hand(cards, hand, limits);
}

/// Also reads a worded question like `Make 24 with 1 2 3 4`. Sets `names_target` for such a
/// question, and for a hand with `=`.
Message read_hand_cell(const Cell& cell, Limits limits, Puzzle& hand, bool& names_target) {
  if (cell.kind >= Cell::Kind::date) return find_damage(cell);
  names_target = names_a_target(cell.text);
  Message fault = read_hand(cell.text, hand, limits);
  if (fault.empty()) return fault;
  if (is_blank(cell)) return message("The cards are missing.");
  const Heading heading = read_heading(cell.text, hand.rules);
  if (!heading.hand || !heading.is_worded || !heading.stray.empty()) return fault;
  hand = *heading.hand;
  names_target = true;
  return {};
}

/// Fails the table if an unread column holds a possible target. Called when a card is above 13,
/// which suggests a game whose target is not 24.
void insist_on_target(const Record& record, const Plan& plan, const ColumnList& cards,
                      Source& source) {
  for (const std::size_t column : plan.with_use(ColumnUse::ignored)) {
    if (std::ranges::count(cards, column) > 0 ||
        !read_target(plain_number(cell_at(record, column).text))) {
      continue;
    }
    const std::string& title = plan.columns[column].title;
    return source.fail(
        {.cause =
             at_line(record.line, message("No column is titled as the target, but “{}” holds a "
                                          "number, and a card is above 13.",
                                          title.empty() ? column_letters(column) : excerpt(title))),
         .flag_advice =
             message("Give the target with --target, or its column with --target-column."),
         .doubt = TableFailure::Doubt::target});
  }
}

}  // namespace

Message read_own_target(const Record& record, const Plan& plan, Rules& rules) {
  if (!plan.target || is_blank(cell_at(record, *plan.target))) return {};
  const Cell& cell = cell_at(record, *plan.target);
  if (Message damage = find_damaged_number(cell); !damage.empty()) return damage;
  const auto target = read_target(plain_number(cell.text));
  if (!target) return to_message(target.error());
  rules.target = *target;
  return {};
}

Message read_own_hand(const Record& record, const ColumnList& cards, const Plan& plan, Table& table,
                      Puzzle& hand) {
  const Limits limits = table.options().limits;
  Message fault = read_own_target(record, plan, hand.rules);
  if (!fault.empty()) return fault;
  bool names_target = false;
  const Cell& first = cell_at(record, cards.front());
  fault = cards.size() > 1 ? read_card_columns(record, cards, limits, hand)
                           : read_hand_cell(first, limits, hand, names_target);
  ColumnList spread;
  if (!fault.empty() && cards.size() == 1 && plan.has_titles && is_one_card(first.text)) {
    spread = with_untitled(cards.front(), record, plan);
    fault = read_card_columns(record, spread, limits, hand);
  }
  if (fault.empty() && plan.may_lack_target && !names_target &&
      std::ranges::any_of(hand.cards, [](std::int64_t card) { return card > king; })) {
    insist_on_target(record, plan, spread, table.source());
  }
  return fault;
}

Message find_overflow(const Record& record, const Plan& plan) {
  const std::size_t width = plan.columns.size();
  if (!plan.may_overflow || record.cells.size() <= width ||
      std::ranges::all_of(record.cells | std::views::drop(width), is_blank)) {
    return {};
  }
  // The last title may stand over a column for each card.
  if (plan.columns.back().use == ColumnUse::hand && is_one_card(record.cells[width - 1].text))
    return {};
  return message(
      "The row has {} cells, but the header has {}. Put quotation marks round a cell that holds a "
      "comma.",
      record.cells.size(), width);
}

const Row* RowReader::next() {
  while (true) {
    const auto [header, record] = table_.next();
    if (header != nullptr) follow(*header);
    if (header == nullptr && record == nullptr) return nullptr;
    if (record == nullptr || is_padding(*record)) continue;
    row_.line = record->line;
    row_.puzzle.rules = plan_.rules;
    row_.id.reset();
    row_.samples.clear();
    row_.fault = record->fault.empty() ? read(*record) : record->fault;
    return failure() ? nullptr : &row_;
  }
}

void RowReader::follow(const Header& header) {
  plan_ = plan_columns(header, {&header.model, 1}, table_.options());
  if (plan_.doubts.empty() || header.is_json) return;
  TableFailure failure = plan_.doubts.front().failure;
  failure.cause = at_line(header.line, failure.cause);
  table_.source().fail(std::move(failure));
}

/// Whether the record holds nothing in the columns that are read.
bool RowReader::is_padding(const Record& record) const {
  if (!record.fault.empty() || record.json) return false;
  if (plan_.questions.front().cards.empty()) {
    const std::string& first = cell_at(record, 0).text;
    return (first.empty() || !is_digit(first.front())) && holds_only_separators(joined(record));
  }
  for (std::size_t column = 0; column < plan_.columns.size(); ++column) {
    if (plan_.columns[column].use != ColumnUse::ignored && !is_blank(cell_at(record, column)))
      return false;
  }
  return true;
}

Message RowReader::read(const Record& record) {
  if (plan_.id) {
    const Cell& id = cell_at(record, *plan_.id);
    row_.id = id.text;
    row_.id_is_json = id.kind == Cell::Kind::json;
  }
  if (!plan_.doubts.empty()) return table_.source().worded(plan_.doubts.front().failure);
  const Plan::Question& question = plan_.questions.front();
  if (question.cards.empty()) {
    for (const Cell& cell : record.cells) {
      if (cell.kind >= Cell::Kind::date) return find_damage(cell);
    }
    const Limits limits = table_.options().limits;
    return record.cells.size() == 1 ? read_hand(record.cells.front().text, row_.puzzle, limits)
                                    : read_hand(joined(record), row_.puzzle, limits);
  }
  Message fault = read_own_hand(record, question.cards, plan_, table_, row_.puzzle);
  if (fault.empty()) fault = find_overflow(record, plan_);
  if (!fault.empty() || question.answers.empty()) return fault;
  const Cell& answer = cell_at(record, question.answers.front());
  row_.answer = typed_text(answer);
  row_.samples = answer.samples;
  return find_damaged_answer(answer, row_.puzzle);
}

}  // namespace make24
