#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/rows/cells.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/planner.hpp"

namespace make24 {

constexpr Planner::Role Planner::cards_role{ColumnUse::hand, &ColumnNames::cards, "--cards-column",
                                            phrase_in("column of", "cards"),
                                            phrase_in("title", "cards")};
constexpr Planner::Role Planner::target_role{ColumnUse::target, &ColumnNames::target,
                                             "--target-column", phrase_in("column of", "targets"),
                                             phrase_in("title", "target")};
constexpr Planner::Role Planner::answer_role{ColumnUse::answer, &ColumnNames::answer,
                                             "--answer-column", phrase_in("column of", "answers"),
                                             phrase_in("title", "answer")};
constexpr Planner::Role Planner::name_role{ColumnUse::name, &ColumnNames::name, "--name-column",
                                           phrase_in("column of", "names"),
                                           phrase_in("title", "name")};

Planner::Planner(const Header& header, std::span<const Record> rows, const TableOptions& options)
    : header_(header), rows_(rows), options_(options), texts_(header.titles) {
  plan_ = {.rules = header.rules, .has_titles = !texts_.empty()};
  plan_.may_overflow = plan_.has_titles && header.is_delimited;
  const bool is_target_fixed = std::ranges::count(options.fixed_rules, "target") > 0;
  plan_.may_lack_target = plan_.has_titles && !header.notes_target && !is_target_fixed;
  if (options.need == Need::marks) {
    has_two_rows_ = std::ranges::count(header.above, "") + 1 < std::ssize(header.above);
    if (!is_target_fixed) caption_target_ = read_heading(header.caption(), {}).target;
  }
  std::size_t width = texts_.size();
  for (const Record& row : rows) width = std::max(width, row.cells.size());
  texts_.resize(plan_.may_overflow ? texts_.size() : width);
  for (std::size_t column = 0; column < texts_.size(); ++column) examine(column);
}

Plan Planner::plan(std::span<const ColumnChoice> choices) && {
  for (const auto& [column, use, hand] : choices) {
    if (column >= texts_.size()) continue;
    give(use, {column});
    Heading& heading = plan_.columns[column].heading;
    if (Puzzle typed{.rules = plan_.rules}; !hand.empty() && read_hand(hand, typed).empty())
      heading = {typed, heading.number};
  }
  for (const std::string_view name : names_in(options_.columns.ignored)) {
    for (const ColumnList& way : ways_to_chosen(name, texts_)) give(ColumnUse::ignored, way);
  }
  // Assign the columns that the user named first, so that no title can claim them.
  const bool is_for_marks = options_.need == Need::marks;
  for (const Role* role : {&cards_role, &target_role, &answer_role, &name_role}) fill(*role, {});
  const bool is_target_chosen = has(ColumnUse::target);
  if (is_for_marks) find_pupils();
  find_hands();
  fill(target_role, best_of(of_kind(TitleKind::target)));
  if (options_.need != Need::hands) find_answers();
  if (is_for_marks) find_questions();
  if (plan_.target && !is_target_chosen && has(ColumnUse::question)) ask_about_target();
  if (const ColumnList ids = of_kind(TitleKind::id); !is_for_marks && !ids.empty())
    give(ColumnUse::id, best_of(ids).front());
  const bool is_one_hand = !plan_.has_titles && (header_.is_json || header_.model.cells.empty());
  if (is_one_hand && options_.need == Need::hands) {
    plan_.questions.emplace_back();
  } else if (is_one_hand && header_.is_json) {
    doubt(message("This is not a JSON object with cards and an answer."), {});
  } else {
    find_by_content();
    if (is_for_marks) settle_questions();
    group_questions();
  }
  if (plan_.target) plan_.may_lack_target = false;
  return std::move(plan_);
}

/// Reads a column's title and counts what its cells hold. In a header of two rows, the upper row
/// fills in what the lower one lacks.
void Planner::examine(std::size_t column) {
  const bool is_for_marks = options_.need == Need::marks;
  const std::string above =
      has_two_rows_ && column < header_.above.size() ? header_.above[column] : "";
  std::string& text = texts_[column];
  Title title = read_title(text);
  const Title upper_title = read_title(above);
  if (title.kind == TitleKind::as_above || text.empty() || upper_title.kind == TitleKind::name) {
    text = above;
    title = upper_title;
  }
  Plan::Column found{.title = column < header_.paths.size() ? header_.paths[column] + text : text};
  Evidence evidence{.is_free = title.kind != TitleKind::aside};
  if (is_for_marks) {
    found.heading = read_heading(text, plan_.rules, last_number_ + 1);
    // A hand makes it a question, whatever its words: `Name a way to make 24 with 1 2 3 4`.
    if (found.heading.hand) title.kind = TitleKind::unknown;
    const Heading upper = read_heading(above, plan_.rules, last_number_ + 1);
    // A target may stand in either row, or in a caption.
    const auto target = found.heading.target ? found.heading.target
                        : has_two_rows_      ? upper.target
                                             : caption_target_;
    if (!found.heading.hand && upper.is_a_question()) found.heading = upper;
    found.heading.target = target;
    if (found.heading.hand && target) found.heading.hand->rules.target = *target;
    if (found.heading.hand && upper.is_labelled) found.heading.number = upper.number;
    if (above != text && upper.is_a_question()) found.title = above + ' ' + text;
    if (found.heading.number > 0) last_number_ = found.heading.number;
    plan_.is_a_form = plan_.is_a_form || title.kind == TitleKind::time;
  }
  for (const Record& row : is_for_marks ? rows_ : rows_.first(0)) {
    const Cell& cell = cell_at(row, column);
    if (is_blank(cell)) continue;
    ++evidence.filled;
    constexpr std::size_t enough = 50;
    if (evidence.answers + evidence.hands > enough) break;
    if (holds_an_answer(cell)) {
      ++evidence.answers;
    } else if (!is_one_card(cell.text) && read_heading(cell.text, {}).hand) {
      ++evidence.hands;
    }
  }
  plan_.columns.push_back(std::move(found));
  titles_.push_back(std::move(title));
  evidence_.push_back(evidence);
}

ColumnList Planner::of_kind(TitleKind kind) const {
  return columns_where([&](std::size_t column) { return titles_[column].kind == kind; });
}

std::vector<ColumnList> Planner::best_of(ColumnList columns) const {
  const auto rank = [&](std::size_t column) { return titles_[column].rank; };
  std::ranges::stable_sort(columns, {}, rank);
  std::vector<ColumnList> ways;
  for (const std::size_t column : columns) {
    if (rank(column) == rank(columns.front())) ways.push_back({column});
  }
  return ways;
}

ColumnUse Planner::use_of(std::size_t column) const {
  return column < plan_.columns.size() ? plan_.columns[column].use : ColumnUse::ignored;
}

void Planner::give(ColumnUse use, const ColumnList& columns) {
  for (const std::size_t column : columns) {
    plan_.columns[column].use = use;
    evidence_[column].is_free = false;
    if (use == ColumnUse::target) plan_.target = column;
    if (use == ColumnUse::id) plan_.id = column;
  }
}

void Planner::fill(const Role& role, std::vector<ColumnList> ways) {
  const std::string& chosen = options_.columns.*role.chosen;
  if (has(role.use) || (!chosen.empty() && !plan_.doubts.empty())) return;
  if (!chosen.empty()) ways = ways_to_chosen(chosen, texts_);
  if (ways.size() == 1) return give(role.use, ways.front());
  if (ways.size() > 1) {
    doubt(message("Both {} and {} could be the column of {}.", quoted(ways[0]), quoted(ways[1]),
                  role.noun),
          message("Rename one, or choose with {}.", role.flag));
  } else if (!chosen.empty()) {
    doubt(sentences({message("There is no column “{}”.", excerpt(chosen)), list_of_columns()}), {});
  }
}

void Planner::doubt(Message cause, Message flag_advice, std::optional<std::size_t> column) {
  plan_.doubts.push_back(
      {{std::move(cause), false, std::move(flag_advice), TableFailure::Doubt::columns}, column});
}

void Planner::lack(const Role& role) {
  if (std::ranges::any_of(plan_.doubts, [](const auto& each) { return !each.column; })) return;
  const bool may_be_wrapped = role.use == ColumnUse::hand && !header_.list.empty();
  doubt(sentences({message("There is no column of {}.", role.noun), list_of_columns()}),
        may_be_wrapped
            ? message("If the rows are in “{}”, give that with --rows.", excerpt(header_.list))
            : message("Title one “{}”, or choose with {}.", role.usual_title, role.flag));
}

std::string Planner::quoted(const ColumnList& columns) const {
  constexpr std::size_t most = 12;
  std::string list;
  for (const std::size_t column : columns | std::views::take(most)) {
    const std::string& title = plan_.columns[column].title;
    list += list.empty() ? "" : ", ";
    list += title.empty() ? column_letters(column) : fmt::format("“{}”", excerpt(title));
  }
  return columns.size() > most ? list + "…" : list;
}

Message Planner::list_of_columns() const {
  ColumnList titled;
  for (std::size_t column = 0; column < texts_.size(); ++column) {
    if (!texts_[column].empty()) titled.push_back(column);
  }
  return titled.empty() ? Message{} : message("The columns are {}.", quoted(titled));
}

void Planner::find_hands() {
  const bool has_answer_title = has(ColumnUse::answer) || !of_kind(TitleKind::answer).empty();
  std::vector<ColumnList> ways = ways_to_cards(titles_);
  // In a class's table, `题目1` may title a question's hand or its answers rather than one card.
  std::erase_if(ways, [&](const ColumnList& way) {
    return std::ranges::any_of(way, [&](std::size_t column) {
      const Evidence& evidence = evidence_[column];
      return !evidence.is_free ||
             (options_.need == Need::marks && titles_[column].kind != TitleKind::cards &&
              (!has_answer_title || evidence.answers + evidence.hands > 0));
    });
  });
  // In a table, several `cards` columns hold a card each. In JSON, such keys are alternatives.
  if (header_.is_json && ways.size() == 1 && titles_[ways[0][0]].kind == TitleKind::cards)
    ways = best_of(ways[0]);
  fill(cards_role, std::move(ways));
  const ColumnList questions = of_kind(TitleKind::question);
  if (options_.need != Need::marks) return fill(cards_role, best_of(questions));
  if (!questions.empty() && evidence_[questions.front()].answers == 0)
    give(ColumnUse::question_number, {questions.front()});
  // Each pupil may have had other hands, which then stand beside their answers.
  if (has_hands_in_rows()) return;
  give(ColumnUse::hand, columns_where([&](std::size_t column) {
         return plan_.columns[column].heading.is_labelled && evidence_[column].holds_hands();
       }));
}

void Planner::find_answers() {
  const bool is_for_marks = options_.need == Need::marks;
  if (is_for_marks && !has_hands_in_rows()) return;
  std::vector<ColumnList> ways = best_of(of_kind(TitleKind::answer));
  const auto is_titled = [&](std::string_view gist) {
    return [this, gist](const ColumnList& way) { return titles_[way.front()].gist == gist; };
  };
  // make24's own output has both titles, and its `expression` only respells its `answer`.
  if (std::ranges::any_of(ways, is_titled("answer"))) {
    if (const auto other = std::ranges::find_if(ways, is_titled("expression"));
        other != ways.end()) {
      give(ColumnUse::ignored, *other);
      ways.erase(other);
    }
  }
  if (!is_for_marks && ways.size() == 1 &&
      is_among(titles_[ways[0][0]].gist, "solution|solutions")) {
    static const Pattern rival(vocabulary::rivals_of_solution);
    for (std::size_t column = 0; column < titles_.size(); ++column) {
      if (rival.matches(titles_[column].gist)) ways.push_back({column});
    }
  }
  if (!is_for_marks || !options_.columns.answer.empty()) return fill(answer_role, ways);
  if (ways.size() > 1 && std::ranges::all_of(ways, is_titled(titles_[ways.front().front()].gist))) {
    for (const ColumnList& way : ways) give(ColumnUse::answer, way);
  }
  fill(answer_role, ways);
  give(ColumnUse::answer, of_kind(TitleKind::further_answer));
}

/// Without known titles, finds the hand by content. A single text cell after it is the answer, and
/// a single one before it is the name.
void Planner::find_by_content() {
  const auto is_known = [](const Title& title) { return title.kind >= TitleKind::cards; };
  const auto model =
      std::ranges::find_if(rows_, [](const Record& row) { return !find_hand(row).empty(); });
  if (header_.is_json || model == rows_.end() || has(ColumnUse::question) ||
      std::ranges::any_of(titles_, is_known)) {
    return;
  }
  const bool is_chosen = has(ColumnUse::hand) || has(ColumnUse::target);
  const ColumnList hand =
      has(ColumnUse::hand) ? plan_.with_use(ColumnUse::hand) : find_hand(*model);
  // Under unknown titles, a column of numbers may be an index rather than a card.
  if (!has(ColumnUse::hand) && hand.size() > 1 && plan_.has_titles) return;
  if (hand.back() >= texts_.size()) return;
  give(ColumnUse::hand, hand);
  const auto filled = [&](bool is_after, bool is_number) {
    return columns_where([&](std::size_t column) {
      const Cell& cell = cell_at(*model, column);
      return (column > hand.back()) == is_after && !is_blank(cell) &&
             read_target(cell.text).has_value() == is_number;
    });
  };
  if (const ColumnList numbers = filled(true, true); !numbers.empty() && !is_chosen) {
    ColumnList cards = hand;
    for (std::size_t& column : cards) ++column;
    return doubt(
        message("No title says whether column {} is the target.", column_letters(numbers.front())),
        message("Add titles, or use --target-column {}, or --cards-column {} to ignore it.",
                numbers.front() + 1, fmt::to_string(fmt::join(cards, ","))),
        numbers.front());
  }
  if (const ColumnList after = filled(true, false);
      after.size() == 1 && options_.need != Need::hands)
    fill(answer_role, {after});
  if (const ColumnList before = filled(false, false);
      before.size() == 1 && options_.need == Need::marks)
    fill(name_role, {before});
}

/// Answers go with the hand on their left, or else with the first on their right.
void Planner::group_questions() {
  std::vector<Plan::Question>& questions = plan_.questions;
  questions.emplace_back();
  for (std::size_t column = 0; column < plan_.columns.size(); ++column) {
    const ColumnUse use = use_of(column);
    const Plan::Question& last = questions.back();
    const bool is_answered = options_.need == Need::marks && !last.answers.empty() &&
                             (last.heading || !last.cards.empty());
    if (use == ColumnUse::question || (use == ColumnUse::hand && is_answered))
      questions.emplace_back();
    if (use == ColumnUse::question) questions.back().heading = column;
    if (use == ColumnUse::hand) questions.back().cards.push_back(column);
    if (use == ColumnUse::question_number) questions.back().number = column;
    if (use == ColumnUse::question || use == ColumnUse::answer || use == ColumnUse::pupil)
      questions.back().answers.push_back(column);
  }
  const auto has_no_hand = [](const Plan::Question& each) {
    return !each.heading && each.cards.empty() && !each.number;
  };
  if (options_.need != Need::hands)
    std::erase_if(questions, [](const auto& each) { return each.answers.empty(); });
  if (std::ranges::any_of(questions, has_no_hand) || (questions.empty() && !has_hands_in_rows()))
    lack(cards_role);
  if (questions.empty()) lack(answer_role);
  const bool has_pupils =
      has(ColumnUse::name) || has(ColumnUse::pupil_number) || has(ColumnUse::pupil);
  if (options_.need == Need::marks && !has_pupils) lack(name_role);
  // The user's order of the cards is kept.
  if (const auto chosen = ways_to_chosen(options_.columns.cards, texts_);
      chosen.size() == 1 && questions.size() == 1)
    questions.front().cards = chosen.front();
}

ColumnList Plan::with_use(ColumnUse use) const {
  ColumnList found;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].use == use) found.push_back(column);
  }
  return found;
}

Plan plan_columns(const Header& header, std::span<const Record> rows, const TableOptions& options,
                  std::span<const ColumnChoice> choices) {
  return Planner(header, rows, options).plan(choices);
}

}  // namespace make24
