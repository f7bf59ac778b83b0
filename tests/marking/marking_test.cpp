#include "marking/marking.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "tables/save_file.hpp"

namespace make24 {
namespace {

std::expected<Marks, TableFailure> marks_of(const std::string& rows,
                                            const MarkOptions& options = {}) {
  const auto path =
      std::filesystem::temp_directory_path() / fmt::format("make24-class-{}.csv", getpid());
  EXPECT_TRUE(save_file(path, "name,cards,answer\n" + rows));
  auto marks = mark_class(path, options);
  std::filesystem::remove(path);
  return marks;
}

/// `rank name correct repeated wrong score;` for each pupil.
std::string ranking(const std::expected<Marks, TableFailure>& marks) {
  std::string text;
  for (const Pupil& pupil : marks.value().pupils) {
    text += fmt::format("{} {} {} {} {} {};", pupil.rank, pupil.name, pupil.correct, pupil.repeated,
                        pupil.wrong, pupil.score);
  }
  return text;
}

TEST(Marking, ScoresTheSampleClassInBothLanguages) {
  const std::string samples = MAKE24_SOURCE_DIR "/docs/samples/";
  EXPECT_EQ(ranking(mark_class(samples + "class.csv")),
            "1 Pupil C 3 0 0 3;2 Pupil A 3 1 0 2;3 Pupil B 1 0 2 -1;");
  EXPECT_EQ(ranking(mark_class(samples + "class.zh.csv", {.penalty = false})),
            "1 甲 3 1 0 3;1 丙 3 0 0 3;3 乙 1 0 2 1;");
}

TEST(Marking, ARepeatIsTheSameIdeaForTheSameHandFromTheSamePupil) {
  const auto marks = marks_of(
      "甲,1 2 3 4,1*2*3*4\n乙,1 2 3 4,1*2*3*4\n甲,4 3 2 A,4*3*2/1\n"
      "乙,4 6 5 5,4*6+5-5\n乙,4 6 7 7,4*6+7-7\n丙,1 1,none\n丙,1 1,无解\n丙,1 1 = 3,none\n");
  EXPECT_EQ(ranking(marks), "1 乙 3 0 0 3;2 丙 2 1 0 1;3 甲 1 1 0 0;");
  const Miss& repeat = marks->pupils.back().misses.at(0);
  EXPECT_EQ(repeat.line, 4);
  EXPECT_TRUE(repeat.reason.english.starts_with("This repeats line 2. "));
}

TEST(Marking, EachWrongAnswerCostsAPointButABlankDoesNot) {
  EXPECT_EQ(ranking(marks_of("甲,4 6,4+6\n甲,4 6,4+6\n甲,4 6,none\n乙,4 6,\n")),
            "1 乙 0 0 0 0;2 甲 0 0 3 -3;");
}

TEST(Marking, StraySpacesMakeNoSecondPupil) {
  EXPECT_EQ(
      ranking(marks_of("甲乙,4 6,4*6\n甲　乙,3 8,3*8\nPupil A,4 6,4*6\n Pupil  A ,3 8,3*8\n")),
      "1 甲乙 2 0 0 2;1 Pupil A 2 0 0 2;");
}

TEST(Marking, FollowsTheRules) {
  const std::string rows = "甲,3 3 8 8,8/(3-8/3)\n乙,4 28,-4+28\n";
  EXPECT_EQ(ranking(marks_of(rows, {.table = {.rules = {.whole_steps = true}},
                                    .check = {.allow_negation = true}})),
            "1 乙 1 0 0 1;2 甲 0 0 1 -1;");
}

TEST(Marking, ABadRowCostsNobodyAnything) {
  const auto marks = marks_of("=甲,4 ?,4*6\n,4 6,4*6\n=甲,4 6,4+6\n");
  EXPECT_EQ(
      to_csv(*marks, Language::english),
      "\uFEFFrank,name,correct,repeated,wrong,score,reasons\r\n"
      "1,'=甲,0,0,1,-1,\"Line 4, 4 6: “4+6”. That comes to 10, not 24.\"\r\n"
      ",,,,,,\"Line 2: “?” is not a card. Use a whole number from 0 up, or A, J, Q, K or T.\"\r\n"
      ",,,,,,Line 3: The name is missing.\r\n");
}

TEST(Marking, FailsWithoutRowsOrWhenStopped) {
  EXPECT_EQ(marks_of("").error().cause.english, "The file has no rows to mark.");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(marks_of("甲,4 6,4*6", {.check = {.budget = {.stop = stop.get_token()}}}));
}

}  // namespace
}  // namespace make24
