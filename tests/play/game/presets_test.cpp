#include <algorithm>
#include <set>

#include "play/game/journey/traveller.hpp"
#include "play/game/modes/sprint.hpp"
#include "play/game/playing.hpp"
#include "play/game/sets/code.hpp"

namespace make24 {
namespace {

class Presets : public Playing {
 protected:
  static make24::Setup under(std::string_view name) { return {.house = find_preset(name)->house}; }
};

TEST_F(Presets, EachDealsItsOwnHandsWhichHintsLeadThrough) {
  for (const Preset& preset : presets) {
    start(under(preset.name));
    for (int hand = 0; hand < 12; ++hand, act(Kind::next)) {
      EXPECT_TRUE(preset.house.deals(puzzle())) << preset.name;
      if (solutions().empty()) continue;
      for (int hint = 0; hint < 4; ++hint) game_->act({Kind::hint});
      EXPECT_TRUE(notice().contains("Next step")) << notice();
      win();
      EXPECT_EQ(round().facts.ending, Ending::won);
    }
  }
}

TEST_F(Presets, KryptoHasANewTargetForEachHand) {
  std::set<std::int64_t> targets;
  start<SprintGame>(under("krypto"));
  game_->pass_time(3s);
  for (int hand = 0; hand < 10; ++hand, act(Kind::give_up)) targets.insert(puzzle().rules.target);
  EXPECT_GT(targets.size(), 4);
  for (const Puzzle& missed : as<SprintGame>().missed())
    EXPECT_TRUE(targets.contains(missed.rules.target));
}

TEST_F(Presets, NegativeCardsAreTypedKeyByKeyOrTapped) {
  for (const char* text : {"(-3)*(-8)*(5-4)", "-3*(-8)*(5-4)", "(5-4)*(-3*(-8))"}) {
    start_with("-3 -8 5 4", under("signed"));
    type(text);
    act(Kind::done);
    EXPECT_EQ(round().facts.ending, Ending::won) << text;
  }
  start_with("♥3 ♦8", under("signed"));
  tap("0*1");
  EXPECT_EQ(entered(), "(-3)*(-8)");
}

TEST_F(Presets, HintsSpeakOfSigns) {
  start_with("20 -4", under("signed"));
  for (int hint = 0; hint < 4; ++hint) game_->act({Kind::hint});
  EXPECT_TRUE(notice().ends_with("Taking away a negative number is adding.")) << notice();
}

TEST_F(Presets, APupilWithRedCardsSetsOutFromTheirWorld) {
  EXPECT_EQ(Traveller({{"20", 3}}, signed_rules).next()->key(), "signed_adding");
  EXPECT_EQ(Traveller({{"140", 3}}, {}).next()->key(), "signed_adding");
}

TEST_F(Presets, AHomeworksCodeKeepsSigns) {
  const SetResult result{
      {"Signs", {{{-3, 3, -8, 8}, with_target(signed_rules, -16)}}}, "Kim", {{"(-3)+3+(-8)-8"}}};
  const SetResult read = read_result(find_codes(code_of(result), result_marker).at(0)).value();
  EXPECT_EQ(read.set.hands, result.set.hands);
  EXPECT_EQ(read.answers.at(0).text, result.answers.at(0).text);
}

}  // namespace
}  // namespace make24
