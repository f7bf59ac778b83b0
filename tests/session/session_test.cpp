#include "session/session.hpp"

#include <gtest/gtest.h>

#include "support/environment.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Players = std::vector<std::string>;

TEST(Session, StoresARoundAsItEndsWithItsTime) {
  Sandbox sandbox;
  Session session(environment_in(sandbox));
  session.start(Mode::practice);
  sandbox.pass(9s);
  session.act({Action::Kind::give_up});
  EXPECT_EQ(History(sandbox.path("history.db")).rounds("")->at(0).round.time, 9s);
}

TEST(Session, AnAnswerAfterTheBellIsTooLate) {
  Sandbox sandbox;
  Session session(environment_in(sandbox));
  session.start(Mode::sprint);
  sandbox.pass(121s);
  EXPECT_FALSE(session.act(Action::card(0)));
  EXPECT_EQ(session.history().best_sprint("", {}), 0);
}

TEST(Session, ARoundInProgressStaysWithThePlayerWhoBeganIt) {
  const Sandbox sandbox;
  Session session(environment_in(sandbox));
  session.start(Mode::practice);
  session.act(Action::card(0));
  EXPECT_FALSE(session.add_player(" 甲 "));
  EXPECT_FALSE(session.view());
  EXPECT_EQ(session.players(), (Players{"", "甲"}));
  EXPECT_EQ(session.history().rounds("")->size(), 1U);
  session.remove_player("甲");
  EXPECT_EQ(session.settings().player, "");
}

TEST(Session, RefusesBadNames) {
  const Sandbox sandbox;
  Session session(environment_in(sandbox));
  EXPECT_FALSE(session.rename_player("", "<b>A</b>"));
  for (const char* name : {" ", "<b>A</b>", "a\x1B[2J", "\xFF", "1234567890123456789012345"}) {
    EXPECT_TRUE(session.add_player(name)) << name;
  }
  EXPECT_EQ(session.players(), Players{"<b>A</b>"});
}

TEST(Settings, SurviveARestart) {
  const Sandbox sandbox;
  const Settings chosen{"甲",         LanguageChoice::chinese, Theme::light, true, Input::merge,
                        Pace::expert, presets[0].house};
  SettingsFile(sandbox.path("new/settings.json")).change(chosen);
  EXPECT_EQ(SettingsFile(sandbox.path("new/settings.json")).settings(), chosen);
}

TEST(Settings, ChosenForOneRunAreNotSavedAlongWithAChange) {
  const Sandbox sandbox;
  SettingsFile file(sandbox.path("settings.json"));
  file.adopt({.player = "甲", .house = {.cards = 5}});
  file.change({.player = "甲", .input = Input::merge, .house = {.cards = 5}});
  EXPECT_EQ(SettingsFile(sandbox.path("settings.json")).settings(),
            Settings{.input = Input::merge});
}

TEST(Settings, ThatAreDamagedAreKeptAsideAndTheDefaultsTakeOver) {
  for (const std::string& damaged :
       {std::string(), std::string("\xFF\xFE"), std::string("[]"), std::string(R"({"cards": 99})"),
        std::string(R"({"theme": 3})"), std::string(R"({"target": -1})"),
        std::string(R"({"pace": "fast"})"), std::string(1'000'000, '[')}) {
    const Sandbox sandbox;
    sandbox.write("settings.json", damaged);
    SettingsFile file(sandbox.path("settings.json"));
    EXPECT_EQ(file.settings(), Settings{});
    EXPECT_TRUE(file.take_warning());
    file.change({.less_motion = true});
    EXPECT_TRUE(sandbox.read("settings.damaged-1.json") == damaged);
  }
}

TEST(Settings, FromANewerReleaseAreReadButLeftUntouched) {
  const Sandbox sandbox;
  const std::string newer = R"({"version": 1000, "theme": "light", "sound": true})";
  sandbox.write("settings.json", newer);
  SettingsFile file(sandbox.path("settings.json"));
  EXPECT_EQ(file.settings().theme, Theme::light);
  file.change({});
  EXPECT_EQ(sandbox.read("settings.json"), newer);
  EXPECT_TRUE(file.take_warning());
}

}  // namespace
}  // namespace make24
