#include "worksheet/plan.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "worksheet/pages.hpp"

namespace make24 {
namespace {

Worksheet planned(const WorksheetOptions& options) {
  return plan_worksheet(options).value().worksheet;
}

Rating rating_of(const Exercise& exercise) { return *rate(puzzle_of(exercise.cards, {})); }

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
  const Plan plan = *plan_worksheet(
      {.own_hands = {{{3, 3, 8, 8}}, {{1, 2, 3, 4}}, {{8, 8, 3, 3}}, {{1, 1, 1, 1}}}});
  ASSERT_EQ(plan.warnings.size(), 2);
  EXPECT_TRUE(plan.warnings[0].english.starts_with("8 8 3 3 is there more than once"));
  EXPECT_TRUE(plan.warnings[1].english.starts_with("1 1 1 1 can't make 24"));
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
            "Use each card exactly once, with +, −, ×, ÷ and brackets, to make 20. "
            "A counts 1; J, Q and K count 10. Every step must be a whole number.");
  const Worksheet own = planned({.own_hands = {{{12, 8}, rules}, {{2, 3}, {6}}}});
  EXPECT_EQ(own.faces, Faces::eleven_to_thirteen) << "the 12 must not count 10";
  EXPECT_TRUE(own.instructions.contains("the number shown"));
}

TEST(Plan, RefusesWhatDoesNotFit) {
  const auto fault = [](const WorksheetOptions& options) {
    return plan_worksheet(options).error().code;
  };
  EXPECT_EQ(fault({.deal = {.count = 0}}), ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.versions = 0}), ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.deal = {.count = 1001}, .versions = 2}), ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.title = std::string(max_title_bytes + 1, 'x')}),
            ErrorCode::option_out_of_range);
  EXPECT_EQ(fault({.deal = {.count = 700}, .versions = 2}), ErrorCode::too_few_hands);
  EXPECT_EQ(fault({.own_hands = {{{4, 6}}}, .versions = 2}), ErrorCode::too_few_hands);
}

TEST(Pages, ShowEachHandOnceAndThenTheKey) {
  for (const std::size_t count : {1, 10, 11, 27, 60}) {
    const std::vector<Page> pages = paginate(planned({.deal = {.count = count}, .versions = 3}));
    EXPECT_TRUE(std::ranges::is_sorted(pages, {}, &Page::is_key));
    std::array<std::size_t, 2> shown{};
    for (const Page& page : pages) {
      std::size_t lines = 0;
      for (const Section& section : page.sections) {
        std::size_t& so_far = shown.at(page.is_key ? 1 : 0);
        EXPECT_EQ(section.sheet * count + section.first, so_far);
        so_far += section.count;
        lines += section.count + key_heading_lines;
      }
      EXPECT_LE(lines, lines_in_the_key);
    }
    EXPECT_EQ(shown, (std::array{3 * count, 3 * count}));
  }
}

TEST(Worksheet, SurvivesTheHandOver) {
  const Worksheet worksheet = planned({.versions = 2,
                                       .title = R"(三年级 "A" \ <b>)",
                                       .language = Language::chinese,
                                       .paper = Paper::letter});
  const std::string text = to_text(worksheet);
  std::istringstream whole(text);
  EXPECT_EQ(read_worksheet(whole), worksheet);
  std::istringstream cut(text.substr(0, text.size() / 2));
  EXPECT_FALSE(read_worksheet(cut));
}

}  // namespace
}  // namespace make24
