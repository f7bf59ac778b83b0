#include <gtest/gtest.h>

#include "engine/puzzle/rule_fields.hpp"
#include "play/game/modes/set.hpp"
#include "play/game/sets/code.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

SetResult random_result(Random& random) {
  Rules rules;
  for (const RuleField& rule : rule_fields())
    rule.set(rules, static_cast<std::int64_t>(random.below(rule.highest + 1)));
  rules.no_negatives = rules.no_negatives && !rules.red_negative;
  SetResult result{{random.chance(0.5) ? "第三周 <b>" : ""}, "Zoë 李"};
  const std::uint64_t highest = random.chance(0.8) ? 13 : max_card;
  for (std::size_t hands = 1 + random.below(12); hands > 0; --hands) {
    Puzzle hand{std::vector<std::int64_t>(2 + random.below(5)), rules};
    for (std::int64_t& card : hand.cards)
      card = static_cast<std::int64_t>(random.below(highest + 1));
    if (random.chance(0.7)) hand.rules.target = 24;
    std::string answer = std::to_string(hand.cards.back());
    for (const std::int64_t card : hand.cards)
      answer = fmt::format("{}{}({})", card, "+-*/"[random.below(4)], answer);
    result.set.hands.push_back(hand);
    result.answers.push_back({random.chance(0.7)   ? answer
                              : random.chance(0.5) ? "none"
                                                   : "",
                              std::chrono::seconds(random.below(5000))});
  }
  return result;
}

std::expected<SetResult, Message> only_result_in(const std::string& text) {
  const auto codes = find_codes(text, result_marker);
  if (codes.size() != 1) return std::unexpected(verbatim("not one code"));
  return read_result(codes.front());
}

TEST(SetCode, HoldsAnySetAndResult) {
  Random random(21);
  for (int run = 0; run < 300; ++run) {
    const SetResult result = random_result(random);
    ASSERT_EQ(
        find_set("Open https://example.org/#/set?code=" + code_of(result.set) + " today").value(),
        result.set);
    ASSERT_EQ(only_result_in(result_text(result).in(Language::chinese) + "thanks").value(), result);
  }
}

TEST(SetCode, IsNeverReadOnceChangedOrCut) {
  Random random(22);
  const std::string code = code_of(random_result(random));
  for (std::size_t at = result_marker.size(); at < code.size(); ++at) {
    std::string changed = code;
    changed[at] = code[at] == 'A' ? 'B' : 'A';
    EXPECT_FALSE(only_result_in(changed)) << at;
    EXPECT_FALSE(only_result_in(code.substr(0, at) + " and see the rest")) << at;
    EXPECT_FALSE(only_result_in(code.substr(0, at) + code.substr(at + 1))) << at;
  }
}

TEST(SetCode, OfThisFormatStaysReadable) {
  const Rules whole{.whole_steps = true};
  const SetResult result{
      {"Quiz", {{{1, 2, 3, 4}, whole}, {{2, 3, 7}, {.target = 17, .whole_steps = true}}}},
      "Ann",
      {{"(1+3)*(2+4)", 12s}, {"none", 70s}}};
  EXPECT_EQ(code_of(result.set), "M24UX00M72HENMQNJJ9Q819XK4NG8YH5NF");
  EXPECT_EQ(code_of(result), "M24UZ01572HENMQNJJ9Q819XK4NNM2VKEP052RGWN8H707A8233");
}

TEST(SetGame, GivesTheAnswersThatWonAndAFalseClaimLosesTheHand) {
  SetGame game({}, {"", {{{1, 2, 3, 4}}, {{3, 3, 8, 8}}, {{4, 6}}, {{1, 1}}}}, "Ann");
  ASSERT_FALSE(game.start());
  EXPECT_FALSE(game.allows({Action::Kind::hint}));
  const auto play = [&](std::initializer_list<Action> actions) {
    game.pass_time(2500ms);
    for (const Action& action : actions) EXPECT_TRUE(game.act(action));
    EXPECT_TRUE(game.act({Action::Kind::next}));
  };
  play({{Action::Kind::answer, 0, "1+2+3+4"}, {Action::Kind::answer, 0, "1+3=4, 2+4=6, 4×6=24"}});
  play({{Action::Kind::answer, 0, "3+3+8+8"}, {Action::Kind::give_up}});
  play({{Action::Kind::claim}});
  play({{Action::Kind::claim}});
  EXPECT_EQ(game.view().phase, Phase::finished);
  const std::vector<SetAnswer> answers{
      {"(1+3)*(2+4)", 2s, 1}, {"", 2s}, {"none", 2s}, {"none", 2s, 1}};
  EXPECT_EQ(game.result().answers, answers);
}

}  // namespace
}  // namespace make24
