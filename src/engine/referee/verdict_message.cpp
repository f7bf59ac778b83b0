#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/expression/lexer.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

std::string listed(const std::vector<std::string>& numbers) {
  return with_minus_signs(excerpt(fmt::to_string(fmt::join(numbers, ", "))));
}

Message wrong_cards(const Judgement& judgement, const Rules& rules) {
  const Message extra =
      judgement.extra.empty() ? Message{} : message("Extra: {}.", listed(judgement.extra));
  if (uses_enough_cards(1, min_cards, rules)) {
    return sentences({message("Use only these cards, each at most once."), extra});
  }
  const Message unused =
      judgement.unused.empty() ? Message{} : message("Unused: {}.", listed(judgement.unused));
  return sentences({message("Use each card exactly once."), unused, extra});
}

Message wrong_step(const Judgement& judgement) {
  const Error& fault = *judgement.fault;
  return message("“{}” is not true: that comes to {}.",
                 excerpt(trim(text_at(judgement.answer, fault.span))),
                 with_minus_signs(excerpt(fault.detail)));
}

}  // namespace

Message to_message(const Judgement& judgement, const Rules& rules) {
  if (judgement.verdict == Verdict::no_answer) return message("There is no answer.");
  if (judgement.verdict == Verdict::wrong_step && judgement.fault) return wrong_step(judgement);
  if (judgement.fault) return to_message(*judgement.fault);
  if (judgement.verdict == Verdict::wrong_cards) return wrong_cards(judgement, rules);
  if (judgement.verdict == Verdict::wrong_claim) {
    return message("These cards can make {}.", rules.target);
  }
  if (!judgement.value) {
    return message("Right: these cards cannot make {}.", rules.target);
  }
  if (judgement.verdict == Verdict::correct) {
    return message("Right: that makes {}.", rules.target);
  }
  return sentences(
      {message("That comes to {}, not {}.", with_minus_signs(*judgement.value), rules.target),
       *judgement.value == std::to_string(-rules.target) ? message("Only the sign is wrong.")
                                                         : Message{}});
}

Message to_message(const StepVerdict& step, const Rules& rules) {
  if (step.fault == Verdict::wrong_step) return message("This is not true.");
  if (step.fault == Verdict::wrong_cards) return message("This uses a number that is not left.");
  if (step.fault == Verdict::division_by_zero) return message("That divides by zero.");
  if (step.fault == Verdict::breaks_rule) return message("The rules do not allow this step.");
  if (step.fault) return message("This step cannot be read.");
  if (!step.alive) return message("This step is legal.");
  return *step.alive ? message("This step is on the way to {}.", rules.target)
                     : message("This step is legal, but {} can no longer be made.", rules.target);
}

Message why_undecided(const Puzzle& puzzle, const Error& error) {
  if (error.code != ErrorCode::gave_up || !find_fault(puzzle)) return to_message(error);
  return message("A claim of no solution can be tested only with up to {} cards.", max_cards);
}

std::string describe(const Judgement& judgement, const Rules& rules, Language language) {
  return to_message(judgement, rules).in(language);
}

}  // namespace make24
