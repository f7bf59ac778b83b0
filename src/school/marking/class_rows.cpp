#include "school/marking/class_rows.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/rows/cells.hpp"
#include "files/rows/rows.hpp"
#include "school/marking/answer_cell.hpp"

namespace make24 {
namespace {

using Remedy = UnmarkedRow::Remedy;

bool is_as_above(const Cell& cell) { return is_blank(cell) || names_nobody(cell.text); }

class ClassRows {
 public:
  ClassRows(const TablePart& part, Table& table, Markbook& book, std::vector<UnmarkedRow>& unmarked)
      : plan_(part.plan),
        table_(table),
        book_(book),
        unmarked_(unmarked),
        names_(plan_.with_use(ColumnUse::name)),
        has_pupils_in_rows_(plan_.with_use(ColumnUse::pupil).empty()),
        has_row_for_each_pupil_(plan_.questions.size() > 1 || plan_.questions.front().heading),
        hands_(plan_.questions.size()),
        columns_(plan_.columns.size()) {
    // If no row has a name, identify pupils by their numbers.
    const auto is_named = [&](const Record& row) { return is_filled_in(row, names_); };
    const ColumnList numbers = plan_.with_use(ColumnUse::pupil_number);
    goes_by_numbers_ = !numbers.empty() && std::ranges::none_of(part.rows, is_named);
    if (goes_by_numbers_) names_ = numbers;
    for (std::size_t at = 0; at < hands_.size(); ++at) {
      const Plan::Question& question = plan_.questions[at];
      answers_.insert(answers_.end(), question.answers.begin(), question.answers.end());
      if (!question.heading || plan_.target) continue;
      const Heading& heading = plan_.columns[*question.heading].heading;
      hands_[at] = book.add_hand(*heading.hand, heading.number);
    }
    for (const std::size_t column : plan_.with_use(ColumnUse::pupil))
      columns_[column].pupil = book.add_pupil({plan_.columns[column].title}, false);
    for (const Record& row : part.rows) {
      if (is_an_aside(row)) continue;
      for (const std::size_t column : answers_) columns_[column].census.count(cell_at(row, column));
    }
  }

  void mark(const Record& row) {
    if (is_an_aside(row)) return;
    if (Message fault = row.fault.empty() ? find_fault(row) : row.fault; !fault.empty()) {
      unmarked_.push_back({{row.line}, std::move(fault)});
      // Later rows must not inherit a name or a hand from above this unread row.
      pupil_above_.reset();
      if (!has_row_for_each_pupil_) hands_.front().reset();
      return;
    }
    const std::optional<PupilName> pupil = has_pupils_in_rows_ ? pupil_of(row) : std::nullopt;
    std::optional<std::size_t> place;
    for (std::size_t at = 0; at < hands_.size(); ++at) {
      const Plan::Question& question = plan_.questions[at];
      const bool has_hand =
          (question.heading && !plan_.target) || read_hand(row, question, hands_[at]);
      if (!has_hand || (has_pupils_in_rows_ && !pupil)) continue;
      if (pupil && !place) place = book_.add_pupil(*pupil, has_row_for_each_pupil_);
      for (const std::size_t column : hands_[at] ? question.answers : ColumnList{}) {
        mark_cell(cell_at(row, column), columns_[column].census, {row.line, column},
                  place.value_or(columns_[column].pupil), *hands_[at], book_);
      }
    }
  }

 private:
  struct Column {
    Census census;
    std::size_t pupil = 0;
  };

  static bool is_filled_in(const Record& row, const ColumnList& columns) {
    return std::ranges::any_of(columns,
                               [&](std::size_t column) { return !is_blank(cell_at(row, column)); });
  }

  /// A row of totals, the answer key, or a remark under the table.
  bool is_an_aside(const Record& row) const {
    const auto first = std::ranges::find_if_not(row.cells, is_blank);
    if (!row.fault.empty() || first == row.cells.end()) return row.fault.empty();
    const bool is_named = !names_.empty() && !is_blank(cell_at(row, names_.front()));
    const std::string label = folded((is_named ? cell_at(row, names_.front()) : *first).text);
    if (holds_answers(row))
      return has_row_for_each_pupil_ && is_among(label, vocabulary::key_names);
    if (filled_cells(row) == 1 && !is_filled_in(row, answers_)) return label.contains(':');
    const auto is_a_figure = [&](std::size_t column) {
      return cell_at(row, column).text.find_first_not_of("0123456789.,%/ ") == std::string::npos;
    };
    const auto is_a_share = [&](std::size_t column) {
      return cell_at(row, column).text.ends_with('%');
    };
    const auto is_no_mark = [&](std::size_t column) {
      return cell_at(row, column).text.size() > 1;
    };
    return has_row_for_each_pupil_ && (is_filled_in(row, answers_) || !is_named) &&
           std::ranges::all_of(answers_, is_a_figure) &&
           (is_among(label, vocabulary::total_names) || std::ranges::all_of(answers_, is_a_share) ||
            (!is_named && std::ranges::any_of(answers_, is_no_mark)));
  }

  Message find_fault(const Record& row) const {
    const Cell& first = cell_at(row, 0);
    if (filled_cells(row) == 1 && holds_an_answer(first) && std::ranges::count(answers_, 0U) == 0) {
      return message("“{}” seems to hold an answer, but is not in a column of answers.",
                     excerpt(first.text));
    }
    return find_overflow(row, plan_);
  }

  void doubt(const Record& row, std::size_t column, Message cause) {
    const Cell& cell = cell_at(row, column);
    unmarked_.push_back({{row.line, column},
                         std::move(cause),
                         Remedy::text,
                         cell.kind == Cell::Kind::date ? "" : cell.text});
  }

  /// In a table with a row for each answer, a blank name is the one above.
  std::optional<PupilName> pupil_of(const Record& row) {
    PupilName pupil;
    if (plan_.is_a_form || has_row_for_each_pupil_) pupil_above_.reset();
    for (std::size_t column = 0; column < plan_.columns.size(); ++column) {
      const ColumnUse use = plan_.columns[column].use;
      const Cell& cell = cell_at(row, column);
      if (use < ColumnUse::name || use > ColumnUse::pupil_number || is_as_above(cell)) continue;
      if (Message damage = find_damage(cell); !damage.empty()) {
        doubt(row, column,
              sentences({message("Column {} cannot be read.", column_letters(column)), damage}));
        if (use == ColumnUse::name) return pupil_above_ = std::nullopt;
      }
      std::string& part = use == ColumnUse::name         ? pupil.name
                          : use == ColumnUse::class_name ? pupil.class_name
                                                         : pupil.number;
      part.append(part.empty() ? "" : " ").append(trim(cell.text));
    }
    if (pupil.class_name.empty() && !plan_.is_a_form) pupil.class_name = class_above_;
    class_above_ = pupil.class_name;
    if (pupil_above_ && pupil.name.empty() &&
        (pupil.number.empty() || pupil.number == pupil_above_->number))
      return pupil_above_;
    if (pupil.name.empty() && (goes_by_numbers_ || !has_row_for_each_pupil_))
      pupil.name = pupil.number;
    if (!pupil.name.empty()) return pupil_above_ = pupil;
    if (is_filled_in(row, answers_)) doubt(row, names_.front(), message("The name is missing."));
    return pupil_above_ = std::nullopt;
  }

  /// Sets `place` to the row's hand, or keeps the hand above if the row gives none. Records a doubt
  /// and returns false if the hand is missing or faulty.
  bool read_hand(const Record& row, const Plan::Question& question,
                 std::optional<std::size_t>& place) {
    if (question.heading) {
      const Heading& heading = plan_.columns[*question.heading].heading;
      Puzzle hand = *heading.hand;
      Message fault = read_own_target(row, plan_, hand.rules);
      if (fault.empty())
        place = book_.add_hand(hand, heading.number);
      else if (&question == plan_.questions.data())
        doubt(row, *plan_.target, fault);
      return fault.empty();
    }
    const auto is_filled = [&](std::size_t column) { return !is_as_above(cell_at(row, column)); };
    const bool has_cards = std::ranges::any_of(question.cards, is_filled);
    const bool has_number = question.number && is_filled(*question.number);
    const std::size_t column = question.cards.empty() || (has_number && !has_cards)
                                   ? *question.number
                                   : question.cards.front();
    const auto number_in = [&](std::size_t where) {
      const Heading heading = read_heading(cell_at(row, where).text, {});
      return heading.is_labelled && !heading.hand ? heading.number : 0;
    };
    if (has_row_for_each_pupil_ || plan_.is_a_form) place.reset();
    Puzzle hand{.rules = plan_.rules};
    Message fault;
    std::size_t number = has_number ? number_in(*question.number) : 0;
    if (has_cards || (has_number && number == 0)) {
      fault =
          read_own_hand(row, has_cards ? question.cards : ColumnList{column}, plan_, table_, hand);
      if (fault.empty() && number > 0) numbered_.insert_or_assign(number, hand);
      if (!fault.empty()) number = question.cards.size() < 2 ? number_in(column) : 0;
    } else if (number == 0 && place) {
      hand = hand_above_;
    } else if (number == 0) {
      if (!is_filled_in(row, question.answers)) return true;
      fault = message("The cards are missing.");
    }
    if (number > 0 && (!has_cards || !fault.empty())) fault = look_up(number, hand);
    if (fault.empty() && !has_cards) fault = read_own_target(row, plan_, hand.rules);
    place.reset();
    if (!fault.empty()) {
      Rules unread;
      const bool is_of_target = !read_own_target(row, plan_, unread).empty();
      doubt(row, is_of_target ? *plan_.target : column, std::move(fault));
      return false;
    }
    place = book_.add_hand(hand_above_ = hand, number);
    return true;
  }

  Message look_up(std::size_t number, Puzzle& hand) {
    const auto seen = numbered_.find(number);
    const auto found =
        seen != numbered_.end() ? seen->second : listed_hand(number, table_.options(), plan_.rules);
    if (found) hand = *found;
    if (!found && table_.options().listed_hands.empty() && hand_above_.cards.empty())
      table_.source().fail(hands_needed());
    return found ? Message{} : message("Question {} is not in the list of hands.", number);
  }

  const Plan& plan_;
  Table& table_;
  Markbook& book_;
  std::vector<UnmarkedRow>& unmarked_;
  ColumnList names_;
  ColumnList answers_;
  bool goes_by_numbers_ = false;
  bool has_pupils_in_rows_;
  bool has_row_for_each_pupil_;
  std::vector<std::optional<std::size_t>> hands_;  // The current hand of each question.
  std::vector<Column> columns_;
  std::map<std::size_t, Puzzle> numbered_;  // By question number, from rows that gave both.
  Puzzle hand_above_;
  std::optional<PupilName> pupil_above_;
  std::string class_above_;
};

}  // namespace

void mark_rows(const TablePart& part, Table& table, const MarkOptions& options, Markbook& book,
               std::vector<UnmarkedRow>& unmarked) {
  book.start_part(part.header.caption());
  ClassRows rows(part, table, book, unmarked);
  for (const Record& row : part.rows) {
    if (options.check.budget.stop.stop_requested())
      table.source().fail(message("Marking was stopped."), true);
    if (table.failure()) return;
    rows.mark(row);
  }
}

}  // namespace make24
