#include <algorithm>
#include <string>

#include "engine/coach/hints/hint.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/deadline.hpp"
#include "engine/positions/next_steps.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

bool holds_operands(const Position& position, const Step& step) {
  return std::ranges::count(position, step.left) > 0 &&
         std::ranges::count(position, step.right) > (step.left == step.right ? 1 : 0);
}

/// `position` is the table before the step, from which the target could still be made.
Message explain_loss(const Step& step, bool is_first, const Position& position,
                     const Rules& rules) {
  if (position.size() == 2 && !may_leave_cards(rules)) {
    return message("So close! {} and {} can make {}, but not that way.",
                   print(step.left, Notation::school), print(step.right, Notation::school),
                   rules.target);
  }
  const std::string shown = print(step, Notation::school);
  if (is_first) {
    return message("After {}, there is no way left to make {}. Try another first step.", shown,
                   rules.target);
  }
  return message("You started well. But after {}, there is no way left to make {}.", shown,
                 rules.target);
}

/// The ways to work out these operands, with the signs between them, in any order. Strictly from
/// left to right, as beginners read, comes first.
std::vector<Expression> bracketings(std::span<const std::vector<Expression>> operands,
                                    std::span<const Operator> signs) {
  if (signs.empty()) return operands.front();
  std::vector<Expression> all;
  for (std::size_t split = signs.size(); split > 0; --split) {
    const auto rights = bracketings(operands.subspan(split), signs.subspan(split));
    for (const Expression& left : bracketings(operands.first(split), signs.first(split - 1))) {
      for (const Expression& right : rights) {
        if (auto made = Expression::combine(left, signs[split - 1], right)) all.push_back(*made);
      }
    }
  }
  return all;
}

/// Takes tokens up to the closing bracket or the end. The brackets that are there stay.
std::vector<Expression> readings(std::span<const Token>& tokens) {
  std::vector<std::vector<Expression>> operands;
  std::vector<Operator> signs;
  while (!tokens.empty()) {
    const Token& token = tokens.front();
    tokens = tokens.subspan(1);
    if (token.kind == Token::Kind::close) break;
    if (token.kind == Token::Kind::op) signs.push_back(token.op);
    if (token.kind == Token::Kind::open) operands.push_back(readings(tokens));
    if (token.kind == Token::Kind::number) operands.push_back({Expression(token.value)});
  }
  return operands.size() == signs.size() + 1 ? bracketings(operands, signs)
                                             : std::vector<Expression>{};
}

}  // namespace

std::optional<Misstep> find_misstep(const Puzzle& puzzle, std::span<const Step> steps,
                                    const Budget& budget) {
  const Deadline deadline(budget);
  const Rules& rules = puzzle.rules;
  Position position = position_of(to_fractions(puzzle.cards));
  if (!way_to_target(position, rules, budget).value_or(std::nullopt)) return std::nullopt;
  for (std::size_t place = 0; place < steps.size(); ++place) {
    const Step& step = steps[place];
    if (!holds_operands(position, step)) return std::nullopt;
    if (!legal_step(step.left, step.op, step.right, rules)) {
      return Misstep{place, message("These rules don't allow {}.", print(step, Notation::school))};
    }
    const Position next = after(position, step);
    const auto way = way_to_target(next, rules, deadline.rest());
    if (!way) return std::nullopt;
    if (!*way) return Misstep{place, explain_loss(step, place == 0, position, rules)};
    position = next;
  }
  return std::nullopt;
}

std::optional<Misstep> find_missing_brackets(std::span<const Token> answer,
                                             std::span<const Step> steps, const Rules& rules) {
  const std::vector<Expression> all = readings(answer);
  const auto meant = std::ranges::find_if(all, [&](const Expression& reading) {
    return reading.value() == rules.target && keeps_to(rules, reading);
  });
  if (meant == all.end()) return std::nullopt;
  const std::vector<Step> meant_steps = meant->steps();
  const auto stray = std::ranges::find_if(
      steps, [&](const Step& step) { return std::ranges::count(meant_steps, step) == 0; });
  if (stray == steps.end()) return std::nullopt;
  return Misstep{
      static_cast<std::size_t>(stray - steps.begin()),
      meant == all.begin()
          ? message("Good thinking! But × and ÷ come before + and −, so it needs brackets.")
          : message("So close! The cards and signs are in a good order. It only needs brackets.")};
}

}  // namespace make24
