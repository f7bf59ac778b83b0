#include "make24/check.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "puzzle/error_message.hpp"
#include "puzzle/rules.hpp"
#include "tables/csv_line.hpp"
#include "tables/hand.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

constexpr Option cards_option{
    "--cards", Takes::text, "CARDS", {"The hand, like \"3 3 8 8\"", "这手牌，如 \"3 3 8 8\""}};
constexpr Option extract_option{
    .name = "--extract", .help = {"First find the answer in free text", "先从整段文字里找出答案"}};

constexpr std::size_t csv_columns = 9;

/// How many rows got each verdict.
using Tally = std::array<std::size_t, std::to_underlying(Verdict::correct) + 1>;

CheckOptions check_options(const Invocation& invocation) {
  return {invocation.has(allow_negation_option), invocation.has(extract_option),
          invocation.budget()};
}

void start_rows(Format format) {
  if (format != Format::csv) return;
  write_output(csv_header(
      {"id", "cards", "target", "answer", "correct", "verdict", "value", "message", "error"}));
}

void append_row(const Invocation& invocation, const Row& row, const Judgement& judgement,
                std::string& out) {
  const Puzzle& puzzle = row.puzzle;
  const bool correct = judgement.verdict == Verdict::correct;
  const std::string_view verdict = name(judgement.verdict);
  const std::string reason = describe(judgement, puzzle.rules, invocation.language);
  if (invocation.format == Format::json) {
    JsonLine line(out);
    add_id(line, row)
        .add("cards", puzzle.cards)
        .add("target", puzzle.rules.target)
        .add("answer", judgement.answer)
        .add("correct", correct)
        .add("verdict", verdict)
        .add("value", judgement.value)
        .add("message", reason)
        .end();
  } else if (invocation.format == Format::csv) {
    CsvLine(out)
        .add(row.id.value_or(""))
        .add(print_cards(puzzle.cards))
        .add(puzzle.rules.target)
        .add(judgement.answer)
        .add(correct)
        .add(verdict)
        .add(judgement.value.value_or(""))
        .add(reason)
        .skip(1)
        .end();
  } else {
    if (row.id) out.append(printable(*row.id)).push_back('\t');
    out.append(print_hand(puzzle))
        .append("\t")
        .append(excerpt(judgement.answer))
        .append("\t")
        .append(paint(verdict, correct ? Colour::green : Colour::red))
        .append("\t")
        .append(reason)
        .push_back('\n');
  }
}

void summarise(const Invocation& invocation, const Tally& tally) {
  const std::size_t answers = std::reduce(tally.begin(), tally.end());
  if (answers == 0) return;
  const double accuracy = 100.0 * static_cast<double>(tally.back()) / static_cast<double>(answers);
  invocation.tell(message("{0} of {1} correct: accuracy {2:.1f}%",
                          "{1} 个答案中 {0} 个正确，正确率 {2:.1f}%", tally.back(), answers,
                          accuracy));
  std::vector<std::vector<std::string>> counts;
  for (std::size_t verdict = tally.size(); verdict-- > 0;) {
    if (tally.at(verdict) == 0) continue;
    counts.push_back(
        {std::string(name(static_cast<Verdict>(verdict))), std::to_string(tally.at(verdict))});
  }
  write_error(align(counts, "  "));
}

Exit check_file(const Invocation& invocation) {
  const CheckOptions options = check_options(invocation);
  TableOptions table = table_options(invocation);
  table.with_answers = true;
  Rows rows(invocation, std::move(table));
  start_rows(invocation.format);

  Tally tally{};
  Exit exit = Exit::yes;
  std::string out;
  while (const Row* row = rows.next()) {
    out.clear();
    if (!row->fault.empty()) {
      append_bad_row(invocation, *row, out, csv_columns);
    } else if (const auto judgement = check(row->puzzle, row->answer, options)) {
      ++tally.at(std::to_underlying(judgement->verdict));
      append_row(invocation, *row, *judgement, out);
    } else {
      Row undecided = *row;
      undecided.fault = to_message(judgement.error());
      append_bad_row(invocation, undecided, out, csv_columns);
      exit = Exit::gave_up;
    }
    write_output(out);
  }
  summarise(invocation, tally);
  return rows.finish(exit);
}

Exit check_one(const Invocation& invocation, const std::string& cards) {
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const auto judgement = check(*puzzle, invocation.joined_words(), check_options(invocation));
  if (!judgement) return invocation.fail(judgement.error());

  const bool correct = judgement->verdict == Verdict::correct;
  std::string out;
  if (invocation.format == Format::text) {
    out = paint(describe(*judgement, puzzle->rules, invocation.language),
                correct ? Colour::green : Colour::red) +
          '\n';
    if (judgement->fault && judgement->fault->span.end > 0) {
      out += point_at(judgement->fault->span, judgement->answer);
    }
  } else {
    start_rows(invocation.format);
    append_row(invocation, {.puzzle = *puzzle}, *judgement, out);
  }
  write_output(out);
  return correct ? Exit::yes : Exit::no;
}

Exit run(const Invocation& invocation) {
  const auto cards = invocation.text(cards_option);
  if (invocation.has(file_option) && !cards) return check_file(invocation);
  if (cards && !invocation.words.empty()) return check_one(invocation, *cards);
  return invocation.misuse(message("Give either --cards and an answer, or --file.",
                                   "请给出 --cards 和答案，或者只用 --file。"));
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .words = "ANSWER",
      .summary = {"Judge an answer or a file of answers, and say why",
                  "判断一个或一批答案对不对，并说明原因"},
      .details =
          {"An answer may use × ÷, full-width signs, card letters or LaTeX, and may end in = 24.\n"
           "The answer none claims that the hand has no solution.",
           "答案里可以用 × ÷、全角符号、牌面字母或 LaTeX，末尾可以写 = "
           "24。\n回答“无解”表示这手牌算不出来。"},
      .options = Options{cards_option, allow_negation_option, extract_option, timeout_option} +
                 rule_options() + file_options() + Options{answer_column_option, csv_option},
      .examples = {{R"-(check --cards "3 3 8 8" "8/(3-8/3)")-", {"One answer", "判一个答案"}},
                   {R"(check --cards "1 1 1 1" none)", {"A claim", "判断是否真的无解"}},
                   {"check --file responses.jsonl --extract --json",
                    {"Grade a model's responses", "给模型的回答判分"}}},
      .run = run};
}

}  // namespace make24::cli
