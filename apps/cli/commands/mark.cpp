#include <algorithm>

#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "marking/marking.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

constexpr Option no_penalty_option{
    .name = "--no-penalty",
    .help = {"Take no point off for a wrong or repeated answer", "答错或重复不扣分"}};

std::string misses_as_json(const Pupil& pupil, Language language) {
  std::string list = "[";
  for (const Miss& miss : pupil.misses) {
    if (list.size() > 1) list += ',';
    JsonLine(list)
        .add("line", miss.line)
        .add("cards", miss.puzzle.cards)
        .add("target", miss.puzzle.rules.target)
        .add("answer", miss.answer)
        .add("verdict", miss.verdict == Verdict::correct ? "repeated" : name(miss.verdict))
        .add("message", miss.reason.in(language))
        .close();
  }
  return list + ']';
}

std::string as_json(const Marks& marks, const Invocation& invocation) {
  std::string out;
  for (const Pupil& pupil : marks.pupils) {
    JsonLine(out)
        .add("rank", pupil.rank)
        .add("name", pupil.name)
        .add("correct", pupil.correct)
        .add("repeated", pupil.repeated)
        .add("wrong", pupil.wrong)
        .add("score", pupil.score)
        .add_json("misses", misses_as_json(pupil, invocation.language))
        .end();
  }
  for (const UnmarkedRow& row : marks.unmarked)
    append_bad_row(invocation, {row.line, row.cause}, out);
  return out;
}

std::string as_text(const Marks& marks, Language language) {
  std::vector<std::vector<std::string>> ranking{ranking_titles(language)};
  std::string reasons;
  for (const Pupil& pupil : marks.pupils) {
    ranking.push_back({std::to_string(pupil.rank), printable(pupil.name),
                       std::to_string(pupil.correct), std::to_string(pupil.repeated),
                       std::to_string(pupil.wrong), std::to_string(pupil.score)});
    if (!pupil.misses.empty())
      reasons += fmt::format("\n{}\n", paint(printable(pupil.name), Colour::bold));
    for (const Miss& miss : pupil.misses)
      reasons += fmt::format("  {}\n", to_message(miss).in(language));
  }
  if (!marks.unmarked.empty()) {
    reasons +=
        fmt::format("\n{}\n", paint(message("Not marked", "未判").in(language), Colour::red));
  }
  for (const UnmarkedRow& row : marks.unmarked) {
    reasons += fmt::format("  {}\n", at_line(row.line, row.cause).in(language));
  }
  return align(ranking) + reasons;
}

Exit run(const Invocation& invocation) {
  if (invocation.words.size() != 1) {
    return invocation.misuse(
        message("Give one file to mark. To save the marks, add: --csv > marks.csv",
                "请给出一个要判的文件。要保存成绩，请加上：--csv > marks.csv"));
  }
  const auto marks = mark_class(
      invocation.words.front(),
      {table_options(invocation),
       {.allow_negation = invocation.has(allow_negation_option), .budget = invocation.budget()},
       !invocation.has(no_penalty_option)});
  if (!marks) return report(invocation, marks.error());

  write_output(invocation.format == Format::json  ? as_json(*marks, invocation)
               : invocation.format == Format::csv ? to_csv(*marks, invocation.language)
                                                  : as_text(*marks, invocation.language));
  const std::vector<UnmarkedRow>& unmarked = marks->unmarked;
  if (unmarked.empty()) return Exit::yes;
  const Exit exit = report_bad_rows(
      invocation, at_line(unmarked.front().line, unmarked.front().cause), unmarked.size());
  return std::ranges::all_of(unmarked, &UnmarkedRow::gave_up) ? Exit::gave_up : exit;
}

}  // namespace

Command mark_command() {
  return {.name = "mark",
          .words = "FILE",
          .summary = {"Score a class's answers, and rank the pupils", "给全班的答案判分并排名"},
          .details =
              {"The file has a row for each answer, with columns for name, cards and answer.\n"
               "Each distinct right answer earns a point; a wrong or repeated one costs a point.",
               "文件里每行一个答案，要有姓名、题目、答案三列。\n每个不同的正确答案加 1 "
               "分，答错或重复扣 1 分。"},
          .options = Options{no_penalty_option, allow_negation_option, timeout_option} +
                     rule_options() +
                     Options{name_column_option, cards_column_option, target_column_option,
                             answer_column_option, sheet_option, csv_option},
          .examples = {{"mark class.xlsx",
                        {"The ranking, and why each point was lost", "排名和每处扣分的原因"}},
                       {"mark class.xlsx --csv > marks.csv",
                        {"Save the marks for Excel", "把成绩存成 Excel 能打开的文件"}}},
          .run = run};
}

}  // namespace make24::cli
