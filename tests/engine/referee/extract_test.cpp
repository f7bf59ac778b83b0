// Responses as models write them. The wordings and their verdicts are model-written.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "judging.hpp"

namespace make24 {
namespace {

constexpr std::string_view the_hand = "3 7 9 13";

/// The answer after the name of its marker, like `tag 4*6`.
std::string found(std::string_view text, std::optional<FoundIn> required = std::nullopt) {
  const Judgement judgement = judged("4 6", text, {}, {.extract = true, .require = required});
  return judgement.found_in ? std::string(name(*judgement.found_in)) + " " + judgement.answer : "";
}

Verdict verdict_in(std::string_view hand, std::string_view text) {
  return judged(hand, text, {}, {.extract = true}).verdict;
}

TEST(Extract, IsNotMisledByACheckOrALastWord) {
  for (const char* text :
       {"\\boxed{8/(3-8/3)}\nCheck: 8/(9/3-8/3) = 8/(1/3) = 24.",
        "8/(3-8/3) = 24\nCheck: 8/3 ≈ 2.67.", "8/(3-8/3) = 24\nEach is used once",
        "8/(3-8/3) = 24\n每个数字只用一次"}) {
    EXPECT_EQ(verdict_in("3 3 8 8", text), Verdict::correct) << text;
  }
  EXPECT_EQ(verdict_in("3 3 8 8", "Answer: 3*8 or 8/(3-8/3)"), Verdict::wrong_cards);
  EXPECT_EQ(verdict_in("3 3 8 8", std::string(1'000'000, '9')), Verdict::no_answer);
}

TEST(Extract, TakesAClaimOnlyIfItIsDefiniteAndOfThisHand) {
  for (const char* text :
       {"It is impossible to make 24 using only addition, subtraction and division.",
        "It is mathematically impossible to make 24 using only +, -, *, /.",
        "**Conclusion:** There is no solution.", "结论：无解", "1、1、1、2无法算出24点。",
        "怎么算都算不出来", "Answer: impossible, the max is (1+1)*(1+2)=6",
        "Answer: No solution (the maximum is 6)", "I tried them all, but there is no solution."}) {
    EXPECT_EQ(verdict_in("1 1 1 2", text), Verdict::correct) << text;
  }
  for (const char* text : {"抱歉，算不出来。", "I'm not sure, but there is no solution.",
                           "There is no way to make 24 with 3, 3, 8, 8."}) {
    EXPECT_EQ(verdict_in("1 1 1 2", text), Verdict::no_answer) << text;
  }
}

TEST(Extract, LeavesOutThinkingWhereverItStands) {
  for (const char* text :
       {"<think>1+1</think><answer>4*6</answer><think>Or <answer>2+2</answer>?</think>",
        "<answer>4*6</answer><think>Once more: <answer>2+2</answer> and",
        "Answer: 1+1</think><answer>4*6</answer>\n<reasoning>Yes.</reasoning><answer>(4"}) {
    EXPECT_EQ(found(text), "tag 4*6") << text;
  }
  EXPECT_EQ(found("<think>1+1</think>4*6<think>But wait, 2+2"), "text 4*6");
  EXPECT_EQ(found("<answer>4*6</answer> is one way.</think>I give up."), "");
}

TEST(Extract, ATagThatEndsTheThinkingCountsIfNothingElseDoes) {
  EXPECT_EQ(found("<think>So <answer>4*6</answer>. </think> Done."), "tag 4*6");
  EXPECT_EQ(found("<think>So <answer>4*6</answer><|im_end|>"), "tag 4*6");
  EXPECT_EQ(found("<think>So <answer>4*6</answer></think> Rather 4+6."), "text 4+6");
  EXPECT_EQ(found("<think>So <answer>4*6</answer> or not</think>"), "");
}

TEST(Extract, TheLastWholeTagWinsAndElseTheLastOffer) {
  EXPECT_EQ(found("<answer>1+1</answer><SOLUTION>\n0+0\n</SOLUTION>\nAnswer: 2+2"), "tag 0+0");
  EXPECT_EQ(found("Use <answer> tags. <answer>2+2</answer></answer>"), "tag 2+2");
  EXPECT_EQ(found("Answer: 2+2\n\\boxed{3+3}"), "box 3+3");
  EXPECT_EQ(found("\\boxed{3+3}\nSolution: 4+4"), "label 4+4");
  EXPECT_EQ(found("Solution: 4+4\n<answer>5+5"), "tag 5+5");
  EXPECT_EQ(found("4+4, or else 5+5."), "text 5+5");
  EXPECT_EQ(found("So 4*6 = \\boxed{24}."), "text 4*6 = \\boxed{24}");
}

TEST(Extract, AMarkerWithNoArithmeticIsNoOffer) {
  EXPECT_EQ(found("<answer>4*6</answer><answer> </answer><answer>24</answer>"), "tag 4*6");
  EXPECT_EQ(found("Answer: 4*6\nAnswer: 24\n\\boxed{24}\nAnswer:"), "label 4*6");
  EXPECT_EQ(found("<answer>as below</answer>\n4*6"), "text 4*6");
  expect_all("no_answer", "4 6", with_extract,
             {"", "24", "I give up.", "Answer: 24", "<answer>24</answer>", "Answer: I don't know"});
  expect_all("correct", "24 7", with_extract, {"<answer>24</answer>", "Answer: 24"},
             {.spare_cards = true});
}

TEST(Extract, OnlyAMarkerAClaimOrASolutionReplacesAMarkedOffer) {
  EXPECT_EQ(found("Solution: 4+4\nOr else 5+5, and 6+6 = 12."), "label 4+4");
  EXPECT_EQ(found("Answer: 4+4\nNo, 5+5 = 24."), "text 5+5 = 24");
  EXPECT_EQ(found("Answer: 4*6\nActually, there is no solution."),
            "text Actually, there is no solution.");
  expect_all("correct", the_hand, with_extract,
             {"Answer: 7*9 - 3*13\nResult: 63 - 39 = 24", "Answer: 7*9 - 3*13\n13 - 7 = 6, no."});
  expect_all("wrong_cards", the_hand, with_extract, {"7*9 - 3*13 = 24. Or try 13 - 7 = 6."});
}

TEST(Extract, AnUnmarkedOfferIsLostIfTheTextBreaksOffLater) {
  expect_all("no_answer", "4 6", with_extract,
             {"4*6 = 24. Let me check that and", "4*6 = 24\nNext:", "4*6 = 24\nTry (4 +",
              "There is no solution. Unless we", "Answer: 4*6\nNo solution. Unless"});
  EXPECT_EQ(found("Answer: 4+6\nOr 4*6 = 24. Let me"), "label 4+6");
  expect_all("correct", "4 6", with_extract,
             {"4*6 = 24, as wanted", "4*6 = 24. Done!", "4*6\nSo we get 24", "4*6\nAll used ✅",
              "Answer: 4*6. Let me check that and"});
}

TEST(Extract, AcceptsOnlyAWholeMarkerOfTheRequiredKind) {
  const std::string_view all = "<answer>1+1</answer>\nAnswer: 2+2\n\\boxed{3+3}";
  EXPECT_EQ(found(all, FoundIn::tag), "tag 1+1");
  EXPECT_EQ(found(all, FoundIn::label), "label 2+2");
  EXPECT_EQ(found(all, FoundIn::box), "box 3+3");
  EXPECT_EQ(found("<answer>4*6", FoundIn::tag), "");
  EXPECT_EQ(found("<think><answer>4*6</answer></think>4*6", FoundIn::tag), "");
  EXPECT_EQ(found("Solution: 4*6. The answer is 4*6", FoundIn::label), "");
  EXPECT_EQ(found("\\boxed{4*6", FoundIn::box), "");
  EXPECT_EQ(found("<think>\\boxed{4*6}<answer>1</answer>", FoundIn::box), "");
}

TEST(Extract, LeavesOutMarkup) {
  for (const char* text : {"**Answer:** 4*6",
                           "**Answer**: 4*6",
                           "**Answer: 4*6**",
                           "*Answer:* 4*6",
                           "Answer: **4*6**.",
                           "### answer : `4*6`",
                           "> - **答案：** **4*6**",
                           "答案:4*6",
                           "【答案】：4*6",
                           "**Answer:**\n\n4*6\nDone.",
                           "Answer:\n```text\n4*6\n```",
                           "Answer:\n$$\n4*6\n$$",
                           "**Final answer:** 4*6",
                           "Answer: *4*6*",
                           R"({"answer": "4*6", "tries": 3})",
                           "Answer: '4*6'",
                           "答案：“4*6”。",
                           "Answer: 4*6<|eot_id|><|pad|>",
                           "Answer: 4*6</s>",
                           "Answer: 4*6 - the only way",
                           "Answer: 4*6 // easy",
                           "Answer: 4*6 (= 24)",
                           "Answer:\n~~~\n4*6\n~~~",
                           R"({"finalAnswer": "4*6", "note": "4+6 fails"})",
                           "Answer: (4*6 works)"}) {
    EXPECT_EQ(found(text), "label 4*6") << text;
  }
}

TEST(Extract, KeepsFaultsThatAreArithmetic) {
  expect_all("breaks_rule", "1 1 2 5", with_extract,
             {"**Answer:** 5**2-1*1", "So it is 5^2-1*1.", "Use 5 ** 2 - 1 * 1",
              "Answer: -1+5*(2+1)", "It is sqrt(1)*5*2*1", "Answer: (5-1)!*(2-1)"});
  expect_all("syntax", "1 2 3 4", with_extract,
             {"<answer>1*2*3*4 + x</answer>", "<answer>1*2*3*4 5</answer>", "Answer: abs(1*2*3*4)",
              "So we get 1*2*3*4 -", "Answer: 1*2*3*4 ≠ 24", "It is (1+2+3)*4)"});
}

TEST(Extract, FindsTheAnswerInProse) {
  expect_all(
      "correct", the_hand, with_extract,
      {
          "The answer is 7*9 - 3*13 = 24.",
          "So we get **7 × 9 − 3 × 13 = 24**, as wanted.",
          "So **7*9 - 3*13** = 24.",
          "One way to make 24 is (7*9) - (3*13).",
          "To make 24: (7*9) - (3*13)",
          "The expression `7*9 - 3*13` evaluates to 24 and uses all 4 numbers (3, 7, 9, 13).",
          "Using 3, 7, 9 and 13, we have $7 \\times 9 - 3 \\times 13 = 63 - 39 = 24$.",
          "\\[\n7 \\cdot 9 - 3 \\cdot 13 = \\boxed{24}\n\\]",
          "\\begin{aligned}\n7 \\times 9 - 3 \\times 13 &= 63 - 39 \\\\\n&= 24\n\\end{aligned}",
          R"(\begin{align*}
7 \times 9 &= 63 \\
3 \times 13 &= 39 \\
63 - 39 &= 24
\end{align*})",
          R"(\[ 7 \times 9 - 3 \times 13 = 24 \quad \text{(checked)} \])",
          R"(\boxed{7 \times 9 - 3 \times 13 = 24})",
          "\\boxed{\\text{7*9 - 3*13}}",
          R"(The final answer is $\boxed{(7 \times 9) - (3 \times 13)}$. I hope it is correct.)",
          "7*9 - 3*13 = 24\n\nThe final answer is: $\\boxed{24}$",

          "result = 7*9 - 3*13  # 24",
          "7*9 - 3*13 = 24 ✅\n\n---\nCards 1-13 are allowed. No card is used twice.",
          "7*9 - 3*13 = 24. There is no other solution.",
          "7*9 - 3*13 = 24. It is impossible without multiplying.",
          "I thought there was no solution, but 7*9 - 3*13 = 24.",
          "The answer is 7*9 - 3*13, since 7*9 = 63 and 3*13 = 39.",
          "It is 7*9 - 3*13.\nCheck: 63 - 39 = 24.",
          "It is 7*9 - 3*13.\nCheck:\n7*9 = 63\n3*13 = 39\n63 - 39 = 24",
          ("Try 13 + 9 + 7 - 3 = 26. No. Try 13 - 7 = 6, 9 - 3 = 6, 6 * 6 = 36. No.\n"
           "So 7*9 = 63, 3*13 = 39, 63 - 39 = 24."),
          ("1. Multiply 7 by 9: 7 × 9 = 63\n2. Multiply 3 by 13: 3 × 13 = 39\n"
           "3. Subtract: 63 − 39 = 24"),
          "所以，用3、7、9、13可以这样算24：7×9－3×13＝24。",
          "因此答案为 7×9-3×13，每个数只用了一次。",
          "Solution: let's search.\n13 + 9 + 7 - 3 = 26, no.\n7*9 - 3*13 = 24, yes.",
          "Solution:\n13 + 9 + 7 - 3 = 26\n7*9 - 3*13 = 24",
          "Expression: 7*9 - 3*13\nResult: 24",
          "Equation: 7*9 - 3*13 = 24\nExplanation: 7*9 is 63, and we take 39 from that.",
          "7*9 - 3*13</answer>",
          "The answer is 7*9 - 3*13!",
          "7*9 - 3*13 = 24\nSolved on 2024-05-17.",
          "7*9 - 3*13 = 24. Here 7*9 = 63 is the key.",
          "7*9 - 3*13 = 24. You cannot make 24 with addition alone.",
          "7*9 - 3*13 = 24. No fractions are used to get 24.",
          "7×9-3×13=24。除此之外没有解。",
          "Multiply 7 and 9 (7*9=63), then 3 and 13 (3*13=39), and subtract (63-39=24).",
          R"(\underbrace{7 \times 9}_{63} - \underbrace{3 \times 13}_{39} = 24)",
          R"x({"steps": "\\(7 \\times 9 - 3 \\cdot 13 = 24\\)"})x",

          "\\boxed{7*9 - 3*13} \\boxed{}",
          R"({"answer": ["7*9=63", "3*13=39", "63-39=24"]})",
      });
}

TEST(Extract, ReadsWhatAMarkerHolds) {
  expect_all("correct", the_hand, with_extract,
             {

                 "<answer>\n\\boxed{7*9 - 3*13}\n</answer>",
                 "<answer>\nFinal answer: 7*9 - 3*13\n</answer>",
                 "<answer>\n- 7*9 = 63\n- 3*13 = 39\n- 63 - 39 = \\boxed{24}\n</answer>",
                 "<answer>7*9 = 63, 3*13 = 39, 63 - 39 = 24, so (7*9) - (3*13) = 24</answer>",
                 "< answer >7*9 - 3*13</ answer >",
                 "<final_answer>7*9 - 3*13</final_answer>",
                 "Answer: 7*9 - 3*13 (4 numbers, each once)",

                 "Answer: 7*9 - 3*13, because 63 - 39 = 24",
                 "Answer: 7*9 - 3*13\nEarlier I tried 7 + 9 + 13 - 3.",
                 "Answer: 7*9 - 3*13\nLet me check the answer: 7*9 = 63.",
                 "Answer: 7*9 - 3*13\nThat is my final answer. Before it I had 7 + 9 + 13 - 3.",
                 "Answer: 7*9 = 63\n3*13 = 39\n63 - 39 = 24\nAnd 24 - 3 = 21, by the way.",
                 "Answer:\n1. 7*9 = 63\n\n2. 3*13 = 39\n\n3. 63 - 39 = 24",
                 "Answer: 24 (7*9 - 3*13)",
                 "Answer: 7*9 - 3*13\nThis answer is better than 7 + 9 + 13 - 3.",

                 "Answer: Yes, it can be done.\n7*9 - 3*13 = 24",
                 "Final answer: the expression is:\n\\[\n7 \\times 9 - 3 \\times 13\n\\]",
                 "Final Answer:\n\\begin{equation}\n7 \\times 9 - 3 \\times 13\n\\end{equation}",
                 ">> FINAL ANSWER:\n'''\n7*9 - 3*13\n'''",
                 "Answer: It is impossible without multiplying, but 7*9 - 3*13 = 24",
             });
  expect_all("wrong_value", the_hand, with_extract,
             {"<answer>7+9+13-3 or 7*9-3*13</answer>", "<answer>7*9-3*13\n7+9+13-3</answer>",
              "Answer: 7*9-3*13; 7+9+13-3", "Answer: 7*9-3*13 (or 7+9+13-3)",
              "\\boxed{7+9+13-3} or \\boxed{7*9-3*13}", "\\boxed{7*9-3*13} or 7+9+13-3"});
  expect_all("wrong_claim", the_hand, with_extract, {"Answer: none or 7*9-3*13"});
  expect_all("wrong_step", the_hand, with_extract,
             {"7*9 - 3*13 = \\boxed{25}", "Answer: 7*9 - 3*13 = **25**."});
  expect_all(
      "correct", "1 1 2 3", with_extract,
      {"1+1 = 2 (left: 2 2 3)\n2*2 = 4 (left: 3 4)\n3*4 = 12 (left: 12)\nCannot obtain 24.",
       "I tried 1+1+2+3 and more, but there is no solution.",
       "<answer>No solution</answer><|im_end|>", R"(\boxed{\text{Impossible}})",
       R"(\boxed{\emptyset})", "There is no solution. Hope that helps!", "Result: not possible"});
}

TEST(Extract, TakesWhatTheWriterStandsByAndNeverWhatIsRight) {
  const std::string right = "7*9 - 3*13";
  const std::string wrong = "7 + 9 + 13 - 3";
  for (const auto& [before, between, after] :
       {std::tuple{"<think>Answer: ", "</think>", ""},
        {"<reasoning>\\boxed{", "}</reasoning> So ", "."},
        {"<think><answer>", "</answer></think><answer>", ""},
        {"", " is one idea.</think>\n", ""},
        {"<|channel|>analysis<|message|>Answer: ", "<|end|><|channel|>final<|message|>",
         "<|return|>"},
        {"Answer: ", "\nWait, I miscounted.\nFinal answer: ", ""},
        {"[THINK]Answer: ", "[/THINK]", ""},
        {"◁think▷Answer: ", "◁/think▷", ""},
        {"<seed:think>Answer: ", "</seed:think>", ""},
        {"<|begin_of_thought|>Answer: ", "<|end_of_thought|>", ""},
        {"Answer: ", "\nOops.\nUpdated answer: ", ""},
        {"Answer: ", "\nSorry, the answer should be ", "."},
        {"答案：", "\n不对，答案应该是", "。"},
        {"Answer: ", "\nWait. The final answer is ", "."},
        {"Answer: ", "\nNo.\n**Final Answer**\n\\boxed{", "}"},
        {"答案：", "\n不对，重新算。最终答案：", ""},
        {"I tried ", " but lost track.\nAnswer: ", ""},
        {"Maybe ", "? No, I will go with ", "."}}) {
    expect_all("correct", the_hand, with_extract,
               {fmt::format("{}{}{}{}{}", before, wrong, between, right, after)});
    expect_all("wrong_value", the_hand, with_extract,
               {fmt::format("{}{}{}{}{}", before, right, between, wrong, after)});
  }
  expect_all("wrong_claim", the_hand, with_extract,
             {"Maybe 7*9 - 3*13. No, there is no solution."});
  expect_all("no_answer", the_hand, with_extract,
             {"<think>7*9 - 3*13 = 24", "[THINK]7*9 - 3*13",
              "<|begin_of_thought|>7*9 - 3*13<|end_of_thought|>",
              "<think>Answer: 7*9 - 3*13</think>", "<think><answer>7*9 - 3*13</answer> or maybe"});
}

TEST(Extract, TellsAnAnswerWithSpareCardsFromItsCheck) {
  expect_all("correct", "100 25 8 3 2 7", with_extract,
             {"100*8+3 = 803, since 100*8 = 800.", "Answer: 100*8+3, as 100*8 = 800",
              "Answer: 100*7+3\nNo. The answer is 100*8+3"},
             {.target = 803, .spare_cards = true});
}

TEST(Extract, GetsThroughLongRunsOfUnfinishedMarks) {
  for (const std::string piece : {"\\boxed{",
                                  "<answer>",
                                  "</answer>",
                                  "{ }",
                                  "\n",
                                  "#",
                                  "Answer",
                                  "(",
                                  "<",
                                  "解：",
                                  "Result: x ",
                                  "Result: 1+2=3 ",
                                  "Answer: 1+1\n",
                                  "\\boxed{1+1}",
                                  "or ",
                                  "-",
                                  "no ",
                                  "1+2=3 ",
                                  "**",
                                  ">",
                                  " "}) {
    std::string text;
    while (text.size() < 200'000) text += piece;
    EXPECT_TRUE(found(text + "\nAnswer: 4*6").ends_with(" 4*6")) << piece;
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
