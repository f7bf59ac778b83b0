// Answers as pupils write them. The wordings and their verdicts are model-written.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/search.hpp"
#include "judging.hpp"

namespace make24 {
namespace {

using Texts = std::vector<std::string>;

Texts answers_in(std::string_view cell) {
  Texts answers;
  for (const auto all = rule_on_each({{1, 2, 3, 4}}, cell); const Ruling& ruling : all.value())
    answers.push_back(ruling.judgement.answer);
  return answers;
}

TEST(Steps, AreAnAnswerHoweverTheyAreSetOut) {
  expect_either_way("correct", "1 2 3 4",
                    {
                        "1+3=4 2+4=6 4×6=24",
                        "1 + 3 = 4  2 + 4 = 6  4 x 6 = 24",
                        "1+3=4,2+4=6,4*6=24",
                        "1＋3＝4；2＋4＝6；4×6＝24。",
                        "1+3=4、2+4=6、4×6=24！",
                        "1+3=4. 2+4=6. 4×6=24.",
                        "1+3=4\r\n2+4=6\r\n\r\n4×6=24",
                        "1+3=4\t2+4=6\t4×6=24",
                        "1+3=4　2+4=6　4×6=24",
                        "1+3=4 | 2+4=6 | 4×6=24",
                        "1+3=4 / 2+4=6 / 4×6=24",
                        "1+3=4.2+4=6.4×6=24",
                        "1+3=4 -> 2+4=6 => 4×6=24",
                        "1+3=4 → 2+4=6 → 4×6=24 ✓",
                        "①1+3=4②2+4=6③4×6=24",
                        "(1) 1+3=4 (2) 2+4=6 (3) 4×6=24",
                        "（1）1+3=4（2）2+4=6（3）4×6=24",
                        "1) 1+3=4\n2) 2+4=6\n3) 4×6=24",
                        "1) 1+3=4 2) 2+4=6 3) 4×6=24",
                        "1. 1+3=4\n2. 2+4=6\n3. 4×6=24",
                        "1.1+3=4\n2.2+4=6\n3.4×6=24",
                        "1、1+3=4\n2、2+4=6\n3、4×6=24",
                        "1: 1+3=4\n2: 2+4=6\n3: 4×6=24",
                        "a) 1+3=4 b) 2+4=6 c) 4×6=24",
                        "(a) 1+3=4 (b) 2+4=6 (c) 4×6=24",
                        "1．1+3=4\n2．2+4=6\n3．4×6=24",
                        "1：1+3=4\n2：2+4=6\n3：4×6=24",
                        "1:4=0.25\n2:0.25=8\n8×3=24",
                        "1+3=4——2+4=6——4×6=24",
                        "1+3=4 √ 2+4=6 √ 4×6=24 √",
                        "1+3=**4**, 2+4=**6**, **4** × **6** = 24",
                        "- 1+3=4\n- 2+4=6\n- 4*6=24",
                        "* 1+3=4\n* 2+4=6\n* 4*6=24",
                        "• 1+3=4\n• 2+4=6\n• 4*6=24",
                        "Step 1: 1+3=4\nStep 2: 2+4=6\nStep 3: 4*6=24",
                        "Step 1 - 1+3=4\nStep 2 - 2+4=6\nStep 3 - 4*6=24",
                        "step1:1+3=4 step2:2+4=6 step3:4*6=24",
                        "第一步：1+3=4 第二步：2+4=6 第三步：4×6=24",
                        "步骤1：1+3=4\n步骤2：2+4=6\n步骤3：4×6=24",
                        "先算1+3=4，再算2+4=6，最后4×6=24",
                        "解：1+3=4，2+4=6，4×6=24。",
                        "1加3等于4，2加4等于6，4乘6得24",
                        "First 1+3=4, then 2+4=6, and finally 4*6=24!",
                        "1 plus 3 is 4, 2 plus 4 is 6 and 4 times 6 makes 24",
                        "1 + 3 = 4 (left: 2 4 4)\n2 + 4 = 6 (left: 4 6)\n4 * 6 = 24 (left: 24)",
                        "1+3=4（剩 2 4 4） 2+4=6（剩 4 6） 4×6=24",
                        "1+3=4 (2 4 4) 2+4=6 (4 6) 4×6=24 (24)",
                        "1+3=4 [4, 2, 4]\n2+4=6 [4, 6]\n4×6=24 [24]",
                        "(1+3=4) (2+4=6) (4×6=24)",
                        "1+3=4 (2+4)×4=24",
                        "1+2+3=6 6×4=24",
                        "4=1+3, 6=2+4, 24=4×6",
                        "1+2=3, 1+2+3=6, (1+2+3)×4=24",
                        "1+3=4, 2+4=6, (1+3)×(2+4)=24",
                        "1+3=4, 2+4=6, 4×6=24, so (1+3)×(2+4)=24",
                        "(1+3)×(2+4)=24, because 1+3=4, 2+4=6 and 4×6=24",
                        "(1+3)×(2+4)=24, 4×6=24",
                        "(1+3)×(2+4)\n=4×6\n=24",
                        "$1+3=4$, $2+4=6$, $4\\times6=\\boxed{24}$",
                        "1+3=**4**, 2+4=**6**, 4*6=**24**",
                        "**1+3=4** **2+4=6** **4*6=24**",
                        "A+3=4 2+4=6 4x6=24",
                    });
}

TEST(Steps, MayHaveFractionsAndNegativeResults) {
  expect_either_way(
      "correct", "3 3 8 8",
      {
          "8÷3=8/3, 3-8/3=1/3, 8÷1/3=24",
          "8/3=8/3 3-8/3=1/3 8/(1/3)=24",
          "8 / 3 = 8/3 (left: 8/3 3 8)\n3 - 8/3 = 1/3 (left: 1/3 8)\n8 / 1/3 = 24 (left: 24)",
          "3-8÷3=1/3 8÷(1/3)=24",
          "8÷(3-8÷3)=8÷1/3=24",
          R"(8\div3=\frac{8}{3}, 3-\frac{8}{3}=\frac{1}{3}, 8\div\frac{1}{3}=24)",
      });
  expect_either_way("correct", "1 5 5 5",
                    {"1÷5=0.2 5-0.2=4.8 4.8×5=24", "1/5=.2, 5-.2=4.8, 4.8*5=24",
                     "1/5=0.2, 5-1/5=24/5, 5*4.8=24"});
  expect_either_way("correct", "1 1 5 7",
                    {"1-5=-4, 1-7=-6, (-4)×(-6)=24", "1-5=-4 1-7=-6 -4×-6=24",
                     "1 - 5 = -4 (left: 1 7 -4)\n1 - 7 = -6 (left: -4 -6)\n-4 * -6 = 24"});
  expect_either_way("correct", "25 50 3 100",
                    {"25×50=1,250, 1,250-100=1,150, 1,150+3=1,153", "25*50-100+3 = 1,153"},
                    {.target = 1153});
  expect_either_way("correct", "100 8 3", {"100×8=800,800+3=803"}, {.target = 803});
  expect_either_way("correct", "11 12 11 2", {"11×12=132,11÷2=11/2,132÷(11/2)=24"});
}

TEST(WholeAnswers, LoseOnlyTheListedWrappers) {
  for (const std::string_view form : {"{}", "<answer>{}</answer>", "\\boxed{{{}}}"}) {
    const auto verdict = [form](std::string_view answer) {
      const std::string text = fmt::format(fmt::runtime(form), answer);
      return name(judged("1 2 3 4", text, {}, {.extract = form != "{}"}).verdict);
    };
    for (const char* wrapped :
         {"“1*2*3*4”", "**1*2*3*4**.", "*1*2*3*4*", "```\n1*2*3*4\n```",
          "The final answer is: $1*2*3*4$", "1*2*3*4 = 24 ✓", "1+3=4, 2+4=6, 4*6=24 (left: 24)"})
      EXPECT_EQ(verdict(wrapped), "correct") << wrapped << " in " << form;
    for (const char* more :
         {"1*2*3*4 squared", "half of 1*2*3*4", "sin(1*2*3*4)", "1*2*3*4 > 24", "1*2*3*4 \\pm 1",
          "1*2*3*4 = 24 squared", "1*2*3*4 (or 1+2+3+4 in all)", "1+3=4, 2+4=6, 4*6=24 twice",
          "1+3=4 ≠ 2+4=6, 4*6=24", "1*2*3*4 <b>", "No solution. Try 1*2*3*4."})
      EXPECT_EQ(verdict(more), "syntax") << more << " in " << form;
    for (const char* forbidden : {"1*2*3*4 mod 5", "1*2*3*4 MOD 5", "1*2*3*4!", "- 1*2*3*4"})
      EXPECT_EQ(verdict(forbidden), "breaks_rule") << forbidden << " in " << form;
    EXPECT_EQ(verdict("1*2*3*4\n- 4"), "wrong_cards") << form;
  }
}

TEST(Steps, GetTheVerdictOfTheirFirstFault) {
  expect_either_way(
      "wrong_step", "1 2 3 4",
      {"1+3=4 2+4=6 4+6=24", "1+3=4 2+4=7 4×7=24", "1+2=3+3=6, 6×4=24", "1×2=3 3+3=6 6×4=24"});
  expect_all("wrong_step", "1 2 3 4", !with_extract, {"1+3=4 2+4=7 4×6=24"});
  expect_either_way("wrong_step", "3 3 8 8",
                    {"8/3=2.67, 3-2.67=0.33, 8/0.33=24", "8/3≈2.67, 3-2.67=0.33, 8/0.33=24",
                     "8÷3=8/3, 3-8/3=1/3, 8÷1÷3=24"});
  expect_either_way(
      "wrong_cards", "1 2 3 4",
      {"2+4=6 6×4=24", "1+3=4 2+4=6", "1+3=4 1×2=2 2×3=6 6×4=24", "1+3=4 2+4=6 4×6=24 24×1=24"});
  expect_either_way("wrong_value", "1 2 3 4", {"1+2=3 3+3=6 6+4=10"});
  expect_all("division_by_zero", "1 2 3 4", !with_extract, {"1+2=3 3-3=0 4÷0=24"});
  expect_all("breaks_rule", "1 2 3 4", !with_extract,
             {"2^3=8 4-1=3 8×3=24", "-1+4=3 3+3=6 6×2=12"});
  expect_all("syntax", "1 2 3 4", !with_extract, {"1+3=4, 2+4=6, 4×(6=24"});
  expect_either_way("breaks_rule", "1 1 5 7", {"1-5=-4, 1-7=-6, (-4)×(-6)=24"},
                    {.no_negatives = true});
  expect_either_way("breaks_rule", "1 5 5 5", {"1÷5=0.2 5-0.2=4.8 4.8×5=24"},
                    {.whole_steps = true});
}

TEST(Steps, MayLeaveSpareCards) {
  const Rules rules{.target = 803, .spare_cards = true};
  expect_either_way("correct", "100 25 8 3 2 7",
                    {"100×8=800 800+3=803", "7-2=5, 100×8=800, 800+3=803",
                     "100×8+3=803; 8×100=800, 800+3=803", "100×8+3; 3+8×100"},
                    rules);
  expect_either_way("wrong_value", "100 25 8 3 2 7", {"100×8=800 800+2=802"}, rules);
}

TEST(Steps, BuildOneExpression) {
  const Puzzle puzzle{{1, 2, 3, 4}};
  const Ruling right = rule_on(puzzle, "1+3=4 2+4=6 4×6=24").value();
  EXPECT_EQ(check(puzzle, "1+3=4 2+4=6 4×6=24")->expression, "(1+3)*(2+4)");
  EXPECT_EQ(print(right.tokens, Notation::ascii), "(1+3)*(2+4)");

  const Ruling wrong = rule_on(puzzle, "1+3=4 2+4=7 4×6=24").value();
  EXPECT_EQ(wrong.judgement.fault, (Error{ErrorCode::false_equation, {6, 11}, "6"}));
  EXPECT_EQ(describe(wrong.judgement, {}), "“2+4=7” is not true: that comes to 6.");
}

TEST(Steps, OfAnySolutionAreRightAndWithOneResultChangedAreNot) {
  Random random(24);
  for (int round = 0; round < 300; ++round) {
    Puzzle puzzle{.rules = {.target = static_cast<std::int64_t>(random.below(40))}};
    for (std::size_t card = 0; card < 4 + round % 2U; ++card) {
      puzzle.cards.push_back(1 + static_cast<std::int64_t>(random.below(13)));
    }
    const auto solution = find_solution(to_fractions(puzzle.cards), puzzle.rules).solution;
    if (!solution) continue;
    std::vector<Step> steps = solution->steps();
    const auto written = [&] {
      std::string text;
      for (const Step& step : steps) {
        text += print(step, Notation::school) + (round % 3 == 0   ? " "
                                                 : round % 3 == 1 ? "，"
                                                                  : "\n");
      }
      return text;
    };
    for (const bool extract : {false, true}) {
      const Judgement judgement = check(puzzle, written(), {.extract = extract}).value();
      ASSERT_EQ(judgement.verdict, Verdict::correct) << written();
      ASSERT_EQ(check(puzzle, *judgement.expression)->verdict, Verdict::correct) << written();
    }
    Step& changed = steps[random.below(steps.size())];
    changed.value = changed.value + 1;
    ASSERT_EQ(check(puzzle, written())->verdict, Verdict::wrong_step) << written();
  }
}

TEST(Equations, MustBeTrue) {
  expect_either_way(
      "wrong_step", "1 2 3 4",
      {"1×2×3×4=25", "25=1×2×3×4", "1*2*3*4=25!", "1*2*3*4 = **25**", "1×2×3×4=25点", "1×2×3×4是25",
       "(1+3)×(2+4)=4×5=24", "1*2*3*4=24=25", "1*2*3*4 = -24", "1*2*3*4=24.5"});
  expect_either_way("correct", "1 2 3 4",
                    {"1×2×3×4=24点", "1*2*3*4=24!", "1*2*3*4=24.0", "1*2*3*4==24",
                     "1*2*3*4=", "1*2*3*4=?", "1*2*3*4 = 24 (1)", "1*2*3*4=48/2"});
  expect_either_way("wrong_value", "1 2 3 4", {"1+2+3+4=24", "1+2+3+4=10"});
  expect_either_way("wrong_cards", "1 2 3 4", {"4×6=25", "1+2=3+3=6×4=24"});
}

TEST(SeveralAnswers, AreRightOnlyIfAllAre) {
  expect_all("correct", "1 2 3 4", !with_extract,
             {"1×2×3×4; (1+3)×(2+4)", "1×2×3×4 (1+3)×(2+4)", "(1+2+3)×4\n(1+3)×(2+4)",
              "1×2×3×4=24 (1+3)×(2+4)=24", "1×2×3×4 or (1+3)×(2+4)", "1×2×3×4或(1+3)×(2+4)",
              "解法一：1×2×3×4=24 解法二：(1+3)×(2+4)=24", "方法1:1×2×3×4 方法2:(1+3)×(2+4)",
              "(1)1×2×3×4 (2)(1+3)×(2+4)", "1×2=2 2×3=6 6×4=24; 1×2=2 2×4=8 8×3=24",
              "1×2×3×4, 1+3=4 2+4=6 4×6=24"});
  expect_all("wrong_value", "1 2 3 4", !with_extract,
             {"1×2×3×4=24, 1+2+3+4=24", "1+2+3+4 or 1×2×3×4"});
  expect_all("wrong_step", "1 2 3 4", !with_extract,
             {"1×2×3×4=24, (1+3)×(2+4)=25", "1×2×3×4=24; 1+1=3"});
  expect_all("wrong_cards", "1 2 3 4", !with_extract, {"1×2×3×4=24, 6+6+6+6=24"});
  expect_all("syntax", "1 2 3 4", !with_extract, {"1×2×3×4; 4×6", "1×2×3×4 I think", "4*6;1-1"});
  expect_all("correct", "1 2 3 4", !with_extract,
             {"1*2\n*3*4", "(1)(2)(3)(4)", "(1+3) (2+4)", "(1+3) (2+4) = 24"});
}

TEST(SeveralAnswers, AreSplitForMarking) {
  EXPECT_EQ(answers_in("答：1×2×3×4=24，1+3=4 2+4=7 4×6=24；1+2+3+4"),
            (Texts{"1×2×3×4=24", "1+3=4 2+4=7 4×6=24", "1+2+3+4"}));
  EXPECT_EQ(answers_in("1*2*3*4; 1*2*3*4"), (Texts{"1*2*3*4", "1*2*3*4"}));
  EXPECT_EQ(answers_in("I did 1*2*3*4, and my friend 1+2+3+4!"), (Texts{"1*2*3*4", "1+2+3+4"}));
  EXPECT_EQ(answers_in("我的算法是(1+2+3)×4，对吗？"), Texts{"(1+2+3)×4"});
  EXPECT_EQ(answers_in("Hard one. There is no solution."), Texts{"There is no solution."});
  for (const char* nothing : {"", "sick", "我算不出来", "24", "page 7", "/"})
    EXPECT_EQ(answers_in(nothing), Texts{}) << nothing;
  for (const std::string one : {"none", "4*6;1-1", "1+3=4 2+4=6 4×6=24 (1+3)×(2+4)=24"}) {
    EXPECT_EQ(answers_in(one), Texts{one});
  }
}

TEST(Typing, TakesWhatAKeyboardOffers) {
  expect_either_way("correct", "1 2 3 4",
                    {"答：1×2×3×4=24。",
                     "解:(1+2+3)*4",
                     "答案是1×2×3×4",
                     "解：原式=1×2×3×4=24",
                     "1. 1×2×3×4",
                     "Answer: 1*2*3*4",
                     "解法一：1×2×3×4",
                     "1✖️2✖️3✖️4",
                     "(1➕2➕3)✖4",
                     "(1十2十3)×4",
                     "（1 十 3）乘以（2 加 4）等于24",
                     "〔(1+2)+3〕×4",
                     "1 times 2 times 3 times 4 equals 24",
                     "4乘3乘2除以1",
                     "4x3x2➗1",
                     "1❌2❌3❌4",
                     "1Ｘ2Ｘ3Ｘ4",
                     "1×2×3×4就等于24",
                     "1×2×3×4，",
                     "我的答案：1×2×3×4",
                     "答：可以，1×2×3×4"});
  expect_either_way("correct", "2 3 5 6",
                    {"(5一3)×2×6", "(5—3)×2×6", "(5——3)×2×6", "(5减3)乘2乘6", "(5➖3)×2×6"});
  expect_either_way("syntax", "1 2 3 4", {"4×3×2除1", "1×2×3×4×", "1*2*3*4)", "(1*2*3*4"});
  expect_all("no_answer", "1 2 3 4", !with_extract, {"答：", "Answer: "});
}

TEST(Claims, AreOrdinarySentences) {
  const std::initializer_list<std::string_view> claims{
      "none",
      "None.",
      "No solution!",
      "NO_SOLUTION",
      R"(\text{No\ solution})",
      "not solvable",
      "Unsolvable",
      "It's impossible.",
      "It can't be done.",
      "It can’t be done",
      "There is no way to reach 24 here.",
      "There isn't a solution.",
      "There are no valid solutions.",
      "No such expression exists.",
      "A solution does not exist.",
      "This hand has no solution.",
      "You can't make 24 with these cards.",
      "These numbers do not make 24.",
      "No combination of these numbers equals 24.",
      "The target is unreachable.",
      "I'm sure there is no solution.",
      "The answer is none.",
      "无解",
      "無解。",
      "此题无解",
      "答：无解",
      "没有解",
      "没有答案",
      "算不出",
      "算不出来！",
      "凑不出24",
      "这四个数无法得到24",
      "不能算出24点",
      "不可能",
      "这道题没有解法",
      "不存在这样的算式",
      "24 is out of reach",
      "得不到 24",
      "无",
      "所以，此题无解。",
      "Impossible, because the cards are too small.",
      "After trying all combinations, I conclude that there is no solution."};
  expect_either_way("correct", "1 1 2 3", claims);
  expect_either_way("wrong_claim", "1 2 3 4", claims);
  expect_either_way("correct", "3 1 2 1",
                    {"24 cannot be made from 1, 1, 2 and 3.", "用1、1、2、3不能凑成24",
                     "Therefore, it is not possible to make 24 using the numbers 1, 1, 2, 3 with "
                     "basic arithmetic "
                     "operations (+, -, *, /)."});
}

TEST(Claims, AreNotEveryNegativeSentence) {
  for (const std::string_view text : {"I don't know",
                                      "I give up",
                                      "I can't solve this.",
                                      "Sorry, I cannot do this.",
                                      "I couldn't find a solution.",
                                      "No solution found yet.",
                                      "There might be no solution.",
                                      "Maybe, there is no solution.",
                                      "I can't make 24.",
                                      "I don't think it's possible.",
                                      "Without fractions, it is impossible.",
                                      "You can't make 24 with 1 and 2.",
                                      "It is impossible for me to help.",
                                      "The server is unreachable.",
                                      "I have no answer.",
                                      "我算不出来",
                                      "想不出来",
                                      "不会",
                                      "不知道",
                                      "It is not impossible.",
                                      "Is it impossible?",
                                      "无解吗？",
                                      "并非无解",
                                      "That does not make 24.",
                                      "There is no other solution.",
                                      "No number is used twice.",
                                      "不能重复使用",
                                      "I can't make 6 from 1 and 2.",
                                      "I'm not sure if it's possible.",
                                      "It is not hard to make 24.",
                                      "This is not a solution.",
                                      "No division is needed to make 24.",
                                      "这个算式没有用到除法。",
                                      "This solution doesn't have any division.",
                                      "It is possible.",
                                      "Nothing is impossible.",
                                      "I wouldn't say there is no solution.",
                                      "If there is no solution, say none.",
                                      "Division by zero is impossible.",
                                      "不一定无解",
                                      "无法理解题目",
                                      "No"}) {
    for (const bool extract : {false, true}) {
      EXPECT_FALSE(rule_on({{1, 1, 2, 3}}, text, {.extract = extract})->is_claim) << text;
    }
  }
}

}  // namespace
}  // namespace make24
