#include <gtest/gtest.h>

#include "engine/puzzle/cards.hpp"
#include "engine/referee/referee.hpp"
#include "make24/solve.hpp"

namespace make24 {
namespace {

Puzzle two_reds() { return {{-3, -8, 5, 4}}; }

Verdict signed_verdict(const Puzzle& puzzle, std::string_view answer,
                       const CheckOptions& options = {}) {
  return check(puzzle, answer, options).value().verdict;
}

TEST(SignedAnswers, ACardStandsInBracketsOrAtTheStartOfOne) {
  for (const char* answer :
       {"(-3)*(-8)*(5-4)", "-3×(-8)×(5-4)=24", "（－3）×（－8）÷（5－4）", "(-3)(-8)(+5-4)",
        "(5-4)*(-3*(-8))", "24=(−3)×(−8)÷(5−4)", R"(\frac{-3}{5-4}\times(-8))",
        "(-3)×(-8)=24 5-4=1 24×1=24", "5-4=1, -3÷1=-3, -3×-8=24"}) {
    EXPECT_EQ(signed_verdict(two_reds(), answer), Verdict::correct) << answer;
  }
}

TEST(SignedAnswers, AMinusBetweenTwoNumbersSubtracts) {
  EXPECT_EQ(signed_verdict({{4, -3}, {1}}, "4-3"), Verdict::wrong_cards);
  EXPECT_EQ(signed_verdict({{4, -3}, {1}}, "4+(-3)"), Verdict::correct);
  EXPECT_EQ(signed_verdict({{4, -3}, {7}}, "4-(-3)"), Verdict::correct);
  EXPECT_EQ(signed_verdict(two_reds(), "3*8*(5-4)"), Verdict::wrong_cards);
  EXPECT_EQ(signed_verdict(two_reds(), "(-3)*(-8)*(5+(-4))"), Verdict::wrong_cards);
}

TEST(SignedAnswers, NoOtherSignMayLead) {
  EXPECT_EQ(signed_verdict({{-3, 8}}, "-(-3)*8"), Verdict::breaks_rule);
  EXPECT_EQ(signed_verdict({{-3, 8}}, "-((-3)*8)"), Verdict::breaks_rule);
  EXPECT_EQ(signed_verdict({{3, 8}, {-24}}, "(-3)*8"), Verdict::breaks_rule);
  const Judgement bare = check({{-3, -8}}, "-3*-8").value();
  EXPECT_EQ(describe(bare, {}), "A card with a sign needs brackets here: (-8).");
}

TEST(SignedAnswers, WithNegationAMinusIsTheCardsOnlyAsOftenAsItWasDealt) {
  const CheckOptions free{.allow_negation = true};
  EXPECT_EQ(signed_verdict({{-3, 3}, {9}}, "-3*-3", free), Verdict::correct);
  EXPECT_EQ(signed_verdict({{-3, 8}}, "-(-3)*8", free), Verdict::correct);
  EXPECT_EQ(signed_verdict({{-3, 8}}, "3*8", free), Verdict::wrong_cards);
}

TEST(SignedAnswers, AWrongSignIsNamed) {
  EXPECT_EQ(describe(check(two_reds(), "(-3)*(-8)*(4-5)").value(), {}),
            "That comes to −24, not 24. Only the sign is wrong.");
}

TEST(SignedAnswers, AreFoundInProseAndFollowedStepByStep) {
  const Puzzle puzzle{{-3, 4, -6, 10}, {-24}};
  const CheckOptions options{.extract = true, .steps = true};
  for (const char* text :
       {"The cards are -3, 4, -6 and 10.\nAnswer: 4 - (-3) * (-6) - 10 = -24",
        "-3 * -6 = 18\n4 - 18 = -14\n-14 - 10 = -24", R"(So \boxed{-3\times(4+10+(-6))}.)",
        "<answer>(-24) = -6-(-3)*(4-10)</answer>"}) {
    const Judgement judgement = check(puzzle, text, options).value();
    EXPECT_EQ(judgement.verdict, Verdict::correct) << text;
    ASSERT_EQ(judgement.steps.size(), 3) << text;
    EXPECT_EQ(judgement.steps.front().alive, true) << text;
  }
}

TEST(SignedAnswers, AClaimIsTested) {
  EXPECT_EQ(signed_verdict({{-3, 8}}, "-3, 8 cannot make 24"), Verdict::correct);
  EXPECT_EQ(signed_verdict({{-3, 8}, {-24}}, "no solution"), Verdict::wrong_claim);
}

TEST(SignedAnswers, WithSpareCardsOneCardMayBeEnough) {
  const Puzzle puzzle{{-24, 5, -3, 8}, {.target = -24, .spare_cards = true}};
  for (const char* answer : {"(-24)", "-24", "(-3)*8"}) {
    EXPECT_EQ(rule_on_each(puzzle, answer)->at(0).judgement.verdict, Verdict::correct) << answer;
  }
}

TEST(SignedAnswers, AreOneIdeaIfTheyTakeTheSameStepsApartFromSigns) {
  EXPECT_EQ(same_idea("(5+(-2))*8", "((-2)+5)*8"), true);
  EXPECT_EQ(same_idea("(5-2)*8*(-1)*(-1)", "(2-5)*(-1)*8/1"), true);
  EXPECT_EQ(same_idea("(4-(-4))*3", "4*3-(-4)*3"), false);
  EXPECT_EQ(same_idea("(5-2)*8", "(2-5)*8"), false);
}

TEST(SignedHands, AreReadAsPeopleWriteThem) {
  using Cards = std::vector<std::int64_t>;
  for (const char* text : {"-3 4 -13 10", "−3, +4, (−13), 10", "－3、4、-K、T", "（-3） 4 -k 10"}) {
    EXPECT_EQ(read_puzzle(text).value().cards, (Cards{-3, 4, -13, 10})) << text;
  }
  for (const char* text : {"♥3 ♠4 ♦K ♣10", "3♥ 4♠ K♦ 10♣", "♥3♠4♦K♣10", "3♥4♠K♦10♣",
                           "♥ 3 ♠ 4 ♦ K ♣ 10", "3 ♥ 4 ♠ K ♦ 10 ♣", "3♥ 4 ♦K 10", "♥️-3 4 ♢K 10"}) {
    EXPECT_EQ(read_puzzle(text, {.red_negative = true}).value().cards, (Cards{-3, 4, -13, 10}))
        << text;
  }
  EXPECT_EQ(read_puzzle("♥3 ♦8").value().cards, (Cards{3, 8}));
  for (const char* text : {"(3) 4", "- 3 4", "--3 4", "(-3 4", "3-4 5"}) {
    EXPECT_EQ(read_puzzle(text).error().code, ErrorCode::not_a_card) << text;
  }
  EXPECT_TRUE(read_puzzle("-1000000 1000000", {-max_target}));
  EXPECT_EQ(read_puzzle("-1000001 1").error().code, ErrorCode::card_out_of_range);
}

TEST(SignedHands, ContradictNoNegatives) {
  for (const Puzzle& puzzle : {Puzzle{{-3, 8}, {.no_negatives = true}},
                               Puzzle{{3, 8}, {.target = -5, .no_negatives = true}},
                               Puzzle{{3, 8}, {.no_negatives = true, .red_negative = true}}}) {
    EXPECT_EQ(solve(puzzle).error().code, ErrorCode::contradictory_rules);
    EXPECT_EQ(check(puzzle, "3*8").error().code, ErrorCode::contradictory_rules);
  }
}

}  // namespace
}  // namespace make24
