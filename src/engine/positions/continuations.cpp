#include "engine/positions/continuations.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "engine/expression/evaluator.hpp"
#include "engine/positions/next_steps.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

using Goal = Continuations::Goal;

/// More brackets than the numbers can use make no difference, so such goals are made equal.
Goal part(Goal::Kind kind, unsigned numbers, std::size_t brackets) {
  return {kind, numbers, std::min<std::size_t>(brackets, std::popcount(numbers) - 1)};
}

Goal right_side(Operator op, unsigned numbers, std::size_t brackets) {
  return part(is_additive(op) ? Goal::Kind::term : Goal::Kind::factor, numbers, brackets);
}

}  // namespace

int Goal::size() const {
  return std::popcount(numbers) + (kind == Kind::stage || kind == Kind::entered ? 1 : 0);
}

Continuations::Continuations(std::span<const Fraction> numbers, std::span<const Token> entered,
                             const Rules& rules)
    : rules_(rules),
      cards_(numbers.size()),
      unused_(numbers.begin(), numbers.end()),
      brackets_left_(most_open_brackets(numbers.size())),
      operand_due_(entered.empty() || entered.back().kind == Token::Kind::op ||
                   entered.back().kind == Token::Kind::open) {
  for (const Token& token : entered) {
    if (token.kind != Token::Kind::number) continue;
    const auto card = std::ranges::find(unused_, token.value);
    if (card == unused_.end()) {
      legal_ = false;
      return;
    }
    unused_.erase(card);
  }
  if (!entered.empty()) read_stacks(entered);
}

void Continuations::read_stacks(std::span<const Token> entered) {
  // The evaluator needs a whole expression, so pad the entry, and read the stacks at its real end.
  std::vector<Token> padded(entered.begin(), entered.end());
  if (operand_due_) padded.push_back(Token::number(1));
  const auto count = [&](Token::Kind kind) {
    return std::ranges::count(entered, kind, &Token::kind);
  };
  padded.insert(padded.end(), count(Token::Kind::open) - count(Token::Kind::close), Token::close());

  evaluate(padded, [&](const Moment& moment) {
    if (moment.position + 1 != entered.size() || moment.action == StackAction::reduce) return;
    for (const Operand& operand : moment.operands) {
      legal_ = legal_ && operand.expression && keeps_to(rules_, *operand.expression);
      if (legal_) operands_.push_back(*operand.expression);
    }
    add_stages(moment.operators.subspan(1));
  });
}

void Continuations::add_stages(std::span<const Token* const> operators) {
  using enum Stage::Kind;
  bool in_product = false;
  const auto enter_product = [&] {
    if (!in_product) stages_.push_back({growing_product, brackets_left_});
    in_product = true;
  };
  std::size_t operand = 0;
  stages_.push_back({growing_sum, brackets_left_});
  for (const Token* token : operators) {
    if (token->kind == Token::Kind::op) {
      if (!is_additive(token->op)) enter_product();
      stages_.push_back({waiting_operator, operand++, token->op});
      continue;
    }
    enter_product();
    if (brackets_left_ > 0) --brackets_left_;
    stages_.push_back({bracket});
    stages_.push_back({growing_sum, brackets_left_});
    in_product = false;
  }
  enter_product();
}

std::vector<Goal> Continuations::answers(std::size_t more) const {
  std::vector<Goal> goals;
  if (!legal_ || !uses_enough_cards(cards_ - unused_.size() + more, cards_, rules_)) return goals;
  for (unsigned numbers = 0; numbers < 1U << unused_.size(); ++numbers) {
    if (std::cmp_not_equal(std::popcount(numbers), more)) continue;
    goals.push_back(stages_.empty() ? part(Goal::Kind::sum, numbers, brackets_left_)
                                    : Goal{Goal::Kind::stage, numbers});
  }
  return goals;
}

std::optional<Expression> Continuations::constant(const Goal& goal) const {
  if (goal.kind == Goal::Kind::entered) return operands_[goal.place];
  if (goal.kind == Goal::Kind::stage || goal.size() > 1) return std::nullopt;
  return Expression(unused_[std::countr_zero(goal.numbers)]);
}

std::vector<Continuations::Production> Continuations::productions(const Goal& goal) const {
  auto ways = goal.kind == Goal::Kind::stage ? carry_on(goal) : split(goal);
  std::ranges::sort(ways, {}, [](const Production& way) {
    const int smaller_side = way.op ? std::min(way.left.size(), way.right.size()) : 0;
    return std::tuple(smaller_side, way.op, way.right);
  });
  return ways;
}

std::vector<Continuations::Production> Continuations::carry_on(const Goal& goal) const {
  if (goal.place == stages_.size()) {
    if (operand_due_ != (goal.numbers != 0)) return {};
    return {{operand_due_ ? part(Goal::Kind::factor, goal.numbers, brackets_left_)
                          : Goal{Goal::Kind::entered, 0, operands_.size() - 1}}};
  }
  const Stage& stage = stages_[goal.place];
  const Goal inner{Goal::Kind::stage, goal.numbers, goal.place + 1};
  if (stage.kind == Stage::Kind::bracket) return {{.left = inner, .closes = true}};
  if (stage.kind == Stage::Kind::waiting_operator) {
    return {{{Goal::Kind::entered, 0, stage.place}, stage.op, inner}};
  }
  std::vector<Production> ways{{inner}};
  for (unsigned right = goal.numbers; right != 0; right = (right - 1) & goal.numbers) {
    for (const Operator op : every_operator) {
      if (!allows(rules_, op) || is_additive(op) != (stage.kind == Stage::Kind::growing_sum)) {
        continue;
      }
      ways.push_back({{Goal::Kind::stage, goal.numbers ^ right, goal.place},
                      op,
                      right_side(op, right, stage.place)});
    }
  }
  return ways;
}

std::vector<Continuations::Production> Continuations::split(const Goal& goal) const {
  std::vector<Production> ways;
  for (const Operator op : every_operator) {
    const bool bracketed =
        is_additive(op) ? goal.kind != Goal::Kind::sum : goal.kind == Goal::Kind::factor;
    if (!allows(rules_, op) || (bracketed && goal.place == 0)) continue;
    const std::size_t brackets = goal.place - (bracketed ? 1 : 0);
    const auto left_kind = is_additive(op) ? Goal::Kind::sum : Goal::Kind::term;
    for (unsigned right = (goal.numbers - 1) & goal.numbers; right != 0;
         right = (right - 1) & goal.numbers) {
      ways.push_back({part(left_kind, goal.numbers ^ right, brackets), op,
                      right_side(op, right, brackets), bracketed, bracketed});
    }
  }
  return ways;
}

}  // namespace make24
