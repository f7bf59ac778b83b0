#include "engine/coach/hints/clues.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <utility>

#include "engine/coach/strategies/shape.hpp"
#include "engine/coach/strategies/strategy.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

std::string shown(const Fraction& number) { return print(number, Notation::school); }

Clue one_step_idea(const Expression& solution, const Rules& rules) {
  if (may_leave_cards(rules))
    return {message("Two of the numbers are enough to make {}.", rules.target)};
  constexpr std::array ideas{phrase("Try adding."), phrase("Try taking away."),
                             phrase("Try multiplying."), phrase("Try dividing.")};
  const auto place = std::ranges::find(every_operator, solution.op()) - every_operator.begin();
  return {ideas.at(static_cast<std::size_t>(place)), solution.numbers()};
}

Clue last_step_idea(const Expression& core) {
  const std::array step{Token::number(core.left().value()), Token::of(core.op()),
                        Token::number(core.right().value())};
  Clue idea{message("Aim for {} as the last step.", print(step, Notation::school))};
  for (const Expression& side : {core.left(), core.right()}) {
    if (side.is_number()) idea.numbers.push_back(side.value());
  }
  return idea;
}

/// Names the number that the strategy is about, unless the last step shows it.
Clue idea_through(const Expression& core, Strategy strategy) {
  Clue idea = last_step_idea(core);
  const std::vector<Step> steps = core.steps();
  if (strategy == Strategy::dividing && core.op() != Operator::divide) {
    const auto division = std::ranges::find(steps, Operator::divide, &Step::op);
    idea.text = sentences({message("A division gives {}.", shown(division->value)), idea.text});
  }
  const Fraction largest = std::ranges::max(steps, {}, &Step::value).value;
  if (strategy == Strategy::large_number &&
      largest > std::max({core.left().value(), core.right().value(), core.value()})) {
    idea.text = sentences({message("The way leads through {}.", shown(largest)), idea.text});
  }
  return idea;
}

Clue adding_idea(const Expression& solution, const Rules& rules) {
  Fraction total;
  for (const Fraction& number : solution.numbers()) total = total + number;
  if (may_leave_cards(rules) || total < solution.value()) return last_step_idea(solution);
  if (const Step first = solution.steps().front();
      only_adds(rules) && total == solution.value() && first.value == 10) {
    return {message("Two of the cards make 10. Start with those."), {first.left, first.right}};
  }
  if (total == solution.value()) return {message("Adding is all it takes.")};
  return {message("Added up, the numbers make {}, so something must be taken away.", shown(total))};
}

Clue product_idea(const Expression& core) {
  const bool keeps_right = core.right().is_number();
  const Expression& kept = keeps_right ? core.right() : core.left();
  const Expression& made = keeps_right ? core.left() : core.right();
  if (!kept.is_number()) {
    return {message("Split the numbers into two groups: one for {}, and one for {}.",
                    shown(kept.value()), shown(made.value()))};
  }
  if (made.is_number()) {
    return {
        message("The {} and the {} are there already.", shown(made.value()), shown(kept.value())),
        core.numbers()};
  }
  return {message("Keep the {}, and make {} from the others.", shown(kept.value()),
                  shown(made.value())),
          {kept.value()}};
}

Clue adjusting_idea(const Expression& core) {
  for (const auto& [operand, inverse] : terms_of(core)) {
    if (inverse || operand.is_number() || operand.op() != Operator::multiply) continue;
    const Fraction gap = core.value() - operand.value();
    if (gap.is_negative()) {
      return {message("Get to {} first, then take away {}.", shown(operand.value()), shown(-gap))};
    }
    return {message("Get to {} first, then add {}.", shown(operand.value()), shown(gap))};
  }
  return last_step_idea(core);
}

Clue using_up_idea(const Expression& solution, const Expression& core) {
  if (const auto spare = made_to_idle(solution)) {
    return {
        spare->value().is_zero()
            ? message("Turn the numbers that you don't need into 0. Adding 0 changes nothing.")
            : message(
                  "Turn the numbers that you don't need into 1. Multiplying by 1 changes nothing."),
        spare->numbers()};
  }
  if (std::ranges::count(solution.numbers(), 1) > std::ranges::count(core.numbers(), 1)) {
    return {message("Multiplying by 1 changes nothing, so a 1 can wait until the end."), {1}};
  }
  for (const Step& step : solution.steps()) {
    if (step.value == 0 || step.value == 1) {
      return {message("Make {} on the way.", shown(step.value))};
    }
  }
  return {message("Look for numbers that cancel each other out.")};
}

/// The other ideas count on numbers that only grow by adding, so this one names the last step.
Clue signed_idea(const Expression& core) {
  const std::vector<Step> steps = core.steps();
  Clue idea = core.op() == Operator::multiply ? product_idea(core) : last_step_idea(core);
  for (const Step& step : steps | std::views::reverse) {
    if (const Message rule = rule_of_signs(step); !rule.empty()) {
      return {sentences({idea.text, rule}), idea.numbers};
    }
  }
  return idea;
}

Clue aim_of(Strategy strategy, const Expression& solution, const Rules& rules) {
  const Expression core = without_idle_steps(solution);
  if (is_signed(solution)) return signed_idea(core.is_number() ? solution : core);
  switch (strategy) {
    case Strategy::three_eights:
    case Strategy::four_sixes:
    case Strategy::two_twelves:
    case Strategy::factors:
      return product_idea(core);
    case Strategy::sums:
      return adding_idea(solution, rules);
    case Strategy::one_and_zero:
      return using_up_idea(solution, core);
    case Strategy::product_then_adjust:
      return adjusting_idea(core);
    default:
      return idea_through(core.is_number() ? solution : core, strategy);
  }
}

}  // namespace

Message rule_of_signs(const Step& step) {
  if (step.takes_away_a_negative()) return message("Taking away a negative number is adding.");
  if (step.op == Operator::subtract) {
    return step.value.is_negative() ? message("Taking away goes on below zero.") : Message{};
  }
  const int negatives = step.negative_operands();
  if (negatives == 0 || (step.value.is_zero() && step.op != Operator::add)) return {};
  if (step.op == Operator::add) return message("Adding a negative number is taking away.");
  if (step.op == Operator::multiply) {
    return negatives == 2 ? message("A negative times a negative is positive.")
                          : message("A negative times a positive is negative.");
  }
  return negatives == 2 ? message("A negative divided by a negative is positive.")
                        : message("Dividing with just one negative number gives a negative.");
}

Clue idea_of(const Expression& solution, const Rules& rules) {
  const Strategy strategy = strategy_of(solution);
  if (strategy == Strategy::pair) return one_step_idea(solution, rules);
  Clue idea = aim_of(strategy, solution, rules);
  // Where there is nothing but adding and subtracting, its name tells a child nothing.
  if (only_adds(rules)) return idea;
  idea.text = message_in("a strategy and its aim", "{}. {}", to_message(strategy), idea.text);
  return idea;
}

}  // namespace make24
