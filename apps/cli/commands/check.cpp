#include "make24/check.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands/check_summary.hpp"
#include "cli/commands/verdict_printer.hpp"
#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/referee.hpp"
#include "engine/referee/tally.hpp"
#include "engine/text/unicode.hpp"

namespace make24::cli {
namespace {

constexpr Option cards_option{"--cards", Takes::text, "CARDS",
                              phrase("The hand, like \"3 3 8 8\"")};
constexpr Option extract_option{.name = "--extract",
                                .help = phrase("First find the answer in free text")};
constexpr Option require_option{"--require", Takes::choice, "tag|label|box",
                                phrase("Extract, and accept only an answer that is marked so")};
constexpr Option steps_option{
    .name = "--steps", .help = phrase("Say of each step if it is legal, and if it can still win")};

CheckOptions check_options(const Invocation& invocation) {
  const auto required = read_marker(invocation.text(require_option).value_or(""));
  return {.allow_negation = invocation.has(allow_negation_option),
          .extract = invocation.has(extract_option) || required,
          .budget = invocation.budget(),
          .require = required,
          .steps = invocation.has(steps_option)};
}

Exit check_file(const Invocation& invocation, const Rules& rules) {
  Interrupt interrupt(invocation);
  CheckOptions options = check_options(invocation);
  options.budget.stop = interrupt.token();
  TableOptions table = table_options(invocation);
  table.rules = rules;
  table.need = Need::answers;
  table.limits = Limits::referee;
  Rows rows(invocation, std::move(table), &interrupt);
  VerdictPrinter printer(invocation, options);

  AnswerTally tally;
  bool has_samples = false;
  Exit exit = Exit::yes;
  while (const Row* row = rows.next()) {
    if (!row->fault.empty()) {
      printer.print_bad(*row);
      continue;
    }
    has_samples = has_samples || !row->samples.empty();
    const std::size_t correct_before = tally.count(Verdict::correct);
    std::size_t done = 0;
    for (const std::string& answer : row->answers()) {
      const Sample sample = row->samples.empty() ? Sample{} : done;
      const auto judgement = check(row->puzzle, answer, options);
      if (interrupt.stopped()) break;
      ++done;
      if (judgement) {
        tally.add(*judgement);
        printer.print(*row, sample, *judgement);
      } else {
        printer.print_undecided(*row, sample, judgement.error());
        exit = Exit::gave_up;
      }
    }
    if (done > 0) tally.add_samples(done, tally.count(Verdict::correct) - correct_before);
  }
  summarise(invocation, tally, has_samples);
  return rows.finish(exit);
}

Exit check_one(const Invocation& invocation, const std::string& cards, const Rules& rules) {
  const auto puzzle = read_cards(cards, rules, Limits::referee);
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const CheckOptions options = check_options(invocation);
  const auto judgement = check(*puzzle, invocation.joined_words(), options);
  if (!judgement) return invocation.fail(why_undecided(*puzzle, judgement.error()), Exit::gave_up);

  const bool correct = judgement->verdict == Verdict::correct;
  if (invocation.format == Format::text) {
    std::string out = paint(describe(*judgement, rules, invocation.language),
                            correct ? Colour::green : Colour::red) +
                      '\n';
    if (judgement->fault && judgement->fault->span.end > 0) {
      out += point_at(judgement->fault->span, judgement->answer);
    }
    write_output(out + steps_as_text(judgement->steps, rules, invocation.language));
  } else {
    VerdictPrinter(invocation, options).print({.puzzle = *puzzle}, {}, *judgement);
  }
  return correct ? Exit::yes : Exit::no;
}

Exit run_check(const Invocation& invocation) {
  const Rules rules = invocation.rules();
  const auto cards = invocation.text(cards_option);
  if (invocation.has(file_option) && !cards) return check_file(invocation, rules);
  if (cards && !invocation.words.empty()) return check_one(invocation, *cards, rules);
  return invocation.misuse(message("Give either --cards and an answer, or --file."));
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .words = "ANSWER",
      .summary = phrase("Judge an answer or a file of answers, and say why"),
      .details = phrase(
          "An answer is an expression, or steps like 1+3=4 2+4=6 4×6=24. Every = must be true.\n"
          "It may use × ÷, full-width signs, card letters or LaTeX, or say that there is no "
          "solution."),
      .options = Options{cards_option, allow_negation_option, extract_option, require_option,
                         steps_option, timeout_option} +
                 rule_options() + file_options() +
                 Options{answer_column_option, join_option, csv_option},
      .examples = {{R"-(check --cards "3 3 8 8" "8/(3-8/3)")-", phrase("One answer")},
                   {R"(check --cards "1 2 3 4" --steps "1+3=4, 2+4=6, 4*6=24")",
                    phrase("An answer in steps")},
                   {R"(check --cards "1 1 1 1" none)", phrase("A claim")},
                   {"check --file responses.jsonl --extract --json",
                    phrase("Grade a model's responses")}},
      .run = run_check};
}

}  // namespace make24::cli
