#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "native/store/open_input.hpp"
#include "school/marking/report.hpp"

namespace make24::cli {
namespace {

constexpr Option no_penalty_option{
    .name = "--no-penalty", .help = phrase("Take no point off for a wrong or repeated answer")};
constexpr Option hands_option{"--hands", Takes::path, "FILE",
                              phrase("The hands of numbered questions, in order")};
constexpr Option ignore_column_option{"--ignore-column", Takes::text, "NAME",
                                      phrase("A column to leave out, or several split by commas")};
constexpr Option by_hand_option{.name = "--by-hand",
                                .help = phrase("Report on each hand, with its commonest mistake")};

std::optional<std::string> unless_blank(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::string misses_as_json(const Pupil& pupil, Language language) {
  std::string list = "[";
  for (const MarkedAnswer& miss : pupil.answers) {
    if (!miss.is_a_miss()) continue;
    if (list.size() > 1) list += ',';
    JsonLine(list)
        .add("line", miss.place.line)
        .add("cards", miss.puzzle.cards)
        .add("target", miss.puzzle.rules.target)
        .add("answer", miss.answer)
        .add("verdict", miss.verdict == Verdict::correct ? "repeated" : name(miss.verdict))
        .add("message", miss.reason.in(language))
        .close();
  }
  return list + ']';
}

std::string pupils_as_json(const Marks& marks, Language language) {
  std::string out;
  for (const Pupil* pupil : ranking(marks)) {
    JsonLine(out)
        .add("rank", pupil->rank)
        .add("name", pupil->who.name)
        .add("correct", pupil->tally.right)
        .add("repeated", pupil->tally.repeated)
        .add("wrong", pupil->tally.wrong)
        .add("score", pupil->score)
        .add_json("misses", misses_as_json(*pupil, language))
        .add("class", unless_blank(pupil->who.class_name))
        .add("number", unless_blank(pupil->who.number))
        .end();
  }
  return out;
}

std::string hands_as_json(const Marks& marks, Language language) {
  std::string out;
  for (const HandMarks& hand : marks.hands) {
    JsonLine line(out);
    line.add("cards", hand.puzzle.cards)
        .add("target", hand.puzzle.rules.target)
        .add("answered", hand.answered)
        .add("solved", hand.solved)
        .add("ways", hand.ideas);
    if (const auto& mistake = hand.mistake) {
      line.open("mistake")
          .add("answer", mistake->answer)
          .add("verdict", name(mistake->verdict))
          .add("message", mistake->reason.in(language))
          .add("pupils", mistake->pupils)
          .close();
    } else {
      line.add("mistake", nullptr);
    }
    line.end();
  }
  return out;
}

std::string pupils_as_text(const Marks& marks, Language language) {
  const bool with_class = has_classes(marks);
  const bool with_number = has_pupil_numbers(marks);
  std::vector<std::vector<std::string>> lines;
  const auto add_line = [&](std::vector<std::string> cells, const PupilName& who) {
    if (with_class) cells.push_back(printable(who.class_name));
    if (with_number) cells.push_back(printable(who.number));
    lines.push_back(std::move(cells));
  };
  add_line(ranking_titles(language), {"", message_in("title", "class").in(language),
                                      message_in("title", "number").in(language)});
  std::string reasons;
  for (const Pupil* pupil : ranking(marks)) {
    const PupilName& who = pupil->who;
    add_line({std::to_string(pupil->rank), printable(who.name), std::to_string(pupil->tally.right),
              std::to_string(pupil->tally.repeated), std::to_string(pupil->tally.wrong),
              std::to_string(pupil->score)},
             who);
    auto misses = pupil->answers | std::views::filter(&MarkedAnswer::is_a_miss);
    if (misses.empty()) continue;
    const std::string whole_name =
        fmt::format("{}  {}", who.name, trim(who.class_name + ' ' + who.number));
    reasons += fmt::format("\n{}\n", paint(printable(trim(whole_name)), Colour::bold));
    for (const MarkedAnswer& miss : misses)
      reasons += fmt::format("  {}\n", to_message(miss).in(language));
  }
  return align(lines) + reasons;
}

std::string hands_as_text(const Marks& marks, Language language) {
  std::vector<std::vector<std::string>> lines{hand_titles(language)};
  for (const HandMarks& hand : marks.hands) {
    lines.push_back({print_hand(hand.puzzle), std::to_string(hand.answered),
                     std::to_string(hand.solved), std::to_string(hand.ideas),
                     hand.mistake ? to_message(*hand.mistake).in(language) : ""});
  }
  return align(lines);
}

std::string report_of(const Marks& marks, const Invocation& invocation) {
  const bool by_hand = invocation.has(by_hand_option);
  const Language language = invocation.language;
  if (invocation.format == Format::csv)
    return (by_hand ? hands_as_csv : pupils_as_csv)(marks, language);
  if (invocation.format == Format::json) {
    std::string out = (by_hand ? hands_as_json : pupils_as_json)(marks, language);
    for (const UnmarkedRow& row : marks.unmarked)
      append_bad_row(invocation, {row.place.line, row.cause}, out);
    return out;
  }
  std::string out = (by_hand ? hands_as_text : pupils_as_text)(marks, language);
  if (!marks.unmarked.empty())
    out += fmt::format("\n{}\n", paint(message("Not marked").in(language), Colour::red));
  for (const UnmarkedRow& row : marks.unmarked)
    out += fmt::format("  {}\n", at_line(row.place.line, row.cause).in(language));
  return out;
}

Exit run_mark(const Invocation& invocation) {
  if (invocation.words.size() != 1) {
    return invocation.misuse(
        message("Give one file to mark. To save the marks, add: --csv > marks.csv"));
  }
  MarkOptions options{
      table_options(invocation),
      {.allow_negation = invocation.has(allow_negation_option), .budget = invocation.budget()},
      !invocation.has(no_penalty_option)};
  options.table.columns.ignored = invocation.text(ignore_column_option).value_or("");
  if (const auto path = invocation.text(hands_option)) {
    auto hands = read_hand_list(open_input(*path), options.table);
    if (!hands) return report(invocation, hands.error());
    options.table.listed_hands = std::move(*hands);
  }
  const Marks marks = mark_class(open_input(invocation.words.front()), options);
  if (marks.failure) return report(invocation, *marks.failure);
  const std::vector<UnmarkedRow>& unmarked = marks.unmarked;
  if (marks.pupils.empty() && unmarked.empty() && !invocation.has(by_hand_option))
    return report(invocation, no_rows_to_mark());

  write_output(report_of(marks, invocation));
  if (unmarked.empty()) return Exit::yes;
  std::set<std::size_t> lines;
  for (const UnmarkedRow& row : unmarked) lines.insert(row.place.line);
  const Exit exit = report_bad_rows(
      invocation, at_line(unmarked.front().place.line, unmarked.front().cause), lines.size());
  return std::ranges::all_of(unmarked, &UnmarkedRow::gave_up) ? Exit::gave_up : exit;
}

}  // namespace

Command mark_command() {
  return {.name = "mark",
          .words = "FILE",
          .summary = phrase("Score a class's answers, and rank the pupils"),
          .details = phrase(
              "The file has a row for each pupil under headings that hold the hands,\n"
              "or a row for each answer, with columns for name, cards and answer.\n"
              "It may also be a saved chat with the results of homework.\n"
              "Each distinct right answer earns a point; a wrong or repeated one costs a point."),
          .options = Options{by_hand_option, hands_option, no_penalty_option, allow_negation_option,
                             timeout_option} +
                     rule_options() +
                     Options{name_column_option, cards_column_option, target_column_option,
                             answer_column_option, ignore_column_option, sheet_option, rows_option,
                             encoding_option, join_option, csv_option},
          .examples = {{"mark class.xlsx", phrase("The ranking, and why each point was lost")},
                       {"mark class.xlsx --by-hand", phrase("Which hands the class missed")},
                       {"mark class.xlsx --csv > marks.csv", phrase("Save the marks for Excel")}},
          .run = run_mark};
}

}  // namespace make24::cli
