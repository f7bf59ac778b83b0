#include <future>
#include <set>

#include "engine/puzzle/idea.hpp"
#include "engine/solver/helpers.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

Puzzle hard_ten() { return {{2, 3, 4, 5, 6, 7, 8, 10, 11, 13}, {.target = 999'983}}; }

int count_solvable(std::size_t size, std::int64_t highest, const Rules& rules = {}) {
  int count = 0;
  for_each_hand(size, highest, [&](const std::vector<std::int64_t>& cards) {
    count += solve({cards, rules})->outcome == Outcome::solved ? 1 : 0;
  });
  return count;
}

Texts all_of(const Puzzle& puzzle, std::size_t limit = 0) {
  return solve(puzzle, {.all = true, .limit = limit})->expressions;
}

TEST(Solve, FindsTheKnownNumbersOfSolvableHands) {
  const Rules whole{.whole_steps = true};
  const Rules no_division{.operators = Operators::no_division};
  EXPECT_EQ(count_solvable(4, 10), 566);
  EXPECT_EQ(count_solvable(4, 10, whole), 556);
  EXPECT_EQ(count_solvable(4, 10, no_division), 505);
  EXPECT_EQ(count_solvable(4, 13), 1362);
  EXPECT_EQ(count_solvable(4, 13, whole), 1346);
  EXPECT_EQ(count_solvable(4, 13, no_division), 1163);
  EXPECT_EQ(count_solvable(5, 13), 6104);
  EXPECT_EQ(count_solvable(6, 13), 18554);
}

TEST(Solve, WritesOneSolutionNaturally) {
  EXPECT_EQ(solve({{3, 3, 8, 8}})->expressions, Texts{"8/(3-8/3)"});
  EXPECT_EQ(solve({{6, 6, 6, 6}, {.operators = Operators::add_subtract}})->expressions,
            Texts{"6+6+6+6"});
}

TEST(Solve, UsesFractionsOnlyIfTheHandNeedsThem) {
  int with_fraction = 0;
  for_each_hand(4, 13, [&](const std::vector<std::int64_t>& cards) {
    const Solutions result = solve({cards}).value();
    for (const std::string& text : result.expressions) {
      const std::vector<Step> steps = read_solution(text, {cards}).steps();
      with_fraction += std::ranges::all_of(steps, &Fraction::is_whole, &Step::value) ? 0 : 1;
    }
  });
  EXPECT_EQ(with_fraction, 1362 - 1346);
}

TEST(Solve, IsRightWhereOtherSolversAreWrong) {
  EXPECT_EQ(solve({{691, 924, 542, 632, 295}, {.target = 632}})->outcome, Outcome::impossible);
  EXPECT_EQ(solve({{1, 1, 1, 11, 13}})->outcome, Outcome::solved);
  EXPECT_EQ(solve({{1, 5, 12, 13}, {.target = 60}})->expressions, Texts{"5/(13/12-1)"});
}

TEST(Solve, TakesTenOfTheLargestCards) {
  const Puzzle equal{std::vector<std::int64_t>(10, max_card), {.target = 9}};
  read_solution(solve(equal)->expressions.at(0), equal);
  EXPECT_EQ(solve({equal.cards, {.target = 23}})->outcome, Outcome::impossible);
}

TEST(Solve, RefusesAPuzzleOutsideTheLimits) {
  EXPECT_EQ(solve({{24}}).error().code, ErrorCode::wrong_card_count);
  EXPECT_EQ(solve({{1, max_card + 1}}).error().code, ErrorCode::card_out_of_range);
}

TEST(All, FindsThePublishedNumberOfIdeas) {
  std::size_t count = 0;
  for_each_hand(4, 13, [&](const auto& cards) { count += all_of({cards}).size(); });
  EXPECT_EQ(count, 3017);
  EXPECT_EQ(all_of({{2, 4, 8, 10}}).size(), 11);
}

TEST(All, PutsTheSimplestFirstInAnyOrderOfCards) {
  const Texts expected{"(1+2+3)*4", "(1+3)*(2+4)", "1*2*3*4"};
  EXPECT_EQ(all_of({{1, 2, 3, 4}}), expected);
  EXPECT_EQ(all_of({{4, 2, 1, 3}}), expected);
}

TEST(All, EquallySimpleLinesAreInTheOrderOfTheirWording) {
  const Texts all = all_of({{2, 4, 8, 10}});
  const Texts alike{"(2+10)*8/4", "(4*10+8)/2"};
  EXPECT_TRUE(std::ranges::search(all, alike));
  EXPECT_EQ(all_of({{2, 3, 4, 6, 8, 12}, {.spare_cards = true}}, 3), (Texts{"2*12", "3*8", "4*6"}));
}

// A thread keeps the tables of short hands until the rules change or its store is full.
TEST(All, NoListDependsOnTheHandsBeforeIt) {
  Random random(8);
  for (int hand = 0; hand < 600; ++hand) {
    Puzzle puzzle = random_puzzle(2 + hand % 4, random);
    if (hand >= 100) puzzle.rules = {.target = puzzle.rules.target % 100};
    const Texts on_a_new_thread = std::async(std::launch::async, all_of, puzzle, 0).get();
    EXPECT_EQ(all_of(puzzle), on_a_new_thread) << label(puzzle);
  }
}

TEST(All, ALimitKeepsTheStartOfTheList) {
  Random random(3);
  for (int hand = 0; hand < 60; ++hand) {
    const Puzzle puzzle = random_puzzle(4 + hand % 3, random);
    Texts start = all_of(puzzle);
    start.resize(std::min<std::size_t>(start.size(), 3));
    EXPECT_EQ(all_of(puzzle, 3), start) << label(puzzle);
  }
}

TEST(All, LongHandsAreListedInStagesWithoutLossOrRepeat) {
  for (const Puzzle& puzzle : {Puzzle{{1, 1, 1, 1, 2, 2, 2, 3, 3}, {.target = 97}},
                               Puzzle{{0, 0, 2, 2, 2, 2, 5, 5, 5}, {.target = 61}}}) {
    const Texts all = all_of(puzzle);
    std::set<std::string> ideas;
    for (const std::string& text : all) ideas.insert(idea_key(read_solution(text, puzzle)));
    EXPECT_EQ(ideas.size(), all.size());
    EXPECT_TRUE(ideas.contains(idea_key(read_solution(solve(puzzle)->expressions.at(0), puzzle))));
    ASSERT_GT(all.size(), 4);
    EXPECT_EQ(all_of(puzzle, 4), Texts(all.begin(), all.begin() + 4));
  }
}

TEST(Spare, OneSolutionUsesTheFewestCards) {
  const Rules spare{.spare_cards = true};
  EXPECT_EQ(solve({{3, 24, 8}, spare})->expressions, Texts{"24"});
  EXPECT_EQ(solve({{1, 1, 3, 3, 8, 8, 9, 10, 13, 13}, spare})->expressions, Texts{"3*8"});
  EXPECT_EQ(solve({{1, 1, 1, 1}, spare})->outcome, Outcome::impossible);
}

TEST(Spare, NoListedSolutionOnlyUsesUpCards) {
  const Rules spare{.spare_cards = true};
  EXPECT_EQ(all_of({{1, 1, 4, 6}, spare}), Texts{"4*6"});
  EXPECT_EQ(all_of({{7, 7, 24}, spare}), Texts{"24"});
  // The sevens stand in for a 1 only where the hand has none.
  EXPECT_EQ(all_of({{7, 7, 23}, spare}), Texts{"7/7+23"});
  EXPECT_EQ(all_of({{1, 7, 7, 23}, spare}), Texts{"1+23"});
}

TEST(Spare, ALimitSparesALongHandItsLongSolutions) {
  EXPECT_EQ(all_of({hard_ten().cards, {.spare_cards = true}}, 3), (Texts{"11+13", "3*8", "4*6"}));
}

TEST(Threads, TheirNumberChangesNoList) {
  for (const bool spare : {false, true}) {
    const Puzzle puzzle{{1, 1, 2, 2, 3, 5, 5, 7}, {.target = 111, .spare_cards = spare}};
    const Texts alone = all_of(puzzle);
    EXPECT_GT(alone.size(), 200);
    EXPECT_EQ(solve(puzzle, {.all = true, .budget = {.threads = 3}})->expressions, alone);
  }
}

TEST(Budgets, TimeRunsOutWithoutAVerdict) {
  for (const bool all : {false, true}) {
    const Solutions result = solve(hard_ten(), {.all = all, .budget = {.timeout = 1ms}}).value();
    EXPECT_EQ(result.outcome, Outcome::gave_up);
    EXPECT_TRUE(result.expressions.empty());
  }
}

TEST(Budgets, MemoryRunsOutWithoutAVerdict) {
  for (const bool all : {false, true}) {
    for (const std::size_t bytes : {0, 200'000, 600'000}) {
      const Budget budget{.memory_bytes = bytes, .threads = 2};
      EXPECT_EQ(solve(hard_ten(), {.all = all, .budget = budget})->outcome, Outcome::gave_up);
    }
  }
}

TEST(Threads, ProgressIsReportedAndAStopIsHeard) {
  for (const bool all : {false, true}) {
    const std::stop_source stop;
    std::vector<double> shares;
    const auto stop_at_second_report = [&](double share) {
      shares.push_back(share);
      if (shares.size() == 2) stop.request_stop();
    };
    const Budget budget{.threads = 2, .stop = stop.get_token(), .progress = stop_at_second_report};
    const Puzzle puzzle{hard_ten().cards};
    EXPECT_EQ(solve(all ? puzzle : hard_ten(), {.all = all, .budget = budget})->outcome,
              Outcome::gave_up);
    ASSERT_GE(shares.size(), 2);
    EXPECT_TRUE(shares.front() >= 0 && std::ranges::is_sorted(shares) && shares.back() <= 1);
  }
}

TEST(Threads, TheirNumberChangesNoResult) {
  for (const std::int64_t target : {70'001, 99'991, 5'353}) {
    const Puzzle puzzle{{2, 3, 5, 7, 8, 10, 11, 13}, {.target = target}};
    const Solutions alone = solve(puzzle).value();
    EXPECT_EQ(alone.outcome, target == 70'001 ? Outcome::impossible : Outcome::solved);
    for (const unsigned threads : {2, 5}) {
      const Solutions shared = solve(puzzle, {.budget = {.threads = threads}}).value();
      EXPECT_EQ(shared.outcome, alone.outcome);
      EXPECT_EQ(shared.expressions, alone.expressions);
    }
  }
}

TEST(SameIdea, ComparesAnswersAsTyped) {
  EXPECT_EQ(same_idea("1×2×3×4", "4*3*2/1"), true);
  EXPECT_EQ(same_idea("-2+K+K", "13+13-2"), true);
  EXPECT_EQ(same_idea("(1+2+3)*4", "1*2*3*4"), false);
  EXPECT_EQ(same_idea("1+", "2").error().code, ErrorCode::missing_number);
  EXPECT_EQ(same_idea("2", "1/0").error().code, ErrorCode::division_by_zero);
}

}  // namespace
}  // namespace make24
