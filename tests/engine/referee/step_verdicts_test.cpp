#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/referee/tally.hpp"
#include "judging.hpp"

namespace make24 {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const Judgement& judgement) {
  Lines lines;
  for (const StepVerdict& step : judgement.steps) {
    const std::string_view alive = !step.alive ? "unknown" : *step.alive ? "alive" : "dead";
    lines.push_back(step.text + ": " + std::string(step.legal ? alive : name(*step.fault)));
  }
  return lines;
}

Lines steps_of(std::string_view cards, std::string_view response, const Rules& rules = {}) {
  return lines_of(judged(cards, response, rules, {.extract = true, .steps = true}));
}

TEST(StepVerdicts, FollowTheResponsesLinesUpToTheFirstIllegalOne) {
  EXPECT_EQ(
      steps_of(
          "4 5 6 10",
          "Steps:\n4*5 = 20 (left: 6 10 20)\n20*6 = 120\n120/10 = 24\n1+1=2\nAnswer: 4*5*6/10"),
      (Lines{"4*5 = 20 (left: 6 10 20): alive", "20*6 = 120: dead", "120/10 = 24: wrong_step"}));
  EXPECT_EQ(steps_of("4 5 6 10",
                     "<think>\n4*5=20\nThen 10-6=4\n20+4=24\n</think><answer>4*5+10-6</answer>"),
            (Lines{"4*5=20: alive", "Then 10-6=4: alive", "20+4=24: alive"}));
  EXPECT_EQ(steps_of("4 5 6 10", "10-4=6\n6*4=24\nNo solution"),
            (Lines{"10-4=6: alive", "6*4=24: wrong_cards"}));
  EXPECT_EQ(steps_of("4 5 6 10", "4*5=20\n10-6=4\n20+4=24\n4*5+(10-6)=24").size(), 3);
}

TEST(StepVerdicts, AreElseThoseOfTheAnswer) {
  EXPECT_EQ(steps_of("3 3 8 8", "Note that 5*5=25.\nAnswer: 8/(3-8/3) = 24"),
            (Lines{"8 / 3 = 8/3: alive", "3 - (8/3) = 1/3: alive", "8 / (1/3) = 24: alive"}));
  EXPECT_EQ(steps_of("1 2 3 5", "(1+3)*(4+2)"),
            (Lines{"1 + 3 = 4: dead", "4 + 2 = 6: wrong_cards"}));
  EXPECT_EQ(steps_of("4 5 5 6", "4*6/(5-5)").back(), "24 / 0: division_by_zero");
  EXPECT_EQ(steps_of("1 2 3 4", "1*2*3*4=25").back(), "1*2*3*4=25: wrong_step");
  EXPECT_EQ(steps_of("5 11 30", "5-11+30", {.no_negatives = true}),
            Lines{"5 - 11 = -6: breaks_rule"});
  EXPECT_EQ(steps_of("1 2 3 4", "Answer: 1+2=3 3+3=6 6+4=10"),
            (Lines{"1+2=3: alive", "3+3=6: alive", "6+4=10: dead"}));
  EXPECT_EQ(steps_of("1 1 1 1", "none"), Lines{});
}

TEST(StepVerdicts, AStepPastTheEndIsACheckOnlyIfTheTargetWasMade) {
  EXPECT_EQ(steps_of("2 3 4", "2*3=6\n6*4=24\n2*3=6\nAnswer: 2*3*4"),
            (Lines{"2*3=6: alive", "6*4=24: alive"}));
  EXPECT_EQ(steps_of("2 3 4", "2*3=6\n6+4=10\n2*3=6\nAnswer: none"),
            (Lines{"2*3=6: alive", "6+4=10: dead", "2*3=6: wrong_cards"}));
}

TEST(StepVerdicts, GoOnInAnyWords) {
  EXPECT_EQ(steps_of("2 3 4", "Multiply: 2*3=6\nTimes 4 that is 6*4=24.\nAnswer: 2*3*4"),
            (Lines{"Multiply: 2*3=6: alive", "Times 4 that is 6*4=24.: alive"}));
}

TEST(StepVerdicts, DoNotGuessPastTheSolversLimits) {
  const Puzzle eleven{std::vector<std::int64_t>(11, 1), {.target = 2, .spare_cards = true}};
  EXPECT_EQ(lines_of(*check(eleven, "1+1", {.steps = true})), Lines{"1 + 1 = 2: unknown"});
}

TEST(AnswerTally, CountsFirstFaultsByKindAndStep) {
  AnswerTally tally;
  for (const std::string_view answer : {"1+2+3+4", "1+2=4, 4+3=7", "1+2=4, 4*4=16", "1*2*3*4"}) {
    tally.add(judged("1 2 3 4", answer, {}, {.steps = true}));
  }
  EXPECT_EQ(tally.answers(), 4);
  EXPECT_EQ(tally.count(Verdict::wrong_step), 2);
  EXPECT_EQ(tally.first_faults().size(), 2);
  EXPECT_EQ(tally.first_faults().at("dead_end").at(3), 1);
  EXPECT_EQ(tally.first_faults().at("wrong_step").at(1), 2);
}

TEST(AnswerTally, EstimatesPassAtKWithoutBias) {
  AnswerTally tally;
  tally.add_samples(4, 1);
  tally.add_samples(4, 2);
  tally.add_samples(1, 0);
  EXPECT_DOUBLE_EQ(tally.pass_at(1), (0.25 + 0.5) / 3);
  EXPECT_DOUBLE_EQ(tally.pass_at(2), (0.5 + 5.0 / 6) / 3);
  EXPECT_DOUBLE_EQ(tally.pass_at(4), 2.0 / 3);
}

}  // namespace
}  // namespace make24
