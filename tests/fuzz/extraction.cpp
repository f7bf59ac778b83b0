#include <string>

#include "engine/referee/referee.hpp"
#include "fuzz.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  const Puzzle puzzle{{1, 2, 3, 4}, {.spare_cards = size % 5 == 0}};
  const CheckOptions options{.allow_negation = size % 2 == 0, .extract = true, .steps = true};
  const Judgement judgement = check(puzzle, text, options).value();
  require(text.contains(judgement.answer));
  require_safe(to_message(judgement, puzzle.rules));
  for (const StepVerdict& step : judgement.steps) {
    require(step.legal || &step == &judgement.steps.back());
  }
  // However it was written, a right answer is a solution.
  if (judgement.verdict == Verdict::correct && judgement.expression) {
    const auto again = check(puzzle, *judgement.expression, {options.allow_negation});
    require(again->verdict == Verdict::correct);
  }
  for (const FoundIn marker : {FoundIn::tag, FoundIn::label, FoundIn::box}) {
    require(check(puzzle, text, {.require = marker})->found_in.value_or(marker) == marker);
  }
  for (const auto all = rule_on_each(puzzle, text); const Ruling& each : all.value()) {
    require(text.contains(each.judgement.answer));
    require_safe(to_message(each.judgement, puzzle.rules));
  }
  const std::string ended = std::string(text) + "\n</think><answer>4*6</answer>";
  require(check(puzzle, ended, {.extract = true})->answer == "4*6");
  return 0;
}
