#include "engine/coach/rating/difficulty.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engine/dealing/hand_space.hpp"
#include "engine/expression/evaluator.hpp"
#include "make24/deal.hpp"
#include "support/coaching.hpp"

namespace make24 {
namespace {

double difficulty(std::vector<std::int64_t> cards) { return rate({std::move(cards)})->difficulty; }
Trait trait(std::vector<std::int64_t> cards) { return assess({std::move(cards)})->trait; }

TEST(Difficulty, OrdersWellKnownHands) {
  EXPECT_EQ(rate({{1, 1, 4, 6}})->level, Level::easy);
  EXPECT_EQ(rate({{3, 3, 8, 8}})->level, Level::expert);
  EXPECT_EQ(rate({{4, 20}})->level, Level::easy);
  EXPECT_LT(difficulty({6, 6, 6, 6}), difficulty({2, 3, 5, 9}));
  EXPECT_LT(difficulty({2, 3, 5, 9}), difficulty({1, 3, 4, 6}));
  EXPECT_EQ(difficulty({9, 2, 5, 3}), difficulty({2, 3, 5, 9}));
}

TEST(Difficulty, NamesWhatStandsOut) {
  EXPECT_EQ(trait({3, 3, 8, 8}), Trait::fraction);
  EXPECT_EQ(trait({4, 5, 6, 9}), Trait::sums);
  EXPECT_EQ(trait({4, 6, 13, 13}), Trait::spare_cards);
  EXPECT_EQ(trait({1, 4, 10, 10}), Trait::spare_cards);
  EXPECT_EQ(trait({5, 5, 9, 11}), Trait::factors);
  EXPECT_EQ(trait({5, 7, 10, 11}), Trait::near_product);
  EXPECT_EQ(trait({3, 6, 7, 10}), Trait::division);
  EXPECT_EQ(trait({4, 4, 7, 13}), Trait::two_products);
  EXPECT_EQ(trait({4, 4, 10, 10}), Trait::large_number);
}

TEST(Difficulty, EveryFourCardHandIsRatedTruly) {
  const HandSpace space(4, {}, Faces::eleven_to_thirteen);
  std::map<Level, int> levels;
  std::map<Trait, int> traits;
  for (std::uint64_t number = 0; number < *space.count(); ++number) {
    const Puzzle puzzle{space.hand(number)};
    const Assessment assessment = *assess(puzzle);
    if (!assessment.rating.solvable) continue;
    ASSERT_TRUE(solves(*assessment.easiest, to_fractions(puzzle.cards), puzzle.rules));
    if (assessment.trait == Trait::sums) {
      EXPECT_TRUE(solves(*assessment.easiest, to_fractions(puzzle.cards),
                         {.operators = Operators::add_subtract}));
    }
    ++levels[*assessment.rating.level];
    ++traits[assessment.trait];
  }
  int solvable = 0;
  for (const auto& [level, hands] : levels) {
    EXPECT_NEAR(hands, 1362.0 / 4, 10) << name(level);
    solvable += hands;
  }
  EXPECT_EQ(solvable, 1362);
  EXPECT_EQ(traits.size(), trait_count);
  EXPECT_EQ(traits[Trait::fraction], 1362 - 1346);
}

TEST(Difficulty, AgreesWithTheSolverUnderAnyRules) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Puzzle puzzle = random_puzzle(2 + trial % 6, random);
    SCOPED_TRACE(print_cards(puzzle.cards));
    const Assessment assessment = *assess(puzzle);
    ASSERT_EQ(assessment.rating.solvable, solve(puzzle)->outcome == Outcome::solved);
    ASSERT_EQ(assessment.rating.solvable, assessment.rating.level.has_value());
    if (!assessment.rating.solvable) continue;
    EXPECT_TRUE(solves(*assessment.easiest, to_fractions(puzzle.cards), puzzle.rules));
    EXPECT_GE(assessment.rating.difficulty, 0);
    EXPECT_LE(assessment.rating.difficulty, 100);
  }
}

TEST(Difficulty, RatesLargeHandsCardsAndTargets) {
  for (const Puzzle& puzzle :
       {Puzzle{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}, Puzzle{{25, 50, 75, 100, 3, 6}, {952}},
        Puzzle{{999983, 999979, 999983, 999979, 24}}, Puzzle{{1000000, 1000}, {max_target}}}) {
    const Assessment assessment = *assess(puzzle);
    ASSERT_TRUE(assessment.rating.solvable) << print_cards(puzzle.cards);
    EXPECT_TRUE(solves(*assessment.easiest, to_fractions(puzzle.cards), puzzle.rules));
  }
  EXPECT_FALSE(rate({{691, 924, 542, 632, 295}, {632}})->solvable);
  EXPECT_EQ(rate({{24}}).error().code, ErrorCode::wrong_card_count);
}

TEST(Difficulty, WithSpareCardsRisesWithTheFewestThatAreNeeded) {
  const auto games = deal({.count = 25,
                           .rules = countdown_deal().rules,
                           .targets = TargetRange{1, 999},
                           .tiles = true});
  for (const Puzzle& game : *games) {
    const Assessment assessment = *assess(game);
    const auto fewest = read_expression(solve(game)->expressions.front())->numbers().size();
    ASSERT_EQ(assessment.easiest->numbers().size(), fewest) << print_cards(game.cards);
    EXPECT_NEAR(assessment.rating.difficulty, std::max(0.0, 20.0 * fewest - 30), 10);
  }
}

TEST(Difficulty, RememberingChangesNoRating) {
  Rater rater({});
  const auto puzzles = deal({.count = 40, .size = 6, .highest = 5});
  for (const Puzzle& puzzle : *puzzles) {
    EXPECT_EQ(rater.rate(puzzle.cards)->difficulty, rate(puzzle)->difficulty);
  }
}

TEST(Difficulty, EveryLevelOccursUnderHouseRules) {
  const std::array house_rules{Rules{},
                               Rules{.whole_steps = true},
                               Rules{.operators = Operators::no_division},
                               Rules{.operators = Operators::add_subtract},
                               Rules{10, true, Operators::add_subtract},
                               Rules{12},
                               Rules{60}};
  for (const Rules& rules : house_rules) {
    for (const std::int64_t highest : {9, 13}) {
      for (std::size_t size = 4; size <= 6; ++size) {
        for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
          EXPECT_TRUE(deal({3, 0, size, highest, level, 0, rules}))
              << size << " cards to " << highest << ", " << name(rules.operators) << ", "
              << rules.target << ", " << name(level);
        }
      }
    }
  }
}

TEST(Difficulty, EveryLevelOccursForHighTargets) {
  for (const std::int64_t target : {200, 365, 720}) {
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
      EXPECT_TRUE(deal({.size = 6, .level = level, .rules = {target}})) << target << name(level);
    }
  }
}

TEST(Difficulty, NamesReadBack) {
  std::set<std::string> phrases;
  for (std::size_t at = 0; at < trait_count; ++at) {
    const auto kind = static_cast<Trait>(at);
    EXPECT_EQ(read_trait(name(kind)), kind);
    phrases.insert({to_message(kind).english(), to_message(kind).in(Language::chinese)});
  }
  EXPECT_EQ(phrases.size(), 2 * trait_count);
  EXPECT_EQ(read_level("hard"), Level::hard);
  EXPECT_FALSE(read_level("Hard"));
  EXPECT_FALSE(read_trait(""));
}

}  // namespace
}  // namespace make24
