#include "present/game/player/player_routes.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "engine/puzzle/rule_fields.hpp"
#include "play/game/lessons/lesson.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

/// A device as its browser sees it.
class Device {
 public:
  explicit Device(std::shared_ptr<Store> store = std::make_shared<MemoryStore>())
      : home_(environment_in(sandbox_, std::move(store))) {
    add_player_routes(routes_, home_);
  }

  Household& home() { return home_; }
  nlohmann::json show(const char* route, const nlohmann::json& body = nlohmann::json::object(),
                      const char* language = "en") {
    const nlohmann::json reply = send(route, body, language);
    EXPECT_TRUE(reply.contains("screen")) << reply;
    return reply.value("screen", nlohmann::json());
  }
  std::string refusal(const char* route, const nlohmann::json& body) {
    return send(route, body, "en").value("error", "");
  }

 private:
  nlohmann::json send(const char* route, const nlohmann::json& body, const char* language) const {
    return nlohmann::json::parse(routes_.answer(
        nlohmann::json{{"route", route}, {"language", language}, {"body", body}}.dump()));
  }

  Sandbox sandbox_;
  Household home_;
  Routes routes_;
};

nlohmann::json values(std::initializer_list<std::pair<const char*, const char*>> pairs) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& [key, value] : pairs) list.push_back({{"key", key}, {"value", value}});
  return {{"values", list}};
}

nlohmann::json find(const nlohmann::json& list, const char* key, const nlohmann::json& value) {
  for (const nlohmann::json& item : list) {
    if (item[key] == value) return item;
  }
  return {};
}

TEST(App, TheLanguageFollowsTheBrowserUntilOneIsChosen) {
  Device device;
  EXPECT_EQ(device.show("app.hello", {{"locale", "fr"}})["language"], "en");
  const nlohmann::json hello = device.show("app.hello", {{"locale", "fr-CA,zh-TW,en"}});
  EXPECT_EQ(hello["language"], "zh");
  EXPECT_EQ(hello["theme"], "system");
  EXPECT_EQ(hello["welcome"]["answers"][0]["label"], "我会加法和减法");
  device.show("app.change", values({{"language", "en"}, {"sound", "0"}}));
  const nlohmann::json later = device.show("app.hello", {{"locale", "zh"}});
  EXPECT_EQ(later["language"], "en");
  EXPECT_EQ(later["sound"], false);
  EXPECT_FALSE(later["welcome"].is_null());
}

TEST(App, EachAnswerToTheFirstQuestionSetsRulesLevelAndMerging) {
  const nlohmann::json answers = Device().show("app.hello")["welcome"]["answers"];
  ASSERT_EQ(answers.size(), 4);
  for (std::size_t at = 0; at < answers.size(); ++at) {
    Device device;
    EXPECT_TRUE(device.show("app.welcome", {{"answer", answers[at]["key"]}})["welcome"].is_null());
    EXPECT_EQ(device.home().choices().house, presets.at(at).house);
    EXPECT_EQ(device.home().choices().input, Input::merge);
    EXPECT_EQ(device.home().choices().starting_level > Level::easy, at >= 2);
  }
}

TEST(App, TheFirstQuestionCanBeSkippedAndIsPutToEachNewPlayer) {
  Device device;
  EXPECT_NE(device.refusal("app.welcome", {{"answer", "wizard"}}), "");
  EXPECT_TRUE(device.show("app.welcome")["welcome"].is_null());
  EXPECT_EQ(device.home().choices().house, HouseRules{});
  device.show("players.save", {{"name", "Ann"}});
  EXPECT_FALSE(device.show("app.hello")["welcome"].is_null());
}

TEST(App, WhoeverHasAHistoryKeepsTheirSettings) {
  const auto without_settings = frozen_store("v1");
  without_settings->load(Store::Part::settings, {});
  for (const auto& store : {frozen_store("v1"), without_settings}) {
    Device device(store);
    const Choices before = device.home().choices();
    EXPECT_TRUE(device.show("app.hello")["welcome"].is_null());
    device.show("app.welcome", {{"answer", "young"}});
    EXPECT_EQ(device.home().choices(), before);
  }
}

TEST(SettingsPage, OffersEveryRuleAndTakesEveryOption) {
  Device device;
  const nlohmann::json screen = device.show("settings.show");
  for (const RuleField& rule : rule_fields()) {
    EXPECT_FALSE(find(screen["rules"], "key", rule.key).is_null()) << rule.key;
  }
  for (const char* form : {"rules", "playing", "device"}) {
    for (const nlohmann::json& field : screen[form]) {
      const std::string key = field["key"];
      for (const nlohmann::json& option : field["options"]) {
        const std::string value = option["value"];
        const nlohmann::json changed =
            device.show("settings.change", values({{key.c_str(), value.c_str()}}));
        EXPECT_EQ(find(changed[form], "key", key)["value"], value);
      }
      device.show("settings.preset", {{"key", "classic"}});
    }
  }
}

TEST(SettingsPage, APresetIsChosenUntilARuleChanges) {
  Device device;
  const nlohmann::json school = device.show("settings.preset", {{"key", "school"}});
  EXPECT_EQ(find(school["presets"], "chosen", true)["key"], "school");
  EXPECT_EQ(find(school["rules"], "key", "no_negatives")["value"], "1");
  EXPECT_TRUE(find(school["rules"], "key", "faces").is_null());
  const nlohmann::json own = device.show("settings.change", values({{"target", "36"}}));
  EXPECT_TRUE(find(own["presets"], "chosen", true).is_null());
}

TEST(SettingsPage, ARefusedChangeChangesNothing) {
  const auto store = std::make_shared<MemoryStore>();
  Device device(store);
  for (const nlohmann::json& change :
       {values({{"sound", "0"}, {"operators", "+-"}, {"target", "999"}}),
        values({{"sound", "0"}, {"target", "1000"}}), values({{"cards", "7"}}),
        values({{"cards", "-4"}}), values({{"theme", "pink"}}), values({{"sound", "yes"}}),
        values({{"player", "Mallory"}})}) {
    EXPECT_NE(device.refusal("settings.change", change), "") << change;
  }
  EXPECT_NE(device.refusal("settings.preset", {{"key", "none"}}), "");
  EXPECT_EQ(store->bytes(Store::Part::settings), "");
}

TEST(PlayersPage, AStaleListStillMeansTheSameChild) {
  const auto store = std::make_shared<MemoryStore>();
  Device tab(store);
  const nlohmann::json ann = tab.show("players.save", {{"name", "Ann"}})["players"][0]["who"];
  Device other(store);
  other.show("players.save", {{"who", ann}, {"name", "Annie"}});
  other.show("players.save", {{"name", "Ann"}});
  EXPECT_EQ(other.show("app.hello")["welcome"]["question"], "Hello, Ann! What can you do already?");
  EXPECT_EQ(tab.show("progress.csv")["name"].get<std::string>().find("make24-Annie-"), 0U);
  const nlohmann::json left = tab.show("players.remove", ann)["players"];
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0]["player"]["name"], "Ann");
}

TEST(PlayersPage, AddsRenamesChoosesAndRemoves) {
  Device device;
  device.show("players.save", {{"who", {{"name", ""}}}, {"name", ""}, {"face", "frog"}});
  device.show("players.save", {{"name", " Ann "}, {"face", "owl"}});
  EXPECT_NE(
      device.refusal("players.save", {{"who", {{"name", "Ann"}}}, {"name", ""}, {"face", "pig"}}),
      "");
  EXPECT_NE(device.refusal("players.save", {{"name", "Ann"}}), "");
  EXPECT_NE(device.refusal("players.choose", {{"name", "Bob"}}), "");
  const nlohmann::json both =
      device.show("players.save", {{"who", {{"name", ""}}}, {"name", "Bob"}})["players"];
  ASSERT_EQ(both.size(), 2U);
  EXPECT_EQ(both[0]["player"]["name"], "Bob");
  EXPECT_EQ(both[0]["player"]["face"], "frog");
  EXPECT_EQ(find(both, "is_current", true)["player"]["face"], "owl");
  device.show("players.choose", {{"name", "Bob"}});
  const nlohmann::json left = device.show("players.remove", {{"name", "Bob"}})["players"];
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0]["player"]["name"], "Ann");
}

TEST(ProgressPage, AWeakStrategyLeadsToPracticeAndToItsLesson) {
  Device device;
  EXPECT_EQ(device.show("progress.show")["has_played"], false);
  device.home().store(
      {{played(Ending::gave_up), played(Ending::won), played(Ending::left)},
       {{.mode = Mode::countdown, .score = 10}, {.mode = Mode::countdown, .score = 5}}});
  const nlohmann::json screen = device.show("progress.show");
  const nlohmann::json weakness = screen["weaknesses"].at(0);
  EXPECT_EQ(weakness["practice_link"], "#/play?strategy=fraction");
  EXPECT_EQ(weakness["lesson_link"],
            "#/lesson?key=" + std::string(lesson_for(Strategy::fraction)->key));
  EXPECT_EQ(weakness["record"], "You won 1 of the last 3 on your own.");
  EXPECT_EQ(screen["badges"][0]["key"], "fraction");
  EXPECT_EQ(find(screen["badges"], "key", "ten_wins")["standing"], "1 of 10");
  EXPECT_EQ(screen["countdown"]["note"], "2 games, with 7.5 points on average.");
  EXPECT_EQ(screen["charts"][0]["bars"].back()["value"], "33%");
  EXPECT_EQ(screen["days"].back()["description"], "Today: 3 rounds");
}

TEST(ProgressPage, StarsAndRatingsSurviveARestartAnExportAndAnImport) {
  const auto store = std::make_shared<MemoryStore>();
  Device desktop(store);
  desktop.show("players.save", {{"name", "Ann"}});
  desktop.show("app.welcome", {{"answer", "classic"}});
  const auto rating = [](const nlohmann::json& screen) {
    return std::stoi(std::string(find(screen["figures"], "label", "Rating out of 100")["value"]));
  };
  desktop.home().store({{played(Ending::gave_up)}});
  const int at_first = rating(desktop.show("progress.show"));
  desktop.home().store(
      {{played(Ending::won), played(Ending::won)},
       {{.mode = Mode::lesson, .score = 2, .variant = std::string(lessons()[0].key)}}});
  const nlohmann::json before = desktop.show("progress.show");
  EXPECT_EQ(find(before["highlights"], "topic", "stars")["value"], 2);
  EXPECT_GT(rating(before), at_first);

  EXPECT_EQ(Device(store).show("progress.show"), before);
  Device phone;
  const nlohmann::json file{{"file", desktop.show("players.export")["content"]}};
  EXPECT_EQ(phone.show("players.import", file)["text"], "3 rounds have been added.");
  EXPECT_EQ(phone.show("progress.show"), before);
  EXPECT_EQ(phone.show("players.import", file)["text"],
            "Nothing is new. 3 rounds were here already.");
  EXPECT_EQ(phone.show("progress.show"), before);
  EXPECT_EQ(phone.show("progress.csv"), desktop.show("progress.csv"));
}

}  // namespace
}  // namespace make24
