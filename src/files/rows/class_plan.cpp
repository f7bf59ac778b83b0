#include <algorithm>
#include <functional>
#include <ranges>
#include <set>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/planner.hpp"

namespace make24 {

void Planner::find_pupils() {
  // Ignore an empty name column: an anonymous form adds one beside the name that it asks for.
  const auto filled = [&](ColumnList columns) {
    const auto is_empty = [&](std::size_t column) { return evidence_[column].filled == 0; };
    if (!rows_.empty()) std::erase_if(columns, is_empty);
    return columns;
  };
  std::vector<ColumnList> ways = best_of(filled(of_kind(TitleKind::name)));
  const ColumnList parts = filled(of_kind(TitleKind::name_part));
  if (parts.size() > (ways.empty() ? 0 : 1)) ways = {parts};
  if (ways.empty()) ways = best_of(of_kind(TitleKind::name));
  fill(name_role, ways);

  give(ColumnUse::class_name, of_kind(TitleKind::class_name));
  give(ColumnUse::pupil_number, of_kind(TitleKind::pupil_number));
  for (const std::size_t column : of_kind(TitleKind::year)) {
    if (use_of(column + 1) == ColumnUse::class_name) give(ColumnUse::class_name, {column});
  }
  for (const std::size_t column : of_kind(TitleKind::number)) {
    if (!has(ColumnUse::pupil_number) && use_of(column - 1) == ColumnUse::class_name &&
        use_of(column + 1) == ColumnUse::name)
      give(ColumnUse::pupil_number, {column});
  }
}

void Planner::find_questions() {
  if (has_hands_in_rows() && has(ColumnUse::answer)) return;
  const auto heading = [&](std::size_t column) -> Heading& {
    return plan_.columns[column].heading;
  };
  give(ColumnUse::question,
       columns_where([&](std::size_t column) { return heading(column).hand; }));
  // A form may label every item `Question N`. If other headings have hands, such a column counts as
  // a question only if it holds arithmetic.
  const bool has_hands = has(ColumnUse::question);
  give(ColumnUse::question, columns_where([&](std::size_t column) {
         return heading(column).is_labelled && (!has_hands || evidence_[column].answers > 0);
       }));
  // The hand may also stand once, in the line above the header.
  const ColumnList answers = columns_where([&](std::size_t column) {
    return titles_[column].kind == TitleKind::answer ||
           titles_[column].kind == TitleKind::further_answer;
  });
  const Heading caption =
      read_heading(header_.above.empty() ? "" : header_.above.front(), plan_.rules);
  if (!has(ColumnUse::question) && !answers.empty() && caption.hand &&
      options_.listed_hands.empty()) {
    give(ColumnUse::question, {answers.front()});
    heading(answers.front()) = caption;
    plan_.columns[answers.front()].title = header_.above.front();
  }
  // A merged heading is stored only in its first column, so the others hold more answers.
  for (std::size_t column = 1; column < texts_.size(); ++column) {
    const bool is_further = std::ranges::binary_search(answers, column) ||
                            (texts_[column].empty() && evidence_[column].answers > 0);
    const ColumnList questions = is_further ? plan_.with_use(ColumnUse::question) : ColumnList{};
    if (evidence_[column].is_free && !questions.empty() && questions.front() < column)
      give(ColumnUse::answer, {column});
  }
}

/// Raises a doubt: in a markbook, a `target` column may be a target grade, not the number to make.
void Planner::ask_about_target() {
  const std::size_t column = *std::exchange(plan_.target, std::nullopt);
  give(ColumnUse::ignored, {column});
  if (evidence_[column].filled == 0) return;
  doubt(message("Does the column {} hold each pupil's number to make?", quoted({column})),
        message("If so, give --target-column {0}, and otherwise --ignore-column {0}.", column + 1),
        column);
}

void Planner::find_untitled_answers() {
  const ColumnList filled =
      columns_where([&](std::size_t column) { return evidence_[column].answers > 0; });
  if (has(ColumnUse::question) || has(ColumnUse::answer) || has(ColumnUse::pupil)) return;
  const ColumnList names = plan_.with_use(ColumnUse::name);
  const ColumnList unknown = columns_where([&](std::size_t column) {
    const TitleKind kind = titles_[column].kind;
    return (kind == TitleKind::unknown || kind >= TitleKind::answer) &&
           column > (names.empty() ? 0 : names.back()) &&
           (!texts_[column].empty() || evidence_[column].filled > 0);
  });
  if (!has_hands_in_rows()) {
    give(ColumnUse::question, unknown.size() == options_.listed_hands.size() ? unknown : filled);
  } else if (names.empty() && !has(ColumnUse::pupil_number) && plan_.has_titles) {
    ColumnList pupils = columns_where([&](std::size_t column) {
      return !texts_[column].empty() &&
             (titles_[column].kind == TitleKind::unknown || evidence_[column].answers > 0);
    });
    give(ColumnUse::pupil, pupils);
  }
}

/// Gives each question its hand, and raises a doubt for any answers that would go unmarked.
void Planner::settle_questions() {
  find_untitled_answers();
  const ColumnList questions = plan_.with_use(ColumnUse::question);
  if (!questions.empty() && !has(ColumnUse::name)) {
    // The name column of a grid often has no title.
    const ColumnList words = columns_where([&](std::size_t column) {
      return column < questions.front() && titles_[column].kind == TitleKind::unknown &&
             evidence_[column].filled > 0;
    });
    if (words.size() == 1) give(ColumnUse::name, words);
  }

  const auto lacks_hand = [&](std::size_t column) {
    const Heading& heading = plan_.columns[column].heading;
    return !heading.hand || !heading.stray.empty();
  };
  // If there are as many listed hands as questions, assign them in order, unless the questions have
  // exactly the list's numbers. Otherwise match them by number.
  const HandList& listed = options_.listed_hands;
  ColumnList takers = questions;
  if (takers.size() != listed.size()) std::erase_if(takers, std::not_fn(lacks_hand));
  const auto number_of = [&](std::size_t column) {
    return plan_.columns[column].heading.is_labelled ? plan_.columns[column].heading.number : 0;
  };
  std::set<std::size_t> numbers;
  for (const std::size_t column : takers) numbers.insert(number_of(column));
  const bool goes_in_order =
      takers.size() == listed.size() && !std::ranges::equal(numbers, listed | std::views::keys);
  auto next = listed.begin();
  for (const std::size_t column : takers) {
    const std::size_t number = goes_in_order ? (next++)->first : number_of(column);
    Heading& heading = plan_.columns[column].heading;
    if (!lacks_hand(column)) continue;
    Rules rules = plan_.rules;
    rules.target = heading.target.value_or(rules.target);
    if (auto hand = listed_hand(number, options_, rules)) {
      heading = {std::move(hand), heading.number};
    } else if (heading.hand) {
      doubt(message("The heading {} holds {} beside its hand. What is the hand, and what is the "
                    "number to make?",
                    quoted({column}), excerpt(heading.stray)),
            message("Write it like “{}”, or list the hands in a file and give it with --hands.",
                    print_hand(*heading.hand, true)),
            column);
    } else if (!listed.empty()) {
      doubt(message("The list of hands has none for the column {}.", quoted({column})), {}, column);
    } else if (plan_.doubts.empty() ||
               plan_.doubts.back().failure.doubt != TableFailure::Doubt::hands) {
      plan_.doubts.push_back({hands_needed()});
    }
  }

  if (!options_.columns.answer.empty() || (questions.empty() && !has(ColumnUse::answer))) return;
  for (const std::size_t column :
       columns_where([&](std::size_t each) { return evidence_[each].answers > 0; })) {
    doubt(message("The column {} seems to hold answers, but nothing says to which hand.",
                  quoted({column})),
          message("Title it with its hand, or “answer 2”, or leave it out with --ignore-column {}.",
                  column + 1),
          column);
  }
}

std::optional<Puzzle> listed_hand(std::size_t number, const TableOptions& options,
                                  const Rules& rules) {
  if (!options.listed_hands.contains(number)) return std::nullopt;
  const Puzzle& listed = options.listed_hands.at(number);
  Puzzle hand{listed.cards, rules};
  if (listed.rules.target != options.rules.target) hand.rules.target = listed.rules.target;
  return hand;
}

TableFailure hands_needed() {
  return {
      .cause = message("The table numbers its questions, but does not say which hands they are."),
      .flag_advice = message("List the hands in a file, one a line, and give it with --hands."),
      .doubt = TableFailure::Doubt::hands};
}

}  // namespace make24
