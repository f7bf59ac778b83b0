#include "files/rows/heading.hpp"

#include <gtest/gtest.h>

#include <initializer_list>

#include "files/rows/hand.hpp"

namespace make24 {
namespace {

void expect_hand(const std::string& hand, std::initializer_list<const char*> headings) {
  for (const char* text : headings) {
    const Heading heading = read_heading(text, {}, 2);
    EXPECT_EQ(heading.hand ? print_hand(*heading.hand) + heading.stray : "", hand) << text;
  }
}

TEST(Heading, TellsASignFromAHyphen) {
  expect_hand("-3 4 -13 10", {"-3 4 -13 10", "Q2: -3 4 -K 10", "Q2 −3 4 −13 10", "2. -3,4,-13,10",
                              "(-3) (+4) (-13) 10", "Make 24 with -3, +4, -13 and 10",
                              "第2题：用-3、4、－13、10算24"});
  expect_hand("8 -6 -4 = -24", {"Q2: 8 -6 -4 = -24", "8 -6 -4=-24", "Make -24 with 8, -6, -4"});
  expect_hand("3 4 13 10", {"Q2 - 3 4 13 10", "Q2-3 4 13 10", "第2题-3 4 13 10", "♥3 ♠4 ♦K ♣10"});
}

TEST(Heading, HasNegativeCardsWhereRedOnesAre) {
  for (const char* text :
       {"Q2: ♥3 ♠4 ♦K ♣10", "Q2: 3♥ 4♠ K♦ 10♣", "用♥3、♠4、♦K、♣10算24", "3♥️4♠️K♦️10♣️ = 24"}) {
    EXPECT_EQ(print_hand(read_heading(text, {.red_negative = true}, 2).hand.value()), "-3 4 -13 10")
        << text;
  }
}

TEST(Heading, HoldsAHandAmongAnyWords) {
  expect_hand("1 5 5 5", {"1 5 5 5",
                          "1,5,5,5",
                          "[1, 5, 5, 5]",
                          "a 5 5 5",
                          "A、5、5、5",
                          "♠A ♥5 ♦5 ♣5",
                          "１　５　５　５",
                          "1-5-5-5",
                          "1.5.5.5",
                          "1555",
                          "Make 24 with 1, 5, 5, 5",
                          "Use 1, 5, 5 and 5 to make 24.",
                          "Make 24: 1 5 5 5",
                          "Make 24 1 5 5 5",
                          "24 from A 5 5 5",

                          "Q2: 1 5 5 5",
                          "Q2 1 5 5 5",
                          "Q 2: 1 5 5 5",
                          "Question 2 1 5 5 5",
                          "Question 7, 1 5 5 5",
                          "Hand 1 5 5 5",
                          "2. 1 5 5 5",
                          "2.1 5 5 5",
                          "2) 1,5,5,5",
                          "(2) 1 5 5 5",
                          "②1 5 5 5",
                          "2 - 1 5 5 5",
                          "7、1 5 5 5",
                          "2、1、5、5、5",
                          "1、5、5、5",
                          "1、5、5和5",
                          "2、用 1 5 5 5 算24",

                          "第2题：1 5 5 5",
                          "第二题 1 5 5 5",
                          "24点：1 5 5 5",
                          "1 5 5 5 24点",
                          "用1、5、5、5四个数算24（必填）",
                          "用1555算24",
                          "2、1555",
                          "计算 1 5 5 5",
                          "1 5 5 5 解法二",

                          "1 5 5 5 = 24",
                          "Name a way to make 24 with 1 5 5 5"});
  expect_hand("2 3 5 7 = 100",
              {"2 3 5 7 = 100", "Q1: 2 3 5 7 → 100", "Make 100 with 2, 3, 5, 7",
               "用2、3、5、7凑出100", "Use 2 3 5 7 to hit 100", "Target: 100, cards 2 3 5 7"});
  expect_hand("4 6", {"4 6", "4、6", "Q1: 4 6", "Make 24 with 4 and 6"});
  expect_hand("12 11 13 10", {"Q J K 10", "Make 24 with Q, J, K, T"});
  expect_hand("", {"", "name", "Q1", "Q 1", "第1题", "2026-12-01", "2026 12 1", "Week 1, 2 total",
                   "1-13", "三（1）班", "24", "2024", "A", "Name2"});
}

TEST(Heading, AnyOtherNumberIsADoubt) {
  for (const char* text :
       {"Make 24 with the 4 numbers 1 5 5 5 (2 points)", "Find 2 ways to get 24 using 1, 5, 5, & 5",
        "Make 24 with 1 5 5 5 (for example, 3×8=24)", "2.用1,5,5,5算出24点（5分）", "1 5 5 5 (2)",
        "1 5 5 5.1", "用 1 5 5 5 算24，每种得1分", "Use 1 5 5 5 and land on 10",
        "Make 2 sums of 1 5 5 5", "1 5 5 5 or 3 3 8 8",
        "Example: 6 6 6 6 gives 6+6+6+6. Now do 3 3 8 8", "巧算24点：用2、3、5、7凑出100"})
    EXPECT_NE(read_heading(text, {}).stray, "") << text;
  EXPECT_EQ(read_heading("24点：1 5 5 5", {.target = 10}).stray, "24");
}

TEST(Heading, NumbersAQuestion) {
  for (const char* text :
       {"12", "Q12", "Q 12", "q12", "Question 12", "No. 12", "#12", "第12题", "第十二题", "题12",
        "题目12", "3、第12题", "(12)", "12.", "⑫", "Q12 (2)", "第12题 解法二"}) {
    const Heading heading = read_heading(text, {});
    EXPECT_TRUE(heading.is_labelled && heading.number == 12 && !heading.hand) << text;
  }
  for (const char* text : {"1、你的姓名", "answer 2", "Name2", "解法二", "Week 3"})
    EXPECT_FALSE(read_heading(text, {}).is_labelled) << text;
}

}  // namespace
}  // namespace make24
