#include "school/worksheets/answer_table.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "school/marking/marking.hpp"

namespace make24 {
namespace {

std::vector<Puzzle> four_hands() {
  constexpr Rules to_ten{.target = 10, .operators = Operators::add_subtract};
  return {{{4, 6}, to_ten},
          {{12, 11, 1}, {.operators = Operators::add_subtract}},
          {{2, 5, 3}, to_ten},
          {{2, 5}, to_ten}};
}

Worksheet two_versions(Language language) {
  const std::vector<Puzzle> hands = four_hands();
  const bool is_english = language == Language::english;
  return {.language = language,
          .sheets = {
              {is_english ? "Version A" : "A 卷", {{.puzzle = hands[0]}, {.puzzle = hands[1]}}},
              {is_english ? "Version B" : "B 卷", {{.puzzle = hands[2]}, {.puzzle = hands[3]}}}}};
}

TEST(AnswerTable, IsReadBackWithItsVersionsTargetsAndRules) {
  for (const auto write : {answer_table_as_csv, answer_table_as_xlsx}) {
    for (const Language language : {Language::english, Language::chinese}) {
      const std::string table = write(two_versions(language));
      const Marks marks = mark_class(stream_of(table));
      std::vector<Puzzle> read;
      read.reserve(marks.hands.size());
      for (const HandMarks& hand : marks.hands) read.push_back(hand.puzzle);
      EXPECT_EQ(read, four_hands());
      EXPECT_TRUE(marks.pupils.empty() && marks.unmarked.empty());
    }
  }
}

// The previews of Numbers and of chat programs show no text that stands in the cells themselves.
TEST(AnswerTable, KeepsAWorkbooksTextsInItsTableOfStrings) {
  EXPECT_TRUE(answer_table_as_xlsx(two_versions(Language::english)).contains("sharedStrings.xml"));
}

TEST(AnswerTable, HasEachPupilUnderTheVersionOnTheirSheet) {
  Worksheet worksheet = two_versions(Language::english);
  worksheet.pupils = {{{"Ann", "3-1", "07"}, 0}, {{"Bo", "3-1", "8"}, 3}, {{"Ann", "3-1", "9"}, 4}};
  const Marks marks = mark_class(stream_of(answer_table_as_xlsx(worksheet)));
  ASSERT_EQ(marks.pupils.size(), 3);
  EXPECT_EQ(marks.pupils[0].who, worksheet.pupils[0].who);
  EXPECT_EQ(marks.pupils[1].who, worksheet.pupils[2].who);
  EXPECT_EQ(marks.papers[marks.pupils[2].papers.at(0)].caption, "Version B");
}

TEST(AnswerTable, MarksEachPupilByTheVersionAboveThem) {
  std::string table = answer_table_as_csv(two_versions(Language::chinese));
  table.insert(table.find("\n,,\r") + 1, "3a,1,甲,4+6,12+11+1\r\n");
  table += ",2,乙,2+5+3,2*5\r\n";
  const Marks marks = mark_class(stream_of(table));
  ASSERT_EQ(marks.pupils.size(), 2);
  EXPECT_EQ(marks.pupils.front().score, 2);
  EXPECT_EQ(marks.pupils.back().score, 0);
  EXPECT_EQ(marks.pupils.back().who.class_name, "");
}

}  // namespace
}  // namespace make24
