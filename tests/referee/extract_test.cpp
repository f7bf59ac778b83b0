#include "referee/extract.hpp"

#include <gtest/gtest.h>

#include <string>

#include "make24/check.hpp"

namespace make24 {
namespace {

TEST(Extract, TriesTagsThenLabelsThenBoxesThenTheLastLine) {
  EXPECT_EQ(extract_answer("<answer>1</answer>\nAnswer: 2\n\\boxed{3}\n4"), "1");
  EXPECT_EQ(extract_answer("Answer: 2\n\\boxed{3}\n4"), "2");
  EXPECT_EQ(extract_answer("\\boxed{3}\n4"), "3");
  EXPECT_EQ(extract_answer("3\r\n 4 \r\n\r\n"), "4");
  EXPECT_EQ(extract_answer(" \n"), "");
}

TEST(Extract, TakesTheLastOfAKind) {
  EXPECT_EQ(extract_answer("<answer>1</answer> or <ANSWER>\n2\n</ANSWER>"), "2");
  EXPECT_EQ(extract_answer("Use <answer> tags. <answer>2</answer></answer>"), "2");
  EXPECT_EQ(extract_answer("Answer: 1\n答案：2\nThe answer: 3"), "2");
  EXPECT_EQ(extract_answer(R"(\boxed{1} \boxed {\frac{8}{3}} {4})"), R"(\frac{8}{3})");
}

TEST(Extract, PassesOverWhatWasCutOff) {
  EXPECT_EQ(extract_answer("<answer>1</answer><answer>2"), "1");
  EXPECT_EQ(extract_answer("Answer: 1\n<answer>2"), "1");
  EXPECT_EQ(extract_answer(R"(\boxed{1} \boxed{\frac{8}{3})"), "1");
}

TEST(Extract, AnEmptyAnswerIsNotReplacedByAnEarlierOne) {
  EXPECT_EQ(extract_answer("<answer>4*6</answer><answer></answer>"), "");
  EXPECT_EQ(extract_answer("Answer: 4*6\nAnswer:"), "");
}

TEST(Extract, LeavesOutMarkdown) {
  for (const char* text :
       {"**Answer:** 4*6", "**Answer**: 4*6", "**Answer: 4*6**", "*Answer:* 4*6",
        "Answer: **4*6**.", "### answer : `4*6`", "> - **答案：** **4*6**", "答案:4*6",
        "**Answer:**\n\n4*6\nDone.", "Answer:\n```text\n4*6\n```", "So:\n$$\n4*6\n$$",
        "<answer>**4*6**</answer>", "**Final answer:** 4*6"}) {
    EXPECT_EQ(extract_answer(text), "4*6") << text;
  }
}

TEST(Extract, KeepsStarsAndSignsThatAreArithmetic) {
  EXPECT_EQ(extract_answer("**Answer:** 5**2-1*1"), "5**2-1*1");
  EXPECT_EQ(extract_answer("Answer: 4*6**"), "4*6**");
  EXPECT_EQ(extract_answer("Answer: -4+28"), "-4+28");
  EXPECT_EQ(extract_answer("- 4+28"), "- 4+28");
}

TEST(Extract, GetsThroughMegabytesOfUnfinishedMarks) {
  for (const std::string piece :
       {"\\boxed{", "<answer>", "</answer>", "{ }", "\n", "#", "Answer"}) {
    std::string text;
    while (text.size() < 1'000'000) text += piece;
    EXPECT_EQ(extract_answer(text + "\n4*6"), "4*6") << piece;
  }
}

TEST(Extract, TheLimitOnLengthAppliesToWhatIsFound) {
  const Puzzle puzzle{{4, 6}};
  const std::string response = std::string(10'000, '?') + "\nAnswer: 4*6";
  EXPECT_EQ(check(puzzle, response)->verdict, Verdict::too_large);
  const auto judgement = check(puzzle, response, {.extract = true});
  EXPECT_EQ(judgement->verdict, Verdict::correct);
  EXPECT_EQ(judgement->answer, "4*6");
}

}  // namespace
}  // namespace make24
