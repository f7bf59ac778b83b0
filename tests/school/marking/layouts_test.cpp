#include <fmt/format.h>
#include <gtest/gtest.h>

#include <initializer_list>

#include "files/rows/packing.hpp"
#include "school/marking/marking.hpp"

namespace make24 {
namespace {

/// In a table, `$1` and `$2` stand for two ways with 1 2 3 4, and `$3` for the one with 3 3 8 8.
std::string with_answers(std::string table) {
  for (const auto& [sign, answer] :
       {std::pair{"$1", "1×2×3×4"}, {"$2", "(1+3)×(2+4)"}, {"$3", "8÷(3-8÷3)"}}) {
    for (std::size_t at = 0; (at = table.find(sign)) != std::string::npos;)
      table.replace(at, 2, answer);
  }
  return table;
}

/// `class/number/name score` for each pupil, then faults after `!`, or a failure after `!!`.
std::string outcome(const std::string& table, const MarkOptions& options = {}) {
  const std::string bytes = table.starts_with("PK") ? table : with_answers(table);
  const Marks marks = mark_class(stream_of(bytes), options);
  if (marks.failure) return "!! " + marks.failure->cause.english();
  std::string text;
  for (const Pupil& pupil : marks.pupils) {
    for (const std::string& part : {pupil.who.class_name, pupil.who.number})
      text += part.empty() ? "" : part + '/';
    text += fmt::format("{} {};", pupil.who.name, pupil.score);
  }
  for (const UnmarkedRow& row : marks.unmarked)
    text += fmt::format(" !{} {}", row.place.line, row.cause.english());
  return text;
}

void expect_two_and_one(std::initializer_list<const char*> tables,
                        const MarkOptions& options = {}) {
  for (const char* table : tables) EXPECT_EQ(outcome(table, options), "甲 2;乙 1;") << table;
}

MarkOptions with_hands() {
  return {.table = {.listed_hands = {{1, {{1, 2, 3, 4}}}, {2, {{3, 3, 8, 8}}}}}};
}

TEST(Layouts, ARowForEachPupil) {
  expect_two_and_one({
      "姓名,1 2 3 4,3 3 8 8\n甲,$1,$3\n乙,$1,",
      "三（1）班 算24点,,\n日期：2026年12月1日,,\n\n序号,学生姓名,第1题 1 2 3 4,第2题 3 3 8 "
      "8,总分,备注\n1,甲,$1,$3,2,好\n2,乙,$1,缺考,1,\n批改人：李老师",
      ",1 2 3 4,3 3 8 8\n甲,$1,$3\n乙,$1,/",
      "who;1,2,3,4;3,3,8,8\n甲;$1;$3\n乙;$1;",
      "Pupil\tUsing each card once, make 24, with brackets, from 1, 2, 3, 4\t3 3 8 "
      "8\n甲\t$1\t$3\n乙\t$1",
      "name,\"Q1; use 1 2 3 4\",3 3 8 8\n甲,$1,$3\n乙,$1,",
      "| 姓名 | 1 2 3 4 | 3 3 8 8 |\n|---|:-:|---|\n| 甲 | $1 | $3 |\n| 乙 | $1 | |",
      "姓名,1 2 3 4,得分,3 3 8 8,3 3 8 8 得分\n甲,$1,1,$3,1\n乙,$1,1,,0",
      "姓名,1 2 3 4,解法二\n甲,$1,$2\n乙,$1,",
      "姓名,1 2 3 4,,3 3 8 8\n甲,$1,$2,\n乙,,,$3",
      "姓名,题目1,答案1,题目2,答案2\n甲,1 2 3 4,$1,3 3 8 8,$3\n乙,3 3 8 8,$3,,",
      "name,Name a way to make 24 with 1 2 3 4,Make 24 with 3 3 8 8\n甲,$1,$3\n乙,$1,",
      R"({"name": "甲", "answers": {"1 2 3 4": "$1", "3 3 8 8": "$3"}})"
      "\n"
      R"({"name": "乙", "1 2 3 4": "$1"})",
  });
  EXPECT_EQ(outcome("First name,Last name,4 6\nAn,Na,4*6\nAn,Li,"), "An Na 1;An Li 0;");
  EXPECT_EQ(outcome("学号,4 6\n7,4*6"), "7/7 1;");
}

TEST(Layouts, OnlineForms) {
  expect_two_and_one({
      // Google Forms, as a quiz.
      "Timestamp,Username,Total score,What is your name?,What is your name? [Score],What is your "
      "name? [Feedback],"
      "Make 24 with 1 2 3 4,Make 24 with 1 2 3 4 [Score],Make 24 with 1 2 3 4 [Feedback],Make 24 "
      "with 3 3 8 8\n"
      "2026/12/01 7:03:11 PM GMT+8,a@example.org,0.00 / 2,甲,-- / 0,,$1,0.00 / 1,Good,$3\n"
      "2026/12/01 7:04:52 PM GMT+8,b@example.org,0.00 / 2,乙,-- / 0,,$1,0.00 / 1,,",
      // Microsoft Forms, anonymous.
      "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Name2,Points - "
      "Name2,Make 24 with 1 2 3 4,"
      "Points - Make 24 with 1 2 3 4,Feedback - Make 24 with 1 2 3 4,Make 24 with 3 3 8 8\n"
      "1,12/1/26 19:03:00,12/1/26 19:05:00,anonymous,,0,,甲,,$1,0,Well done,$3\n2,12/1/26 "
      "19:03:00,12/1/26 19:05:00,anonymous,,0,,乙,,$1,0,,",
      // The same in Chinese, signed in.
      "ID,开始时间,完成时间,电子邮件,名称,1 2 3 4,3 3 8 "
      "8\n1,12/1/26,12/1/26,a@example.org,甲,$1,$3\n2,12/1/26,12/1/26,b@example.org,乙,$1,",
      // SurveyMonkey.
      "Respondent ID,First Name,Last Name,What is your name?,1 2 3 4,3 3 8 8\n,,,Open-Ended "
      "Response,Open-Ended Response,Open-Ended Response\n81,,,甲,$1,$3\n82,,,乙,$1,",
      // Moodle.
      "Name,Grade/10.00,Question 1,Response 1,Question 2,Response 2\n甲,5.00,Make 24 with 1 2 3 "
      "4,$1,Make 24 with 3 3 8 8,$3\n乙,5.00,Make 24 with 3 3 8 8,$3,Make 24 with 1 2 3 4,-",
      // 问卷星, with two blanks in one question.
      "序号,提交答卷时间,所用时间,来源,来源详情,来自IP,总分,1、您的姓名：,2、家长姓名,"
      "3、1、2、3、4,4、用3388算24\n"
      "1,2026/12/1 19:03:11,62秒,微信,N/A,192.0.2.1(北京-北京),0,甲,丙,$1┋$2,(跳过)\n2,2026/12/1 "
      "19:04:00,35秒,微信,N/A,192.0.2.2(北京-北京),0,乙,丁,$1┋(空),(空)",
      // 腾讯文档.
      "提交者（自动）,提交时间（自动）,姓名（必填）,用1、2、3、4算24（必填）,"
      "用3、3、8、8算24\n小猫,2026-12-01 19:03:11,甲,$1,$3\n小狗,2026-12-01 19:04:11,乙,$1,不会",
  });
  EXPECT_EQ(outcome("Timestamp,Name,4 6\n1 Dec,甲,4*6\n2 Dec,,6*4"),
            "甲 1; !3 The name is missing.");
}

TEST(Layouts, ARowForEachAnswer) {
  expect_two_and_one({
      "姓名,题目,答案\n甲,1 2 3 4,$1\n,,$2\n乙,,$1",
      "pupil,question,Your answer\n甲,1 2 3 4,$1\n甲,Make 24 with 3 3 8 8,$3\n乙,1 2 3 4,$1",
      "姓名,题号,题目,答案\n甲,1,1 2 3 4,$1\n同上,2,3 3 8 8,$3\n乙,1,,$1",
      "name,cards,answer 1,answer 2\n甲,1 2 3 4,$1,$2\n乙,1 2 3 4,$1,",
      "姓名,题目,解法一,第二种解法\n甲,1 2 3 4,$1,$2\n乙,1 2 3 4,$1,—",
      "name,card 1,card 2,card 3,card 4,answer\n甲,1,2,3,4,$1\n,,,,,$2\n乙,3,3,8,8,$3",
      "name,cards,,,,answer\n甲,1,2,3,4,$1\n甲,3,3,8,8,$3\n乙,3,3,8,8,$3",
      ("name,file name,Q1,cards,answer,expression\n"
       "甲,a,x,1 2 3 4,$1,\n甲,b,x,3 3 8 8,$3,\n乙,c,x,1 2 3 4,$1,"),
      ("name,cards,answer\n甲,1 2 3 4,$1\n"
       "name,cards,answer\n甲,1 2 3 4,$2\n# second day\n乙,1 2 3 4,$1"),
      "Title\n1,甲,1 2 3 4,$1\n2,甲,3 3 8 8,$3\n3,乙,1 2 3 4,$1",
      "甲;1,2,3,4;$1\n甲;3,3,8,8;$3\n乙;1,2,3,4;$1",
      "Team name,cards,answer\n甲,1 2 3 4,$1\n甲,3 3 8 8,$3\n乙,1 2 3 4,$1",
      "who,deal,try\n甲,1 2 3 4,$1\n甲,3 3 8 8,$3\n乙,1 2 3 4,$1",
      R"([{"name": "甲", "cards": [1, 2, 3, 4], "answer": ["$1", "$2"]}, {"name": "乙", "nums": "1 2 3 4", "answer": "$1"}])",
  });
  EXPECT_EQ(outcome("name,cards,target,answer\n甲,4 6,10,4+6\n,,2,6-4\n,3 8,,3*8"), "甲 3;");
}

TEST(Layouts, AColumnForEachPupil) {
  expect_two_and_one({"题目,甲,乙\n1 2 3 4,$1,$1\n3 3 8 8,$3,"});
  expect_two_and_one({"题号,甲,乙\n1,$1,$1\n2,$3,"}, with_hands());
}

TEST(Layouts, HeadersOfTwoRows) {
  expect_two_and_one({
      "姓名,题目,答案\nname,cards,answer\n甲,1 2 3 4,$1\n甲,3 3 8 8,$3\n乙,1 2 3 4,$1",
      "姓名,第1题,第2题\n,1 2 3 4,3 3 8 8\n甲,$1,$3\n乙,$1,",
      "姓名,第1题,第2题\n题目,1 2 3 4,3 3 8 8\n甲,$1,$3\n乙,$1,",
      "name,Answers,\nname,1 2 3 4,3 3 8 8\n甲,$1,$3\n乙,$1,",
      "name,Work,\nname,cards,answer\n甲,1 2 3 4,$1\n甲,3 3 8 8,$3\n乙,1 2 3 4,$1",
      "姓名,1 2 3 4,,3 3 8 8,\n,解法一,解法二,解法一,解法二\n甲,$1,$2,,\n乙,,,$3,",
      ",1 2 3 4,3 3 8 8\n姓名,答案,答案\n甲,$1,$3\n乙,$1,",
      "Make 24 with 1 2 3 4\nname,answer 1,answer 2\n甲,$1,$2\n乙,$1,",
      "A卷\n姓名,1 2 3 4,3 3 8 8\n甲,$1,$3\n\nB卷\n姓名,4 6,3 8\n乙,4*6,",
  });
}

TEST(Layouts, NumberedQuestions) {
  expect_two_and_one(
      {"姓名,第1题,第2题\n甲,$1,$3\n乙,$1,", "name,Q2,Q1,Q1 score\n甲,$3,$1,1\n乙,,$1,1",
       "name,1,2\n甲,$1,$3\n乙,$1,", "姓名,题目1,题目2\n甲,$1,$3\n乙,$1,",
       "1、姓名,2、第一题,3、第二题\n甲,$1,$3\n乙,$1,",
       "1. Your name,2. First,3. Second\n甲,$1,$3\n乙,$1,", "姓名,答案1,答案2\n甲,$1,$3\n乙,$1,",
       "甲,$1,$3\n乙,$1,", "姓名,题号,答案\n甲,1,$1\n甲,第2题,$3\n乙,1,$1",
       "name,question,answer\n甲,Q1,$1\n,,$2\n乙,2,$3",
       "姓名,题目,答案\n甲,1,$1\n甲,2,$3\n乙,1,$1"},
      with_hands());
  for (const char* table : {"name,Q1\n甲,$1", "姓名,题号,答案\n甲,1,$1"})
    EXPECT_TRUE(outcome(table).ends_with("but does not say which hands they are.")) << table;
  EXPECT_EQ(outcome("name,Q4,Q7\n甲,$1,$3", with_hands()), "甲 2;");
  EXPECT_EQ(outcome("name,Q2\n甲,$3", with_hands()), "甲 1;");
  EXPECT_EQ(outcome("name,Q3\n甲,$3", with_hands()),
            "!! Line 1: The list of hands has none for the column “Q3”.");
}

TEST(Layouts, AListOfHandsMayBeNumbered) {
  for (const char* list :
       {"1 2 3 4\n3 3 8 8", "1. 1 2 3 4\n2. 3 3 8 8\n", "1、1、2、3、4\n2、3、3、8、8",
        "第1题 用1 2 3 4算24\n第2题 3 3 8 8", "no,cards\n1,1 2 3 4\n2,3 3 8 8"}) {
    EXPECT_EQ(read_hand_list(stream_of(list), {}).value(), with_hands().table.listed_hands) << list;
  }
  EXPECT_FALSE(read_hand_list(stream_of("1 2 3 4\n3 3 ? 8"), {}));
}

TEST(Pupils, AreToldApartByClassAndNumber) {
  EXPECT_EQ(outcome("class,name,4 6\n3a,甲,4*6\n3b,甲,4*6\n,乙,"), "3a/甲 1;3b/甲 1;3b/乙 0;");
  EXPECT_EQ(
      outcome(
          "Student ID,name,cards,answer\n01,甲,4 6,4*6\n2,甲,4 6,4*6\n1,甲,3 8,3*8\n,甲,2 12,2*12"),
      "01/甲 3;2/甲 1;");
  EXPECT_EQ(outcome("2、你的班级,姓名,题目,答案\n三（1）班,甲,4 6,4*6\n三1班,甲,3 8,3*8"),
            "三（1）班/甲 2;");
  for (const std::string header :
       {"班级 Class,学号 Student ID,姓名 Name", "Class/班级,No.,Name/姓名", "class,number,name"})
    EXPECT_EQ(outcome(header + ",4 6\n3a,1,甲,4*6\n3a,2,甲,4*6"), "3a/1/甲 1;3a/2/甲 1;");
  EXPECT_EQ(outcome("No.,Grade,Class,Name,4 6,Grade\n1,3,1,甲,4*6,A\n2,4,1,甲,4*6,B"),
            "3 1/甲 1;4 1/甲 1;");
}

TEST(Pupils, HaveAResultForEachRowOfAGrid) {
  EXPECT_EQ(outcome("name,4 6,3 8\n甲,4*6,\n甲,6*4,3*8"), "甲 1;甲 2;");
  EXPECT_EQ(outcome("name,4 6\n甲,4*6\n,4+6\n同上,✓"),
            "甲 1; !3 The name is missing. !4 The name is missing.");
}

TEST(Pupils, AreOneWhateverTheCaseSpacingOrFormOfTheirName) {
  EXPECT_EQ(outcome("name,cards,answer\nZoé Li,4 6,4*6\nZOE\u0301  LI,3 8,3*8\nｚoéli,2 12,2*12"),
            "Zoé Li 3;");
}

TEST(Pupils, MayHaveAnyName) {
  EXPECT_EQ(outcome("name,4 6\nTotal,4*6\nExample,4*6\nName,6*4\nStudent,1"),
            "Total 1;Example 1;Name 1;Student 0;");
  EXPECT_EQ(outcome("name,cards,answer\nTotal,4 6,\nname,4 6,\nAnswer key,4 6,4*6"),
            "Total 0;name 0;Answer key 1;");
  EXPECT_EQ(outcome("姓名,4 6\n参考答案,4*6\n甲,4*6\n合计,24\n,100%"), "甲 1;");
}

TEST(Pupils, GoByTheirNumbersOnlyIfNobodyIsNamed) {
  EXPECT_EQ(outcome("student number,name,4 6\n7,,4*6\n8,,4+6"), "7/7 1;8/8 -1;");
  const Marks marks =
      mark_class(stream_of("class,student number,name,4 6\n3a,7,a,4*6\n3a,8,,4+6\nTotal,15,,"));
  ASSERT_EQ(marks.unmarked.size(), 1);
  EXPECT_EQ(marks.unmarked.front().place.line, 3);
  EXPECT_EQ(marks.pupils.size(), 1);
}

TEST(Pupils, MayHeadColumnsBesideTotals) {
  EXPECT_EQ(outcome("题目,张三,李四,合计\n4 6,√,√,2\n3 8,×,√,1"), "张三 1;李四 2;");
  EXPECT_EQ(outcome("cards,Ann,Points\n4 6,4*6,1"), "Ann 1;");
}

TEST(Targets, CountWhereverTheyAreStated) {
  for (const char* table : {",Make 10,Make 10\nname,4 6,1 2 3 4\na,4+6,1+2+3+4",
                            ",4 6,1 2 3 4\nname,Make 10,Make 10\na,4+6,1+2+3+4",
                            "Week 3: make 10\nname,4 6,1 2 3 4\na,4+6,1+2+3+4"}) {
    EXPECT_EQ(outcome(table), "a 2;") << table;
  }
  EXPECT_EQ(
      outcome("name,Make 10 with 1 2 3 4 (5 points),Q2 (make 22)\na,1+2+3+4,3+3+8+8", with_hands()),
      "a 2;");

  const std::string table = "name,target,4 6\na,10,4+6\nb,,4*6";
  EXPECT_TRUE(outcome(table).starts_with("!! Line 1: Does the column “target”"));
  EXPECT_EQ(outcome(table, {.table = {.columns = {.target = "target"}}}), "a 1;b 1;");
  EXPECT_EQ(outcome(table, {.table = {.columns = {.ignored = "target"}}}), "a -1;b 1;");
}

TEST(Cells, OfOneAreNotLostToAStrayCell) {
  EXPECT_EQ(outcome("name,4 6,3 8\na,1,0\nb,1,1\n% right,100%,50%\nCorrect,2/2,1/2"), "a 1;b 2;");
  EXPECT_TRUE(outcome("name,4 6\na,1\nb,0\nc,0\nd,0\ne,4*6").contains("!2 "));
}

TEST(Cells, MayHoldATeachersMarks) {
  EXPECT_EQ(outcome("name,4 6,3 8\na,✓,√\nb,✔️,对\nc,✗,×\nd,错,3*8"), "a 2;b 2;c 0;d 1;");
  EXPECT_EQ(outcome("name,4 6,3 8\na,1,1\nb,0,3*8\nc,sick,0\nTotal,1,2"), "a 1;b 1;c 0;");
  EXPECT_EQ(outcome("name,cards,answer\na,4 6,1\na,3 8,1\nb,4 6,0"), "a 2;b 0;");
}

TEST(Cells, CostOnlyForWrongArithmeticOrAFalseClaim) {
  for (const std::string free :
       {"sick", "缺考", "(空)", "/", "?", "N/A", "I can't do it", "我算不出来", "23", "x"})
    EXPECT_EQ(outcome("name,1 2 3 4\na," + free), "a 0;") << free;
  for (const std::string wrong :
       {"1+2+3+4", "I did 1+2+3+4!", "4×6", "(1+2+3*4", "none", "'8/3/2026"})
    EXPECT_EQ(outcome("name,1 2 3 4\na," + wrong), "a -1;") << wrong;
  EXPECT_EQ(outcome("name,1 2 3 4\na,$1=24 / $2=24\nb,抱歉，算不出来"), "a 2;b 0;");
  EXPECT_EQ(outcome("name,1 2 3 4\na,先试了1+2+3+4，后来是$1，还有$2。"), "a 1;");
}

TEST(Doubts, InACellLeaveTheRestMarked) {
  for (const std::string cell : {"24", "=24", "24点", "TRUE", "8-Mar", "08/04/26", "8/4/26",
                                 "#NAME?", "✓✓", "8÷2(2+1)", "4×3×2除1", "see page 3-4"}) {
    EXPECT_TRUE(outcome("name,4 6,1 2 3 4\n甲,4*6," + cell)
                    .starts_with("甲 1; !2 The answer of “甲” to 1 2 3 4 is not marked."))
        << cell;
  }
  EXPECT_EQ(outcome("name,30 4 12 = 14\na,30-4-12"), "a 1;");
  EXPECT_TRUE(outcome("name,4 6\na,1\nb,2").starts_with("a 0;b 0; !2 The answer of “a”"));
  EXPECT_TRUE(outcome("class,name,4 6\n1-Mar,甲,4*6")
                  .starts_with("1-Mar/甲 1; !2 Column A cannot be read."));
}

TEST(Doubts, NothingIsDroppedInSilence) {
  EXPECT_TRUE(outcome("name,4 6,Extra\n甲,4*6,3*8").contains("“Extra” seems to hold answers"));
  EXPECT_EQ(outcome("name,4 6,Extra\n甲,4*6,3*8", {.table = {.columns = {.ignored = "extra"}}}),
            "甲 1;");
  EXPECT_EQ(outcome("name,4 6,Comments\n甲,4*6,or 6*4"), "甲 1;");
  EXPECT_TRUE(outcome("name,1 2 3 4 (2 points)\n甲,$1").contains("holds 2 beside its hand"));
  EXPECT_TRUE(outcome("name,cards,answer,n\n甲,30 6,30+6,36")
                  .contains("No column is titled as the target"));
  EXPECT_EQ(outcome("class,name,4 6\n3a,甲,4*6\n3a;乙;6*4"),
            "3a/甲 1; !3 “3a;乙;6*4” seems to hold an answer, but is not in a column of answers.");
  EXPECT_TRUE(outcome("name,4 6\n甲,Well, 4*6").starts_with(" !2 The row has 3 cells"));
  EXPECT_TRUE(
      outcome("name,cards,answer\n甲,1 2 3 x,$1\n,,$2").contains("!3 The cards are missing."));
}

TEST(Doubts, AreNotGuessedAt) {
  EXPECT_TRUE(
      outcome("name,student,4 6\na,b,4*6").starts_with("!! Line 1: Both “name” and “student”"));
  EXPECT_TRUE(outcome("name,cards,answer,response\na,4 6,4*6,4*6")
                  .starts_with("!! Line 1: Both “answer” and “response”"));
  EXPECT_TRUE(
      outcome("cards,answer\n4 6,4*6").starts_with("!! Line 1: There is no column of names."));
  EXPECT_TRUE(
      outcome("name,cards\na,4 6").starts_with("!! Line 1: There is no column of answers."));
  EXPECT_TRUE(outcome("姓名，题目，答案\n甲，4 6，4×6").contains("Each row is only one cell."));
  EXPECT_TRUE(outcome("name,age\na,9").starts_with("!! Line 1: There is no column of cards."));
}

TEST(Choices, OverruleTheReading) {
  EXPECT_EQ(
      outcome("name,student,4 6,3 8\na,b,4*6,0",
              {.corrections = {.columns = {{1, {{1, ColumnUse::name}, {3, ColumnUse::ignored}}}}}}),
      "b 1;");
  EXPECT_EQ(outcome("who,deal,goal,try\n甲,4 6,10,4+6",
                    {.table = {.columns = {"deal", "goal", "try", "who"}}}),
            "甲 1;");
  EXPECT_EQ(
      outcome("who,deal,goal,try\n甲,4 6,10,4+6", {.table = {.columns = {"2", "3", "4", "1"}}}),
      "甲 1;");
}

TEST(Workbooks, AMergedHeaderIsNoPupilAndTheSheetOfPupilsIsFound) {
  const auto row = [](std::initializer_list<std::string_view> cells) {
    std::string xml = "<row>";
    for (const std::string_view cell : cells)
      xml += fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
    return xml + "</row>";
  };
  Parts parts = workbook_parts("<worksheet><sheetData>" + row({"no", "cards"}) + row({"1", "4 6"}) +
                               "</sheetData></worksheet>");
  parts["xl/workbook.xml"] =
      R"(<workbook><sheets><sheet name="Hands" r:id="a"/><sheet name="Class" r:id="b"/></sheets></workbook>)";
  parts["xl/worksheets/two.xml"] =
      "<worksheet><sheetData>" + row({"name", "Work"}) + row({"", "cards", "answer"}) +
      row({"甲", "4 6", "4*6"}) + row({"", "3 8", "3*8"}) +
      R"(</sheetData><mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="A3:A4"/></mergeCells></worksheet>)";
  EXPECT_EQ(outcome(zipped(parts)), "甲 2;");
}

}  // namespace
}  // namespace make24
