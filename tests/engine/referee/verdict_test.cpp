#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/puzzle/cards.hpp"
#include "judging.hpp"

namespace make24 {
namespace {

TEST(Verdict, IsTheFirstThatApplies) {
  const std::string endless(max_expression_bytes + 1, ' ');
  for (const auto& [answer, verdict] : {std::pair{endless.c_str(), "too_large"},
                                        {" \t", "no_answer"},
                                        {"2^3*(9/0", "syntax"},
                                        {"2^3*9/0", "breaks_rule"},
                                        {"sqrt(9)*8", "breaks_rule"},
                                        {"+8*3*3/3", "breaks_rule"},
                                        {"8*3/0", "wrong_cards"},
                                        {"24", "wrong_cards"},
                                        {"33-8-8", "wrong_cards"},
                                        {"8*8/(3-3)", "division_by_zero"},
                                        {"3+3+8+8=24", "wrong_value"},
                                        {"Impossible.", "wrong_claim"},
                                        {"none or 8/(3-8/3)", "syntax"},
                                        {"8÷(3−8÷3)", "correct"}}) {
    EXPECT_EQ(name(judged("3 3 8 8", answer).verdict), verdict) << answer;
  }
}

TEST(Verdict, ComesWithItsEvidence) {
  const Judgement cards = judged("1 2 3 4", "6*4*1*1");
  EXPECT_EQ(cards.unused, (std::vector<std::string>{"2", "3"}));
  EXPECT_EQ(cards.extra, (std::vector<std::string>{"6", "1"}));
  const Judgement value = judged("1 2 7 7", "7*7/2*1");
  EXPECT_EQ(value.value, "49/2");
  EXPECT_EQ(describe(value, {}), "That comes to 49/2, not 24.");
  EXPECT_EQ(describe(value, {}, Language::chinese), "结果是 49/2，不是 24。");
}

TEST(Verdict, HasNoTolerance) {
  const std::string_view cards = "24 1 1000000 1000000 1000000 1000000";
  EXPECT_EQ(judged(cards, "24+1/1000000/1000000/1000000/1000000").verdict, Verdict::wrong_value);
}

TEST(Verdict, FollowsTheRules) {
  const Rules whole{.whole_steps = true};
  EXPECT_EQ(judged("3 2 4 4", "3*4*4/2", whole).verdict, Verdict::correct);
  EXPECT_EQ(judged("3 2 4 4", "4*(3/2*4)", whole).fault,
            (Error{ErrorCode::fraction_step, {3, 6}, "3/2"}));
  EXPECT_EQ(judged("1 0 1 2", "1/0+1/2", whole).verdict, Verdict::breaks_rule);
  EXPECT_EQ(judged("3 3 8 8", "无解", whole).verdict, Verdict::correct);
  EXPECT_EQ(judged("4 6", "4(6)", {.operators = Operators::add_subtract}).verdict,
            Verdict::breaks_rule);
  EXPECT_EQ(judged("K Q 2 2", "K+10+2+2", {.faces = Faces::ten}).verdict, Verdict::correct);
}

TEST(Verdict, SpareCardsAreNoFault) {
  const Rules spare{.target = 803, .spare_cards = true};
  EXPECT_EQ(judged("100 25 8 3", "100*8+3", spare).verdict, Verdict::correct);
  EXPECT_EQ(describe(judged("100 25 8 3", "100*8+3+3-3", spare), spare),
            "Use only these cards, each at most once. Extra: 3, 3.");
}

TEST(Verdict, NeedsNoSearchAndSoTakesWiderPuzzles) {
  Puzzle hundred{std::vector<std::int64_t>(max_checked_cards, 1), {.target = -98}};
  std::string answer = "1";
  for (std::size_t card = 1; card < max_checked_cards; ++card) answer += "-1";
  EXPECT_EQ(check(hundred, answer + " = -98")->verdict, Verdict::correct);
  EXPECT_EQ(check(hundred, "-98 = " + answer)->verdict, Verdict::correct);
  EXPECT_EQ(check(hundred, "none").error().code, ErrorCode::gave_up);
  hundred.cards.push_back(1);
  EXPECT_EQ(check(hundred, answer).error().code, ErrorCode::wrong_card_count);
  EXPECT_EQ(read_target("−17"), -17);
}

}  // namespace
}  // namespace make24
