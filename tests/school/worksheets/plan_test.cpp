#include "school/worksheets/plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "make24/check.hpp"

namespace make24 {
namespace {

Worksheet planned(const WorksheetOptions& options) {
  return plan_worksheet(options).value().worksheet;
}

Rating rating_of(const Exercise& exercise) { return *rate(exercise.puzzle); }

using LevelCounts = std::array<int, 4>;

LevelCounts levels_of(const Sheet& sheet) {
  LevelCounts counts{};
  for (const Exercise& exercise : sheet.exercises) {
    ++counts.at(std::to_underlying(*rating_of(exercise).level));
  }
  return counts;
}

std::string refusal(const WorksheetOptions& options) {
  return plan_worksheet(options).error().reason.english();
}

TEST(Plan, EverySheetHasEachLevelInAFairShare) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    for (const Sheet& sheet :
         planned({.deal = {.count = 10, .seed = seed}, .versions = 1 + (seed % 3)}).sheets) {
      EXPECT_EQ(levels_of(sheet), (LevelCounts{3, 3, 2, 2})) << "seed " << seed;
    }
  }
  EXPECT_EQ(levels_of(planned({.deal = {.count = 10, .level = Level::hard}}).sheets[0]),
            (LevelCounts{0, 0, 10, 0}));
}

TEST(Plan, OtherLevelsMakeUpForOneThatRunsOut) {
  // 2 12, 3 8, 4 6, 11 13 and 12 12 are all there are.
  EXPECT_EQ(planned({.deal = {.count = 5, .size = 2}}).sheets[0].exercises.size(), 5);
  EXPECT_EQ(plan_worksheet({.deal = {.count = 6, .size = 2}}).error().detail, "5");
}

TEST(Plan, ASeedGivesTheSameSheetWithoutTheExcludedHands) {
  WorksheetOptions options{.deal = {.count = 10, .seed = 5}};
  const Worksheet first = planned(options);
  EXPECT_EQ(planned(options), first);
  for (const Exercise& exercise : first.sheets[0].exercises) {
    options.excluded.insert(exercise.puzzle.cards);
  }
  const Worksheet second = planned(options);
  for (const Exercise& exercise : second.sheets[0].exercises) {
    EXPECT_FALSE(options.excluded.contains(exercise.puzzle.cards));
  }
}

TEST(Plan, TheKeyIsRightUnderEveryRule) {
  DealOptions countdown = countdown_deal();
  countdown.count = 2;
  for (const DealOptions& deal :
       {countdown, DealOptions{.count = 8, .targets = TargetRange{10, 60}},
        DealOptions{.count = 8, .rules = {.faces = Faces::one, .no_negatives = true}},
        DealOptions{.count = 8, .rules = {.whole_steps = true, .spare_cards = true}}}) {
    const Worksheet worksheet = planned({.deal = deal});
    EXPECT_EQ(worksheet.tiles, deal.tiles);
    for (const Exercise& exercise : worksheet.sheets[0].exercises) {
      EXPECT_EQ(check(exercise.puzzle, exercise.answer)->verdict, Verdict::correct)
          << exercise.answer;
    }
  }
}

TEST(Plan, AStrategySolvesEveryHandOfItsSheet) {
  const Worksheet worksheet =
      planned({.deal = {.count = 6}, .strategy = Strategy::four_sixes, .versions = 2});
  EXPECT_TRUE(worksheet.tip.starts_with("Make 4 × 6: "));
  for (const Sheet& sheet : worksheet.sheets) {
    for (const Exercise& exercise : sheet.exercises) {
      EXPECT_TRUE(exercise.working.contains("4 × 6 = 24") ||
                  exercise.working.contains("6 × 4 = 24"))
          << exercise.working;
    }
  }
  EXPECT_TRUE(refusal({.deal = {.rules = {.whole_steps = true}}, .strategy = Strategy::fraction})
                  .starts_with("No hand for “Use a fraction”"));
  EXPECT_TRUE(refusal({.deal = {.count = 6, .size = 2}, .strategy = Strategy::pair})
                  .starts_with("Only 5 hands"));
}

TEST(Plan, ItStopsWhenAsked) {
  const std::stop_source source;
  const Budget budget{.stop = source.get_token(),
                      .progress = [&](double) { source.request_stop(); }};
  EXPECT_EQ(plan_worksheet({}, budget).error().code, ErrorCode::gave_up);
}

TEST(Plan, VersionsRiseAlikeWithDifferentHands) {
  const Worksheet worksheet = planned({.deal = {.count = 20, .seed = 3}, .versions = 4});
  ASSERT_EQ(worksheet.sheets.size(), 4);
  std::set<std::multiset<std::int64_t>> hands;
  std::vector<double> means;
  for (const Sheet& sheet : worksheet.sheets) {
    double previous = 0;
    means.push_back(0);
    for (const Exercise& exercise : sheet.exercises) {
      const auto cards = puzzle_of(exercise.cards, {}).cards;
      hands.emplace(cards.begin(), cards.end());
      const Rating rating = rating_of(exercise);
      EXPECT_TRUE(rating.solvable);
      EXPECT_GE(rating.difficulty, std::exchange(previous, rating.difficulty));
      means.back() += rating.difficulty / 20;
    }
  }
  EXPECT_EQ(hands.size(), 80);
  EXPECT_LT(std::ranges::max(means) - std::ranges::min(means), 2);
  EXPECT_EQ(worksheet.sheets[1].version, "Version B");
  EXPECT_EQ(worksheet.footer, "make24 · seed 3");
  EXPECT_FALSE(worksheet.instructions.contains("impossible"));
}

TEST(Plan, EachVersionGetsItsShareOfImpossibleHands) {
  const Worksheet worksheet =
      planned({.deal = {.count = 10, .impossible_share = 0.3}, .versions = 3});
  for (const Sheet& sheet : worksheet.sheets) {
    EXPECT_EQ(std::ranges::count(sheet.exercises, "No solution", &Exercise::answer), 3);
  }
  EXPECT_TRUE(worksheet.instructions.contains("Some hands may be impossible"));
}

TEST(Plan, OwnHandsAreOrderedSolvedAndChecked) {
  const WorksheetPlan plan = *plan_worksheet(
      {.own_hands = {{{3, 3, 8, 8}}, {{1, 2, 3, 4}}, {{8, 8, 3, 3}}, {{1, 1, 1, 1}}}});
  ASSERT_EQ(plan.warnings.size(), 2);
  EXPECT_TRUE(plan.warnings[0].english().starts_with("8 8 3 3 is there more than once"));
  EXPECT_TRUE(plan.warnings[1].english().starts_with("1 1 1 1 can't make 24"));
  EXPECT_TRUE(plan.worksheet.instructions.contains("impossible"));

  std::vector<Exercise> exercises = plan.worksheet.sheets.at(0).exercises;
  EXPECT_EQ(std::erase_if(exercises, [](const Exercise& one) { return one.solutions == "0"; }), 1);
  ASSERT_EQ(exercises.size(), 2);
  EXPECT_EQ(exercises[0].solutions, "3");
  EXPECT_EQ(exercises[1].answer, "8 ÷ (3 − 8 ÷ 3) = 24");
}

TEST(Plan, InstructionsStateTheRules) {
  const Rules rules{20, true, Operators::all, Faces::ten};
  EXPECT_EQ(planned({.deal = {.count = 20, .rules = rules}}).instructions,
            "Use + − × ÷ and brackets to make 20. Use each card exactly once. "
            "No step may be a fraction. A counts 1; J, Q and K count 10.");
  const std::string classic = planned({.own_hands = {{{4, 6}}}}).instructions;
  for (const RuleField& rule : rule_fields()) {
    Rules changed;
    rule.set(changed, rule.get(changed) == 1 ? 0 : 1);
    // These two show only where a card is affected.
    EXPECT_TRUE(rule.key == "faces" || rule.key == "red_negative" ||
                planned({.own_hands = {{{4, 6}, changed}}}).instructions != classic)
        << rule.key;
  }
  EXPECT_TRUE(planned({.own_hands = {{{-4, -6}}}}).instructions.ends_with("brackets: (−3)."));
  const Worksheet own =
      planned({.own_hands = {{{12, 8}, rules}, {{2, 3}, {6, true, Operators::all, Faces::ten}}}});
  EXPECT_EQ(own.faces, Faces::eleven_to_thirteen) << "the 12 must not count 10";
  EXPECT_TRUE(own.instructions.contains("the number after each = sign"));
}

TEST(Plan, VersionsOfOwnHandsAreEquallyLong) {
  const std::vector<Puzzle> own{{{1, 2, 3, 4}}, {{3, 3, 8, 8}}, {{1, 5, 5, 5}}, {{4, 6}}, {{3, 8}}};
  for (const std::size_t versions : {2, 3, 4}) {
    const WorksheetPlan plan = *plan_worksheet({.own_hands = own, .versions = versions});
    EXPECT_TRUE(plan.warnings.at(0).english().contains("equally long"));
    std::set<std::vector<std::int64_t>> all;
    for (const Sheet& sheet : plan.worksheet.sheets) {
      std::set<std::vector<std::int64_t>> hands;
      for (const Exercise& exercise : sheet.exercises) hands.insert(exercise.puzzle.cards);
      EXPECT_EQ(hands.size(), versions == 2 ? 3 : 2);
      all.merge(hands);
    }
    EXPECT_EQ(all.size(), own.size());
  }
}

TEST(Plan, RefusesWhatDoesNotFit) {
  const auto fault = [](const WorksheetOptions& options) {
    return plan_worksheet(options).error().code;
  };
  EXPECT_EQ(fault({.deal = {.count = 0}}), ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.versions = 0}), ErrorCode::option_out_of_range);
  EXPECT_EQ(refusal({.deal = {.count = 21}, .versions = 100}),
            "100 versions of 21 hands are 2100 hands, and a worksheet holds at most 2000 in all.");
  EXPECT_TRUE(
      refusal({.own_hands = {{{4, 6}}, {{3, 8}, {.whole_steps = true}}}}).contains("other rules"));
  EXPECT_EQ(fault({.title = std::string(max_title_bytes + 1, 'x')}),
            ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.deal = {.count = 700}, .versions = 2}), ErrorCode::too_few_hands);
  EXPECT_EQ(fault({.own_hands = {{{4, 6}}}, .versions = 2}), ErrorCode::too_few_hands);
}

}  // namespace
}  // namespace make24
