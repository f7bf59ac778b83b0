#include "coach/hint.hpp"

#include <algorithm>
#include <utility>

#include "coach/completion.hpp"
#include "coach/effort.hpp"
#include "coach/hint_messages.hpp"
#include "coach/reach.hpp"
#include "expression/printer.hpp"
#include "puzzle/rules.hpp"

namespace make24 {
namespace {

Hint gave_up() { return {.outcome = Outcome::gave_up, .messages = {hint_gave_up()}}; }

Hint no_solution(const Rules& rules) {
  return {.outcome = Outcome::impossible, .messages = {hint_no_solution(rules)}};
}

/// For a position that is lost, `length` merges or keys into the round: finds the latest earlier
/// one that was not. `is_open` tells that for a length, or fails.
template <class IsOpen>
Hint look_back(std::size_t length, const Rules& rules, Message (*advise)(std::size_t, const Rules&),
               const IsOpen& is_open) {
  for (std::size_t back = 1; back <= length; ++back) {
    const auto open = is_open(length - back);
    if (!open) return gave_up();
    if (*open) return {Outcome::impossible, back, std::nullopt, {advise(back, rules)}};
  }
  return no_solution(rules);
}

template <class Found>
Result<bool> is_found(const Result<std::optional<Found>>& result) {
  if (!result) return std::unexpected(result.error());
  return result->has_value();
}

/// The first step, in the order of evaluation, that takes a number beyond the first `entered`.
std::optional<Step> first_new_step(const Expression& part, std::size_t entered) {
  const std::size_t size = part.numbers().size();
  if (part.is_number() || size <= entered) return std::nullopt;
  if (auto step = first_new_step(part.left(), entered)) return step;
  const std::size_t on_left = std::min(part.left().numbers().size(), entered);
  if (auto step = first_new_step(part.right(), entered - on_left)) return step;
  return Step{part.left().value(), part.op(), part.right().value(), part.value()};
}

/// With nothing entered any solution can be keyed in, so the difficulty model chooses.
Result<std::optional<Completion>> finish(const Puzzle& puzzle, std::span<const Token> entered,
                                         const Budget& budget) {
  const Position position = position_of(to_fractions(puzzle.cards));
  if (!entered.empty()) return complete(position, entered, puzzle.rules, budget);
  const auto effort = EffortModel(puzzle.rules).effort(position, budget);
  if (!effort) return std::unexpected(effort.error());
  if (!*effort) return std::nullopt;
  const Expression solution = expression_of(position, (*effort)->easiest);
  return Completion{solution, to_tokens(solution)};
}

}  // namespace

Hint hint_for_merges(std::span<const std::vector<Fraction>> tables, const Rules& rules,
                     const Budget& budget) {
  const Position position = position_of(tables.back());
  const auto effort = EffortModel(rules).effort(position, budget);
  if (!effort) return gave_up();
  if (!*effort) {
    return look_back(tables.size() - 1, rules, hint_undo, [&](std::size_t merges) {
      return is_found(reach(tables[merges], rules, budget));
    });
  }
  const std::vector<Step>& steps = (*effort)->easiest;
  if (steps.empty()) return {.outcome = Outcome::solved, .messages = {hint_made(rules)}};
  return {
      Outcome::solved,
      0,
      steps.front(),
      {hint_reachable(rules), hint_idea(expression_of(position, steps)), hint_step(steps.front())}};
}

Hint hint_for_entry(const Puzzle& puzzle, std::span<const Token> entered, const Budget& budget) {
  const Rules& rules = puzzle.rules;
  // The solver proves a hand impossible far sooner than a search of the keypad would.
  const auto solvable = is_found(reach(to_fractions(puzzle.cards), rules, budget));
  if (!solvable) return gave_up();
  if (!*solvable) return no_solution(rules);

  const auto completion = finish(puzzle, entered, budget);
  if (!completion) return gave_up();
  if (!*completion) {
    return look_back(entered.size(), rules, hint_take_back, [&](std::size_t keys) {
      return is_found(finish(puzzle, entered.first(keys), budget));
    });
  }
  const auto& [solution, keys] = **completion;
  Hint hint{.outcome = Outcome::solved, .keys = keys};
  hint.next =
      first_new_step(solution, std::ranges::count(entered, Token::Kind::number, &Token::kind));
  if (hint.next) {
    hint.messages = {hint_reachable(rules), hint_idea(solution), hint_keys(*hint.next, keys)};
  } else {
    hint.messages = {keys.empty() ? hint_made(rules) : hint_close_brackets(rules)};
  }
  return hint;
}

}  // namespace make24
