#include "play/household/household.hpp"

#include <gtest/gtest.h>

#include "play/household/household_transfer.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

using Players = std::vector<std::string>;
constexpr Store::Part settings_part = Store::Part::settings;

class FullStore : public MemoryStore {
 public:
  std::expected<void, Message> write_settings(std::string_view text) override {
    if (is_full) return std::unexpected(verbatim("full"));
    return MemoryStore::write_settings(text);
  }

  std::expected<void, Message> write_kept(const std::string& name, std::string_view text) override {
    if (is_full) return std::unexpected(verbatim("full"));
    return MemoryStore::write_kept(name, text);
  }

  bool is_full = false;
};

class AtHome : public testing::Test {
 protected:
  Household restarted() const { return Household(environment_in(sandbox_, store_)); }

  Sandbox sandbox_;
  std::shared_ptr<FullStore> store_ = std::make_shared<FullStore>();
  Household home_ = restarted();
};

TEST_F(AtHome, EverySettingAndChoiceSurvivesARestart) {
  const Settings settings{"甲", Language::chinese, Theme::light, true, false};
  const Choices own{{5, 10, true, {36, true, Operators::no_division, Faces::one, true, true}},
                    Pace::expert,
                    Input::merge,
                    Level::hard,
                    Portrait::koala,
                    true};
  home_.change(settings);
  home_.change(own);
  EXPECT_EQ(restarted().settings(), settings);
  EXPECT_EQ(restarted().choices(), own);
}

TEST_F(AtHome, EachPresetAndEachEndOfTheTargetsSurvivesARestart) {
  std::vector<HouseRules> houses;
  std::ranges::transform(presets, std::back_inserter(houses), &Preset::house);
  for (const std::int64_t sign : {-1, 0, 1}) {
    houses.push_back({.rules = {.target = sign * HouseRules::highest_target}});
  }
  for (const HouseRules& house : houses) {
    home_.choose(house);
    Household later = restarted();
    EXPECT_EQ(later.choices().house, house);
    EXPECT_TRUE(later.take_warnings().empty());
  }
}

TEST_F(AtHome, APresetChangesOnlyThePlayerWhoChoseIt) {
  home_.add_player("甲");
  home_.choose(presets[0].house);
  home_.add_player("乙");
  EXPECT_EQ(home_.choices().house, HouseRules{});
  EXPECT_TRUE(home_.is_newcomer());
  EXPECT_NE(home_.choices().face, home_.choices_of("甲").face);
  home_.switch_to("甲");
  EXPECT_EQ(restarted().choices().house, presets[0].house);
}

TEST_F(AtHome, OptionsOfOneRunAreNotSavedAlongWithAChange) {
  home_.adopt(Settings{.player = "甲", .language = Language::chinese});
  Choices own = home_.choices();
  own.house.cards = 5;
  home_.adopt(own);
  EXPECT_FALSE(home_.is_newcomer()) << "the first question would undo the options";
  own.input = Input::merge;
  home_.change(own);
  EXPECT_EQ(home_.choices(), own);
  EXPECT_EQ(home_.settings().language, Language::chinese);

  EXPECT_EQ(restarted().settings(), Settings{});
  EXPECT_EQ(restarted().choices_of("甲").input, Input::merge);
  EXPECT_EQ(restarted().choices_of("甲").house, HouseRules{});
}

TEST_F(AtHome, APresetIsSavedWholeOverTheOptions) {
  home_.adopt(Choices{.house = {.cards = 3}});
  home_.choose(presets[0].house);
  EXPECT_EQ(restarted().choices().house, presets[0].house);
}

TEST_F(AtHome, TwoGamesShareTheirSettingsButNotTheirPlayer) {
  Household other = restarted();
  other.add_player("乙");
  other.change(Settings{.player = "乙", .sound = false});
  EXPECT_FALSE(home_.settings().sound);
  EXPECT_EQ(home_.player(), "");
  home_.change(Choices{.pace = Pace::hard});
  EXPECT_EQ(other.choices_of("").pace, Pace::hard);
  EXPECT_EQ(restarted().player(), "乙");
}

TEST_F(AtHome, AChangeThatCannotBeSavedHoldsAndIsSavedWithTheNext) {
  store_->is_full = true;
  home_.change(Settings{.sound = false});
  home_.change(Choices{.pace = Pace::hard});
  EXPECT_FALSE(home_.settings().sound);
  EXPECT_EQ(home_.take_warnings().size(), 1U);
  store_->is_full = false;
  home_.change(Settings{.theme = Theme::dark, .sound = false});
  EXPECT_FALSE(restarted().settings().sound);
  EXPECT_EQ(restarted().choices().pace, Pace::hard);
}

TEST_F(AtHome, SettingsFromANewerReleaseAreReadButLeftUntouched) {
  const std::string newer = R"({"version": 1000, "theme": "light", "smell": true})";
  store_->load(settings_part, newer);
  EXPECT_EQ(home_.settings().theme, Theme::light);
  home_.change(Settings{});
  EXPECT_EQ(home_.settings(), Settings{});
  EXPECT_EQ(store_->bytes(settings_part), newer);
  EXPECT_EQ(home_.take_warnings().size(), 1U);
}

TEST_F(AtHome, ARoundInProgressStaysWithThePlayerWhoBeganIt) {
  int switches = 0;
  home_.before_switch([&] {
    ++switches;
    home_.store({{played(Ending::left)}});
  });
  EXPECT_FALSE(home_.add_player(" 甲 "));
  EXPECT_EQ(home_.players(), (Players{"", "甲"}));
  EXPECT_EQ(home_.history().rounds("")->size(), 1U);
  EXPECT_FALSE(home_.rename_player("甲", "乙"));
  home_.choose(presets[0].house);
  EXPECT_EQ(home_.history().rounds("乙")->size(), 1U);
  EXPECT_FALSE(home_.remove_player("乙"));
  EXPECT_EQ(home_.players(), Players{""});
  EXPECT_EQ(restarted().player(), "");
  EXPECT_EQ(switches, 3);

  home_.change(Choices{.pace = Pace::easy, .input = Input::merge});
  home_.change(Settings{.sound = false});
  home_.switch_to("");
  EXPECT_EQ(switches, 3);
}

TEST_F(AtHome, ChoicesFollowARenamingAndGoWithARemoval) {
  home_.change(Choices{.pace = Pace::hard});
  const Choices own = home_.choices();
  home_.rename_player("", "Ann");
  EXPECT_EQ(restarted().player(), "Ann");
  EXPECT_EQ(restarted().choices(), own);
  home_.remove_player("Ann");
  EXPECT_FALSE(store_->bytes(settings_part).contains("Ann"));
  EXPECT_FALSE(export_all(home_)->contains("Ann"));
}

TEST_F(AtHome, PlayersOutliveADamagedHistory) {
  home_.change(Choices{.pace = Pace::hard});
  home_.add_player("Ann");
  home_.add_player("Bob");
  EXPECT_EQ(home_.players(), (Players{"", "Ann", "Bob"}));
  store_->load(Store::Part::history, "damaged");
  EXPECT_EQ(home_.players(), (Players{"", "Ann", "Bob"}));
}

TEST_F(AtHome, ARenamingInAnotherTabMakesNoSecondPlayer) {
  Household other = restarted();
  home_.enrol();
  other.enrol();
  other.rename_player("", "Ann");
  home_.store({{played(Ending::won)}});
  EXPECT_EQ(home_.player(), "Ann");
  EXPECT_EQ(other.players(), Players{"Ann"});
  EXPECT_EQ(other.history().rounds("Ann")->size(), 1U);
}

TEST_F(AtHome, WorkThatCannotBeSavedHoldsUntilItIs) {
  store_->is_full = true;
  home_.kept().put("worksheet", "seed 7");
  home_.catch_up();
  EXPECT_FALSE(home_.is_saved());
  EXPECT_EQ(home_.kept().find("worksheet"), "seed 7");
  store_->is_full = false;
  home_.catch_up();
  EXPECT_TRUE(home_.is_saved());
  EXPECT_EQ(restarted().kept().find("worksheet"), "seed 7");
}

TEST_F(AtHome, NamesThatLookAlikeAreOneName) {
  home_.add_player("Mia");
  EXPECT_TRUE(home_.add_player("mia"));
  EXPECT_FALSE(home_.rename_player("Mia", "MIA"));
  home_.adopt(Settings{.player = "mia"});
  EXPECT_EQ(home_.players(), Players{"MIA"});
}

TEST_F(AtHome, RefusesBadNames) {
  EXPECT_FALSE(home_.rename_player("", "<b>A</b>"));
  for (const char* name : {" ", "<b>A</b>", "a\x1B[2J", "\xFF", "1234567890123456789012345"}) {
    EXPECT_TRUE(home_.add_player(name)) << name;
  }
  EXPECT_EQ(home_.players(), Players{"<b>A</b>"});
}

}  // namespace
}  // namespace make24
