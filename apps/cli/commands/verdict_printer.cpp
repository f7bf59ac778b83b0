#include "cli/commands/verdict_printer.hpp"

#include <vector>

#include "cli/terminal.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/referee.hpp"
#include "engine/referee/tally.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/csv_line.hpp"

namespace make24::cli {
namespace {

// A bad row has only its error, and leaves the columns round it empty.
constexpr std::size_t columns_up_to_error = 9;
constexpr std::size_t columns_after_error = 5;

std::optional<std::string_view> marker_of(const Judgement& judgement) {
  return judgement.found_in ? std::optional(name(*judgement.found_in)) : std::nullopt;
}

std::string steps_as_json(std::span<const StepVerdict> steps) {
  std::string json = "[";
  for (const StepVerdict& step : steps) {
    if (json.size() > 1) json += ',';
    JsonLine(json)
        .add("text", step.text)
        .add("legal", step.legal)
        .add("alive", step.alive)
        .add("fault", step.fault ? std::optional(name(*step.fault)) : std::nullopt)
        .close();
  }
  return json + ']';
}

}  // namespace

std::string steps_as_text(std::span<const StepVerdict> steps, const Rules& rules,
                          Language language) {
  std::vector<std::vector<std::string>> cells;
  for (const StepVerdict& step : steps) {
    const Colour colour = !step.legal           ? Colour::red
                          : step.alive == false ? Colour::yellow
                                                : Colour::green;
    cells.push_back({excerpt(step.text), paint(to_message(step, rules).in(language), colour)});
  }
  return align(cells, "  ");
}

VerdictPrinter::VerdictPrinter(const Invocation& invocation, const CheckOptions& options)
    : invocation_(invocation), options_(options) {
  if (invocation.format != Format::csv) return;
  write_output(
      csv_header({"id", "cards", "target", "answer", "correct", "verdict", "value", "message",
                  "error", "expression", "found_in", "sample", "first_fault", "first_fault_step"}));
}

void VerdictPrinter::print(const Row& row, Sample sample, const Judgement& judgement) {
  out_.clear();
  const std::string reason = describe(judgement, row.puzzle.rules, invocation_.language);
  if (invocation_.format == Format::json) {
    append_json(row, sample, judgement, reason);
  } else if (invocation_.format == Format::csv) {
    append_csv(row, sample, judgement, reason);
  } else {
    append_text(row, sample, judgement, reason);
  }
  write_output(out_);
}

void VerdictPrinter::print_bad(const Row& row) {
  out_.clear();
  append_bad_row(invocation_, row, out_, columns_up_to_error);
  if (invocation_.format == Format::csv) {
    out_.insert(out_.rfind('\r'), columns_after_error, ',');
  }
  write_output(out_);
}

void VerdictPrinter::print_undecided(const Row& row, Sample sample, const Error& error) {
  const Row bad{.line = row.line,
                .fault = why_undecided(row.puzzle, error),
                .id = row.id,
                .id_is_json = row.id_is_json};
  if (invocation_.format != Format::json) return print_bad(bad);
  out_.clear();
  JsonLine line(out_);
  add_id(line, row);
  if (sample) line.add("sample", *sample);
  line.add("line", row.line).add("error", bad.fault.in(invocation_.language));
  line.add("gave_up", true).end();
  write_output(out_);
}

void VerdictPrinter::append_json(const Row& row, Sample sample, const Judgement& judgement,
                                 std::string_view reason) {
  JsonLine line(out_);
  add_id(line, row);
  if (sample) line.add("sample", *sample);
  line.add("cards", row.puzzle.cards)
      .add("target", row.puzzle.rules.target)
      .add("answer", judgement.answer)
      .add("correct", judgement.verdict == Verdict::correct)
      .add("verdict", name(judgement.verdict))
      .add("value", judgement.value)
      .add("message", reason)
      .add("expression", judgement.expression);
  if (options_.extract) line.add("found_in", marker_of(judgement));
  if (options_.steps) line.add_json("steps", steps_as_json(judgement.steps));
  line.end();
}

void VerdictPrinter::append_csv(const Row& row, Sample sample, const Judgement& judgement,
                                std::string_view reason) {
  CsvLine line(out_);
  line.add(row.id.value_or(""))
      .add(print_cards(row.puzzle.cards))
      .add(row.puzzle.rules.target)
      .add(judgement.answer)
      .add(judgement.verdict == Verdict::correct)
      .add(name(judgement.verdict))
      .add(judgement.value.value_or(""))
      .add(reason)
      .skip(1)
      .add(judgement.expression.value_or(""))
      .add(marker_of(judgement).value_or(""));
  sample ? line.add(*sample) : line.skip(1);
  const auto fault = first_fault(judgement.steps);
  fault ? line.add(fault->kind).add(fault->step) : line.skip(2);
  line.end();
}

void VerdictPrinter::append_text(const Row& row, Sample sample, const Judgement& judgement,
                                 std::string_view reason) {
  if (row.id) out_.append(printable(*row.id)).push_back('\t');
  if (sample) out_.append(std::to_string(*sample)).push_back('\t');
  const bool correct = judgement.verdict == Verdict::correct;
  out_.append(print_hand(row.puzzle))
      .append("\t")
      .append(excerpt(judgement.answer))
      .append("\t")
      .append(paint(name(judgement.verdict), correct ? Colour::green : Colour::red))
      .append("\t")
      .append(reason)
      .push_back('\n');
  if (options_.steps)
    out_ += steps_as_text(judgement.steps, row.puzzle.rules, invocation_.language);
}

}  // namespace make24::cli
