#include "engine/dealing/table_deal.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "engine/coach/rating/difficulty.hpp"
#include "support/coaching.hpp"

namespace make24 {
namespace {

Rating rating_of_deal(const Result<std::vector<Card>>& cards, const Rules& rules = {}) {
  return rate(puzzle_of(cards.value(), rules)).value();
}

TEST(DealHand, MeetsTheLevel) {
  Random random(5);
  for (std::size_t size = 3; size <= 6; ++size) {
    EXPECT_EQ(rating_of_deal(deal_hand({.size = size, .level = Level::expert}, random)).level,
              Level::expert);
  }
}

TEST(DealHand, MakesDoWhereALevelOrImpossibleHandsAreLacking) {
  Random random(6);
  const Rules far{.target = 365};
  EXPECT_TRUE(
      rating_of_deal(deal_hand({.size = 6, .level = Level::easy, .rules = far}, random), far)
          .solvable);
  EXPECT_EQ(rating_of_deal(deal_hand({.size = 2, .level = Level::hard}, random)).level,
            Level::easy);
  EXPECT_TRUE(deal_hand({.highest = 1, .impossible_share = 1, .rules = {4}}, random));
  EXPECT_FALSE(rating_of_deal(deal_hand({.impossible_share = 1}, random)).solvable);
}

TEST(DealHand, RepeatsAHandOnlyWhenNoOtherIsLeft) {
  Random random(7);
  HandSet seen;
  for (int round = 0; round < 6; ++round) {
    const Puzzle pair = puzzle_of(deal_hand({.size = 2}, random, seen).value(), {});
    EXPECT_EQ(seen.contains(pair.cards), round == 5) << "five pairs make 24";
    seen.insert(pair.cards);
  }
}

TEST(DealHand, FailsExactlyWhenTheRulesLeaveNoHand) {
  Random random(8);
  int refused = 0;
  for (int trial = 0; trial < 60; ++trial) {
    DealOptions options{.size = 3, .highest = 9, .rules = random_rules(random)};
    options.rules.target = static_cast<std::int64_t>(random.below(300));
    const bool has_hand = deal(options).has_value();
    options.impossible_share = 0.5;
    EXPECT_EQ(deal_hand(options, random).has_value(), has_hand);
    EXPECT_EQ(why_no_hand(options).has_value(), !has_hand);
    refused += has_hand ? 0 : 1;
  }
  EXPECT_GT(refused, 10);
  EXPECT_LT(refused, 50);
  const Rules only_one{.target = 76, .operators = Operators::add_subtract};
  EXPECT_TRUE(deal_hand({.size = 6, .rules = only_one}, random));
  EXPECT_EQ(why_no_hand({.size = 3, .highest = 9, .rules = {.target = 727}})->english(),
            "No hand of 3 cards can make 727 under these rules. Choose another target, or more "
            "cards or signs.");
}

TEST(DealNear, ComesNearAnyDifficulty) {
  Random random(9);
  for (const double difficulty : {0.0, 20.0, 50.0, 85.0, 100.0}) {
    EXPECT_NEAR(rating_of_deal(deal_near(difficulty, {}, random)).difficulty, difficulty, 6);
  }
}

TEST(DealFor, GivesHandsWhoseEasiestWayIsTheStrategy) {
  Random random(10);
  for (const Strategy strategy : every_strategy()) {
    const bool needs_spares = strategy == Strategy::pair || strategy == Strategy::single_card;
    const Rules rules{.target = needs_spares || strategy == Strategy::factors ? 12 : 24,
                      .spare_cards = needs_spares};
    const auto hand = deal_for(strategy, {.rules = rules}, random);
    ASSERT_TRUE(hand) << name(strategy);
    const Puzzle puzzle = puzzle_of(hand->cards, rules);
    EXPECT_TRUE(solves(hand->solution, to_fractions(puzzle.cards), rules));
    EXPECT_EQ(strategy_of(hand->solution), strategy);
    EXPECT_EQ(strategy_of(*assess(puzzle)->easiest), strategy);
  }
}

TEST(DealFor, WorksWithMoreCardsAndFailsWhereTheRulesForbidIt) {
  Random random(11);
  EXPECT_TRUE(deal_for(Strategy::two_products, {.size = 5}, random));
  EXPECT_TRUE(deal_for(Strategy::three_eights, {.size = 6}, random));
  EXPECT_EQ(deal_for(Strategy::fraction, {.rules = {.whole_steps = true}}, random).error().code,
            ErrorCode::too_few_hands);
  EXPECT_FALSE(deal_for(Strategy::three_eights, {.size = 3, .rules = {.target = 10}}, random));
}

}  // namespace
}  // namespace make24
