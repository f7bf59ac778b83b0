#include "files/rows/sections.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "files/formats/limits.hpp"
#include "files/rows/cells.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/heading.hpp"
#include "files/rows/rules_row.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_title_rows = 100;

std::vector<std::string> texts_of(const Record& record) {
  constexpr std::size_t longest_title = 1024;
  std::vector<std::string> texts;
  texts.reserve(record.cells.size());
  for (const Cell& cell : record.cells)
    texts.emplace_back(trim(cell.text).substr(0, longest_title));
  return texts;
}

std::vector<Title> titles_of(const Record& record) {
  std::vector<Title> titles;
  titles.reserve(record.cells.size());
  for (const Cell& cell : record.cells) titles.push_back(read_title(cell.text));
  return titles;
}

bool has_kind(std::span<const Title> titles, std::initializer_list<TitleKind> kinds) {
  return std::ranges::find_first_of(titles, kinds, {}, &Title::kind) != titles.end();
}

/// A blank row, a comment, or the rule under the header of a Markdown table.
bool is_filler(const Record& record) {
  const auto says_nothing = [](const Cell& cell) {
    return cell.kind == Cell::Kind::typed &&
           cell.text.find_first_not_of("-: ") == std::string::npos;
  };
  const auto first = std::ranges::find_if(
      record.cells, [&](const Cell& cell) { return !says_nothing(cell) && !is_blank(cell); });
  return record.fault.empty() &&
         (first == record.cells.end() || (is_comment(first->text) && filled_cells(record) == 1));
}

/// Whether the line is just a hand. Commas also separate cards, so `3,3,8,8` is one, but a line
/// with four or more cards in one cell and other cells beside it is a table row.
bool is_only_a_hand(const Record& record) {
  constexpr std::size_t full_hand = 4;
  const auto is_full = [](const Cell& cell) { return count_cards(cell.text) >= full_hand; };
  const std::string text = joined(record);
  return count_cards(text) > 0 && !is_a_date_in_numbers(text) &&
         (filled_cells(record) == 1 || std::ranges::none_of(record.cells, is_full));
}

}  // namespace

std::string Header::caption() const {
  const bool is_one_cell = std::ranges::count(above, "") + 1 == std::ssize(above);
  return is_one_cell ? above.front() : "";
}

std::size_t merit_of(const Record& record) {
  return static_cast<std::size_t>(std::ranges::count_if(record.cells, [](const Cell& cell) {
    return !is_blank(cell) && !is_one_card(cell.text) &&
           (holds_an_answer(cell) || read_heading(cell.text, {}).is_a_question() ||
            read_title(cell.text).kind != TitleKind::unknown);
  }));
}

Sections::Sections(std::unique_ptr<RecordReader> records, const TableOptions& options,
                   bool is_delimited)
    : records_(std::move(records)),
      options_(options),
      json_(options),
      header_{.rules = options.rules, .is_delimited = is_delimited} {}

Sections::Next Sections::next() {
  while (queue_.empty()) {
    const bool has_record = read();
    if (has_record && see()) return {.row = &record_};
    if (!has_record && queue_.empty()) return {};
  }
  handed_out_ = std::move(queue_.front());
  queue_.pop_front();
  return {std::get_if<Header>(&handed_out_), std::get_if<Record>(&handed_out_)};
}

const Header* Sections::look_ahead() {
  while (!has_table_ || is_header_due_) {
    if (!read()) break;
    if (see()) queue_.emplace_back(record_);
    if (has_started_ && !has_table_) break;
  }
  return has_table_ ? &header_ : nullptr;
}

bool Sections::read() {
  if (!records_->next(record_)) {
    if (!has_started_ && !held_.empty()) start_without_header(nullptr);
    flush(nullptr);
    return false;
  }
  if (!record_.json) apply_edits();
  return true;
}

void Sections::apply_edits() {
  for (const auto& [line, column, text] : options_.edits) {
    if (line != record_.line || column >= max_columns) continue;
    record_.cells.resize(std::max(record_.cells.size(), column + 1));
    record_.cells[column] = {text, Cell::Kind::exact};
  }
}

bool Sections::see() {
  if (record_.json) {
    see_json();
  } else if (is_filler(record_)) {
    return false;
  } else if (is_header(record_)) {
    const Record above = held_.empty() ? header_.model : held_.back();
    const bool has_above = !held_.empty() || is_header_due_;
    if (is_header_due_ && !held_.empty()) queue_.emplace_back(header_);  // It has no rows.
    take_header(record_, has_above ? &above : nullptr);
    records_->settle(RecordReader::Start::header);
    has_table_ = true;
    held_.clear();
    return false;
  } else if (!has_started_) {
    see_before_start();
    return false;
  } else if (is_caption(record_)) {
    if (!held_.empty()) flush(nullptr);
    held_.push_back(record_);
    return false;
  } else {
    // After a JSON row, which has its own header, the table's header must be sent again.
    is_header_due_ = is_header_due_ || std::exchange(is_in_json_, false);
    flush(&record_);
  }
  if (queue_.empty()) return true;
  queue_.emplace_back(record_);
  return false;
}

/// Queues the header, and the rows that were held back.
void Sections::flush(const Record* row) {
  if (std::exchange(is_header_due_, false)) {
    if (!header_.titles.empty()) header_.model = row != nullptr ? *row : Record{};
    queue_.emplace_back(header_);
  }
  for (Record& record : held_) queue_.emplace_back(std::move(record));
  held_.clear();
}

void Sections::see_json() {
  // JSON has no title lines, so the lines held back are faulty rows.
  for (Record& line : held_) {
    line.fault = message("“{}” is not a row of JSON.", excerpt(trim(joined(line))));
    queue_.emplace_back(std::move(line));
  }
  held_.clear();
  has_started_ = true;
  if (!record_.fault.empty()) return;
  json_.lay_out(record_);
  apply_edits();
  if (std::exchange(is_in_json_, true) && json_.titles() == json_titles_) return;
  json_titles_ = json_.titles();
  queue_.emplace_back(Header{.line = record_.line,
                             .titles = json_titles_,
                             .paths = json_.paths(),
                             .list = json_.list(),
                             .rules = options_.rules,
                             .is_json = true});
}

void Sections::see_before_start() {
  const std::string text = joined(record_);
  const ColumnList hand = is_only_a_hand(record_) ? ColumnList{} : find_hand(record_);
  const std::size_t others = filled_cells(record_) - hand.size();
  const bool is_row =
      options_.need == Need::hands
          ? is_only_a_hand(record_) || (!hand.empty() && (others > 0 || hand.size() == 1) &&
                                        (hand.size() == 1 || !is_meant_as_a_hand(text)))
          : (!hand.empty() && hand.size() != 2 &&
             others >= (options_.need == Need::marks ? 2U : 1U)) ||
                (filled_cells(record_) > 1 && holds_answers(record_));
  if (is_row && record_.fault.empty()) {
    has_table_ = true;
    start_without_header(&record_);
    queue_.emplace_back(record_);
    return;
  }
  const auto is_a_date = [](const Cell& cell) {
    return !find_damage(cell).empty() || is_a_date_in_numbers(cell.text);
  };
  if (options_.need == Need::hands && held_.empty() && record_.fault.empty() &&
      is_meant_as_a_hand(text) && std::ranges::none_of(record_.cells, is_a_date)) {
    // Report a faulty hand at once instead of holding it back: a pipe's writer may be waiting.
    Puzzle unread;
    record_.fault = read_hand(text, unread, options_.limits);
    if (!record_.fault.empty()) {
      queue_.emplace_back(record_);
      return;
    }
  }
  if (options_.need != Need::hands &&
      read_rules_row(record_, options_.fixed_rules, header_.rules)) {
    header_.notes_target = true;
    return;
  }
  held_.push_back(record_);
  bytes_held_ += text.size();
  if (held_.size() > most_title_rows || bytes_held_ > 2 * max_row_bytes)
    start_without_header(nullptr);
}

bool Sections::is_header(const Record& record) const {
  if (record.cells.size() < 2 || !record.fault.empty()) return false;
  const bool is_for_marks = options_.need == Need::marks;
  if (has_started_ && !is_for_marks && titles_.empty()) return false;
  for (std::size_t column = 0; column < titles_.size(); ++column) {
    // A row with cards in the cards column is no header, even if its pupil is called “name”.
    const TitleKind kind = titles_[column].kind;
    const std::string& text = cell_at(record, column).text;
    if ((kind == TitleKind::cards || kind == TitleKind::question ||
         (kind == TitleKind::one_card && !is_header_due_)) &&
        !text.empty() && (is_digit(text.front()) || is_meant_as_a_hand(text))) {
      return false;
    }
  }
  const bool may_have_one_title = is_header_due_ || (!has_started_ && !is_for_marks);
  if (filled_cells(record) < (may_have_one_title ? 1 : 2) || is_only_a_hand(record)) return false;

  // Arithmetic marks a row of answers, unless it is an example in a heading that has a hand.
  bool has_question = false;
  for (const Cell& cell : record.cells) {
    const Heading heading = read_heading(is_one_card(cell.text) ? "" : cell.text, {});
    if (holds_an_answer(cell) && (!heading.hand || heading.hand->cards.size() <= 2)) return false;
    has_question = has_question || heading.is_a_question() || (is_header_due_ && heading.target);
  }
  using enum TitleKind;
  const std::vector<Title> titles = titles_of(record);
  const std::vector<std::string> texts = texts_of(record);
  if (!ways_to_cards(titles).empty() || has_kind(titles, {question}) ||
      !ways_to_chosen(options_.columns.cards, texts, false).empty()) {
    return !has_started_ || merit_of(record) > 1 || texts == header_.titles;
  }
  // The name column of a grid often has no title.
  const bool names_pupils = has_kind(titles, {name, name_part, pupil_number}) ||
                            (texts.front().empty() && (!has_started_ || is_header_due_)) ||
                            !ways_to_chosen(options_.columns.name, texts, false).empty();
  return is_for_marks && names_pupils &&
         (has_question || has_kind(titles, {answer, further_answer, as_above}));
}

/// A lone cell that may name the version or the class of a header to come.
bool Sections::is_caption(const Record& record) const {
  if (options_.need != Need::marks || filled_cells(record) != 1 || holds_answers(record))
    return false;
  static const Pattern caption(vocabulary::captions);
  const TitleKind kind = titles_.empty() ? TitleKind::unknown : titles_.front().kind;
  return !is_blank(record.cells.front()) &&
         ((kind != TitleKind::unknown && kind < TitleKind::name) ||
          caption.matches(folded(record.cells.front().text)));
}

void Sections::take_header(const Record& record, const Record* above) {
  header_.line = record.line;
  header_.titles = texts_of(record);
  header_.above = above != nullptr ? texts_of(*above) : std::vector<std::string>{};
  header_.model = record;
  titles_ = titles_of(record);
  has_started_ = is_header_due_ = true;
}

void Sections::start_without_header(const Record* row) {
  // No sure header was found, but a held record may still be one. Score each as a candidate.
  const auto promise = [&](const Record& record) -> std::size_t {
    if (filled_cells(record) < 2 || (row != nullptr && filled_cells(*row) == 1)) {
      return 0;
    }
    const std::vector<Title> titles = titles_of(record);
    const auto known = std::ranges::count_if(
        titles, [](const Title& title) { return title.kind >= TitleKind::pupil_number; });
    const bool fits = row != nullptr && !is_meant_as_a_hand(joined(record)) &&
                      &record == &held_.back() && filled_cells(record) >= filled_cells(*row) &&
                      record.cells.size() >= row->cells.size();
    return 2 * static_cast<std::size_t>(known) + (fits ? 1 : 0);
  };
  const auto best = std::ranges::max_element(held_, {}, promise);
  const bool has_titles = best != held_.end() && promise(*best) > 0;
  if (has_titles) {
    take_header(*best, best == held_.begin() ? nullptr : &*std::prev(best));
    held_.erase(held_.begin(), std::next(best));
  } else {
    if (row != nullptr) {
      std::erase_if(held_, [](const Record& record) {
        return record.fault.empty() && !is_meant_as_a_hand(joined(record));
      });
    }
    header_.model = row != nullptr ? *row : held_.front();
    header_.line = header_.model.line;
    has_started_ = is_header_due_ = true;
  }
  const bool is_plain = !has_titles && options_.need == Need::hands &&
                        options_.columns.cards.empty() && options_.columns.target.empty() &&
                        (row == nullptr || is_only_a_hand(*row));
  if (is_plain) header_.model = {};
  using enum RecordReader::Start;
  records_->settle(has_titles ? header : is_plain ? hands : rows);
  flush(row);
}

}  // namespace make24
