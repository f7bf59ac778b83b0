#include "school/marking/marking.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "school/marking/report.hpp"

namespace make24 {
namespace {

Marks marks_of(const std::string& rows, const MarkOptions& options = {}) {
  return mark_class(stream_of("name,cards,answer\n" + rows), options);
}

/// `rank name correct repeated wrong score;` for each pupil.
std::string ranks(const Marks& marks) {
  std::string text;
  for (const Pupil* pupil : ranking(marks)) {
    text += fmt::format("{} {} {} {} {} {};", pupil->rank, pupil->who.name, pupil->tally.right,
                        pupil->tally.repeated, pupil->tally.wrong, pupil->score);
  }
  return text;
}

TEST(Scorer, CreditsEachAnswerOfAText) {
  HandScorer scorer(Puzzle{{1, 2, 3, 4}});
  const auto answers = scorer.score("1×2×3×4=24；1+2+3+4；4×3×2÷1").value();
  ASSERT_EQ(answers.size(), 3);
  EXPECT_EQ(answers[0].credit, Credit::right);
  EXPECT_EQ(answers[1].credit, Credit::wrong);
  EXPECT_EQ(answers[2].credit, Credit::repeated);
  EXPECT_EQ(answers[2].idea, answers[0].idea);
  EXPECT_EQ(scorer.score("1+3=4 2+4=6 4×6=24").value().at(0).credit, Credit::right);
  EXPECT_EQ(scorer.score("(2+4)*(3+1)").value().at(0).credit, Credit::repeated);
}

TEST(Marking, ARepeatIsTheSameIdeaForTheSameHandFromTheSamePupil) {
  const Marks marks = marks_of(
      "甲,1 2 3 4,1*2*3*4\n乙,1 2 3 4,1*2*3*4\n甲,4 3 2 A,4*3*2/1\n"
      "乙,4 6 5 5,4*6+5-5\n乙,4 6 7 7,4*6+7-7\n丙,1 1,none\n丙,1 1,无解\n丙,1 1 = 3,none\n");
  EXPECT_EQ(ranks(marks), "1 乙 3 0 0 3;2 丙 2 1 0 1;3 甲 1 1 0 0;");
  const MarkedAnswer& repeat = marks.pupils.front().answers.at(1);
  EXPECT_EQ(repeat.place.line, 4);
  EXPECT_TRUE(repeat.reason.english().starts_with("This repeats “1*2*3*4”. "));
}

TEST(Marking, EachWrongAnswerCostsAPointButABlankDoesNot) {
  const std::string rows = "甲,4 6,4+6\n甲,4 6,4+6\n甲,4 6,none\n乙,4 6,\n";
  EXPECT_EQ(ranks(marks_of(rows)), "1 乙 0 0 0 0;2 甲 0 0 3 -3;");
  EXPECT_EQ(ranks(marks_of(rows, {.penalty = false})), "1 甲 0 0 3 0;1 乙 0 0 0 0;");
}

TEST(Marking, StraySpacesMakeNoSecondPupil) {
  EXPECT_EQ(ranks(marks_of("甲乙,4 6,4*6\n甲　乙,3 8,3*8\nPupil A,4 6,4*6\n Pupil  A ,3 8,3*8\n")),
            "1 甲乙 2 0 0 2;1 Pupil A 2 0 0 2;");
}

TEST(Marking, FollowsTheRules) {
  const std::string rows = "甲,3 3 8 8,8/(3-8/3)\n乙,4 28,-4+28\n";
  EXPECT_EQ(ranks(marks_of(rows, {.table = {.rules = {.whole_steps = true}},
                                  .check = {.allow_negation = true}})),
            "1 乙 1 0 0 1;2 甲 0 0 1 -1;");
}

TEST(Marking, ABadRowCostsNobodyAnything) {
  const Marks marks = marks_of(",4 6,4*6\n=甲,4 ?,4*6\n=甲,4 6,4+6\n");
  EXPECT_EQ(pupils_as_csv(marks, Language::english),
            "\uFEFFrank,name,correct,repeated,wrong,score,reasons\r\n"
            "1,'=甲,0,0,1,-1,\"Line 4, 4 6: “4+6”. That comes to 10, not 24.\"\r\n"
            ",,,,,,Line 2: The name is missing.\r\n"
            ",,,,,,\"Line 3: “?” is not a card. Use a whole number, or A, J, Q, K or T.\"\r\n");
}

TEST(Marking, TheExportKeepsClassNumberAndOrder) {
  const Marks marks = mark_class(stream_of("班级,学号,姓名,4 6\n三1,01,甲,\n三2,17,甲,4*6\n"));
  EXPECT_EQ(pupils_as_csv(marks, Language::english),
            "\uFEFFrank,name,correct,repeated,wrong,score,reasons,class,number\r\n"
            "2,甲,0,0,0,0,,三1,'01\r\n1,甲,1,0,0,1,,三2,17\r\n");
}

TEST(Marking, CountsPupilsForEachHandAndFindsTheCommonestMistake) {
  const Marks marks = marks_of(
      "甲,1 2 3 4,1*2*3\n甲,1 2 3 4,1*2*3\n甲,1 2 3 4,3*2*1\n乙,4 3 2 1,1+2+3+4\n丙,1 2 3 "
      "4,4+3+2+1\n"
      "丙,1 2 3 4,1*2*3*4\n丙,1 2 3 4,(1+2+3)*4\n丁,1 2 3 4,(空)\n丁,4 6,\n");
  EXPECT_EQ(hands_as_csv(marks, Language::english),
            "\uFEFFcards,answered,solved,ways,commonest mistake\r\n"
            "1 2 3 4,3,1,2,\"“1+2+3+4” (2 pupils). That comes to 10, not 24.\"\r\n4 6,0,0,0,\r\n");
}

TEST(Marking, FailsWithoutRowsOrWhenStopped) {
  EXPECT_EQ(marks_of("").failure.value().cause.english(), "The file has no rows to mark.");
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_TRUE(marks_of("甲,4 6,4*6", {.check = {.budget = {.stop = stop.get_token()}}}).failure);
}

}  // namespace
}  // namespace make24
