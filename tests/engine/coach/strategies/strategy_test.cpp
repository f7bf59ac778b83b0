#include "engine/coach/strategies/strategy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/coach/strategies/way_by.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "support/coaching.hpp"

namespace make24 {
namespace {

TEST(Strategy, NamesAreStoredAndNeverChange) {
  std::string names;
  for (const Strategy strategy : every_strategy()) {
    names.append(name(strategy)) += ' ';
    EXPECT_EQ(read_strategy(name(strategy)), strategy);
  }
  EXPECT_EQ(names,
            "pair three_eights four_sixes two_twelves factors sums one_and_zero "
            "product_then_adjust dividing two_products large_number fraction single_card ");
}

TEST(Strategy, IsThatOfTheStepsTaken) {
  const std::vector<std::pair<const char*, const char*>> answers{
      {"24", "single_card"},
      {"12+12", "pair"},
      {"8*(6/2)*1", "three_eights"},
      {"(1+3)*(2+4)", "four_sixes"},
      {"4*6*1*1", "four_sixes"},
      {"(13-1)*(9-7)", "two_twelves"},
      {"(2+3)*4", "factors"},
      {"(1-5)*(3-9)", "factors"},
      {"13+11+5-5", "sums"},
      {"13+11+(5-5)", "one_and_zero"},
      {"10+10+4*1", "one_and_zero"},
      {"4*6*9/9", "one_and_zero"},
      {"4*6/9*9", "one_and_zero"},
      {"5+4*6-5", "one_and_zero"},
      {"3*8*(5-4)", "one_and_zero"},
      {"13+12-3/3", "one_and_zero"},
      {"5*5-3/3", "product_then_adjust"},
      {"(10-5)*7-11", "product_then_adjust"},
      {"8*6/2*1", "dividing"},
      {"3*7+6/2", "dividing"},
      {"13*4-7*4", "two_products"},
      {"(10*10-4)/4", "large_number"},
      {"8/(3-8/3)", "fraction"},
      {"8/3*9", "fraction"}};
  for (const auto& [answer, strategy] : answers) {
    EXPECT_EQ(name(strategy_of(*read_expression(answer))), strategy) << answer;
  }
}

/// What the words for a strategy claim, checked on the bare steps.
bool is_true_of(Strategy strategy, const std::vector<Step>& steps) {
  const auto count = [&](Operator op) { return std::ranges::count(steps, op, &Step::op); };
  const auto multiplies = [&](std::int64_t one, std::int64_t other) {
    return std::ranges::any_of(steps, [&](const Step& step) {
      return step.op == Operator::multiply && step.value == one * other &&
             (step.left == one || step.right == one);
    });
  };
  switch (strategy) {
    case Strategy::three_eights:
      return multiplies(3, 8);
    case Strategy::four_sixes:
      return multiplies(4, 6);
    case Strategy::two_twelves:
      return multiplies(2, 12);
    case Strategy::sums:
      return count(Operator::multiply) + count(Operator::divide) == 0;
    case Strategy::product_then_adjust:
      return count(Operator::multiply) > 0 && count(Operator::add) + count(Operator::subtract) > 0;
    case Strategy::dividing:
      return count(Operator::divide) > 0;
    case Strategy::two_products:
      return count(Operator::multiply) > 1;
    case Strategy::large_number:
      return std::ranges::max(steps, {}, &Step::value).value > 60;
    case Strategy::fraction:
      return !std::ranges::all_of(steps, &Fraction::is_whole, &Step::value);
    default:
      return strategy == Strategy::one_and_zero || strategy == Strategy::factors;
  }
}

TEST(Strategy, IsTrueOfEveryAnswer) {
  Random random(1);
  std::set<Strategy> met;
  for (int trial = 0; trial < 120; ++trial) {
    std::vector<Fraction> cards;
    while (cards.size() < 4) cards.emplace_back(1 + static_cast<std::int64_t>(random.below(12)));
    for_each_plain_solution(cards, {}, [&](const Expression& answer) {
      const Strategy strategy = strategy_of(answer);
      EXPECT_TRUE(is_true_of(strategy, answer.steps())) << print_fully_bracketed(answer);
      met.insert(strategy);
      return true;
    });
  }
  EXPECT_GE(met.size(), 10);
}

TEST(SolveBy, FindsTheWayThatIsAskedFor) {
  const std::vector<Fraction> cards{2, 4, 6, 8};
  EXPECT_TRUE(solve_by(Strategy::two_products, std::vector<Fraction>{3, 3, 3, 5}, {}));
  EXPECT_TRUE(solve_by(Strategy::dividing, cards, {}));
  EXPECT_FALSE(solve_by(Strategy::sums, cards, {}));
  EXPECT_FALSE(solve_by(Strategy::sums, std::vector<Fraction>{1, 4, 10, 10}, {}));
  EXPECT_EQ(print(*solve_by(Strategy::pair, cards, {.spare_cards = true})), "6*4");
}

TEST(SolveBy, KeepsToAnyRules) {
  Random random(2);
  int found = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Puzzle puzzle = random_puzzle(trial % 15 == 0 ? 5 : 2 + trial % 3, random);
    const std::vector<Fraction> cards = to_fractions(puzzle.cards);
    bool any = false;
    for (const Strategy strategy : every_strategy()) {
      const auto solution = solve_by(strategy, cards, puzzle.rules);
      if (!solution) continue;
      any = true;
      ++found;
      EXPECT_TRUE(solves(*solution, cards, puzzle.rules)) << print(*solution);
      EXPECT_EQ(strategy_of(*solution), strategy);
    }
    if (cards.size() <= 4) {
      EXPECT_EQ(any, plainly_reachable(cards, puzzle.rules)) << print_cards(puzzle.cards);
    }
  }
  EXPECT_GT(found, 20);
}

}  // namespace
}  // namespace make24
