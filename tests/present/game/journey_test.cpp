#include <regex>

#include "play/game/calendar.hpp"
#include "play/game/sets/code.hpp"
#include "play/household/prizes.hpp"
#include "present/game/facade.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

class Journey : public Facade {
 protected:
  Json try_to_open(const std::string& link) {
    static const std::regex pair(R"((\w+)=([^&]*))");
    Json query = Json::array();
    for (std::sregex_iterator found(link.begin(), link.end(), pair), end; found != end; ++found) {
      query.push_back({{"key", found->str(1)}, {"value", found->str(2)}});
    }
    const std::string screen = link.substr(2, link.find('?') - 2);
    return reply_to("game.start", {{"link", {{"screen", screen}, {"query", query}}}});
  }

  Json open(const std::string& link) { return try_to_open(link).at("screen"); }

  /// In whole steps, and by adding where the table has only two signs.
  Json win(const Json& screen, Duration time) {
    const Json& table = screen["table"];
    Puzzle hand{.rules = table["signs"].size() == 2 ? adding_to(0) : school_rules};
    hand.rules.target = table["target"];
    for (const Json& card : table["cards"])
      hand.cards.push_back(std::stoi(card["value"].get<std::string>()));
    sandbox_.pass(time);
    return ask("game.move", {{"action", "answer"}, {"text", solve(hand)->expressions.at(0)}});
  }

  Json finish(const std::string& link, Duration time = 10s) {
    Json screen = open(link);
    for (; screen["phase"] != "finished"; screen = ask("game.enter")) win(screen, time);
    return screen;
  }

  void move_to_a_new_device() {
    store_ = std::make_shared<MemoryStore>();
    reload();
  }

  std::string days_ago(int days) {
    return print_date(std::chrono::sys_days(Sandbox::noon().date) - std::chrono::days(days));
  }
};

TEST_F(Journey, AllProgressSurvivesARestartAnExportAndAnImport) {
  ask("app.welcome", {{"answer", "young"}});
  EXPECT_TRUE(reply_to("app.wear", {{"kind", "hat"}, {"key", "party"}}).contains("error"));
  finish("#/level?number=1");
  EXPECT_EQ(finish("#/level?number=2")["prizes"][0]["key"], "party");
  EXPECT_EQ(finish("#/level?number=40")["rank"], "New rank: Card Cub");
  finish("#/daily?five=young&date=" + days_ago(1));
  finish("#/daily?five=young");
  ask("app.wear", {{"kind", "hat"}, {"key", "party"}});
  const auto progress = [&] {
    return Json{ask("learn.map"),     ask("learn.map", {{"world", "meadow"}}),
                ask("prizes.show"),   ask("daily.calendar"),
                ask("progress.show"), ask("app.hello")["player"]};
  };
  const Json before = progress();
  EXPECT_EQ(before[0]["world"]["land"], "sea");
  EXPECT_EQ(before[5]["hat"], "party");

  reload();
  EXPECT_EQ(progress(), before);
  const Json file = ask("players.export")["content"];
  move_to_a_new_device();
  ask("players.import", {{"file", file}});
  ask("players.import", {{"file", file}});
  EXPECT_EQ(progress(), before);
}

TEST_F(Journey, AWorseGoTakesNoStarAndEarnsNoPrizeTwice) {
  finish("#/level?number=1");
  finish("#/level?number=2");
  ask("game.again");
  Json screen;
  for (int hand = 0; hand < 3; ++hand) {
    ask("game.move", {{"action", "give_up"}});
    screen = ask("game.enter");
  }
  EXPECT_EQ(screen["finale"]["stars"], 0);
  EXPECT_TRUE(screen["prizes"].empty());
  EXPECT_EQ(ask("home.show")["stars"], 6);
}

TEST_F(Journey, AFaceThatIsNotEarnedIsRefused) {
  EXPECT_TRUE(reply_to("players.save", {{"name", "Mia"}, {"face", "robot"}}).contains("error"));
  EXPECT_TRUE(reply_to("app.wear", {{"kind", "face"}, {"key", "cactus"}}).contains("error"));
  EXPECT_EQ(ask("app.wear", {{"kind", "face"}, {"key", "pig"}})["player"]["face"], "pig");
}

TEST(Prizes, EveryChoiceIsOneAndAllAreWithinReachOfTheSecondWorld) {
  const int within_reach =
      most_stars * static_cast<int>(stops().size()) - most_stars_in(worlds()[0]);
  EXPECT_EQ(prizes().size(),
            portrait_names.names.size() + hat_names.names.size() + card_back_names.names.size());
  for (const Prize& prize : prizes()) {
    const SettingValues chosen{
        {std::string(prize_kind_names.of(prize.kind)), std::string(prize.key)}};
    EXPECT_TRUE(with_values(Choices{}, chosen)) << prize.key;
    EXPECT_LE(prize.stars, within_reach);
  }
  EXPECT_LE(ranks().back().stars, within_reach);
}

TEST_F(Journey, TheCalendarMarksLateDaysAndTheyMendTheRun) {
  finish("#/daily?five=junior&date=" + days_ago(2), 20s);
  const Json today = finish("#/daily?five=junior")["finale"];
  EXPECT_EQ(today["facts"][0]["figure"], "1");
  EXPECT_EQ(today["facts"][1]["label"], "Usually 1:40");
  const Json late = finish("#/daily?five=junior&date=" + days_ago(1))["finale"];
  EXPECT_EQ(late["facts"][0]["label"], "3 days in a row");
  EXPECT_EQ(late["text"], "Played late. Your time is 0:50.");

  const auto day = static_cast<unsigned>(Sandbox::noon().date.day()) - 1;
  const Json days = ask("daily.calendar", {{"game", "junior"}, {"month", "2999-01"}})["days"];
  EXPECT_EQ(days[day - 3]["state"], "open");
  EXPECT_EQ(days[day - 1]["state"], "late");
  EXPECT_EQ(days[day]["state"], "played");
  EXPECT_EQ(days[day + 1]["state"], "to_come");
  EXPECT_EQ(ask("daily.calendar", {{"game", "countdown"}})["days"][day]["state"], "open");
  EXPECT_EQ(ask("daily.calendar", {{"month", "2024-02"}})["days"].size(), 29);
}

TEST_F(Journey, AFriendPlaysTheSameLevelAndSeesBothTimes) {
  ask("players.save", {{"name", "小美"}});
  finish("#/level?number=21", 12s);
  const Json sent = ask("game.challenge");
  EXPECT_EQ(sent["text"], "A make24 challenge! I got 4 of 4 right in 0:48. Can you beat me?");

  move_to_a_new_device();
  EXPECT_EQ(ask("homework.open", {{"text", sent["code"]}})["link"]["screen"], "level");
  EXPECT_EQ(open(sent["link"])["table"]["rules"], "小美 took 0:12.");
  const Json finale = finish(sent["link"], 9s)["finale"];
  EXPECT_EQ(finale["headline"], "You win!");
  EXPECT_EQ(finale["stars"], 3);
  EXPECT_EQ(finale["versus"]["hands"][3]["results"], Json({"0:09", "0:12"}));
}

TEST_F(Journey, ARunOfPracticeIsSentWithoutItsHintedWinsOrOtherRules) {
  ask("app.welcome", {{"answer", "school"}});
  win(open("#/play?cards=3,7&target=10"), 1s);
  std::vector<Json> tables;
  for (int hand = 0; hand < 4; ++hand) {
    const Json screen = ask("game.enter");
    tables.push_back(screen["table"]["prompt"]);
    if (hand == 2) ask("game.move", {{"action", "hint"}});
    win(screen, 5s);
  }
  const Json sent = ask("game.challenge", {{"hands", 20}});
  EXPECT_EQ(sent["lengths"], Json({1, 3, 4}));
  reload();
  ask("game.start", {{"link", {{"screen", "play"}}}, {"is_return", true}});
  EXPECT_EQ(ask("game.challenge", {{"hands", 20}}), sent);

  move_to_a_new_device();
  EXPECT_EQ(open(sent["link"])["table"]["prompt"], tables[0]);
  const Json versus = finish(sent["link"], 30s)["finale"]["versus"];
  EXPECT_EQ(versus["total"]["results"], Json({"4/4 · 2:00", "3/4 · 0:20"}));
  EXPECT_EQ(versus["total"]["better"], 0);
}

TEST_F(Journey, ASprintIsSentWithTheHandsThatEnded) {
  ask("app.welcome", {{"answer", "school"}});
  open("#/sprint");
  win(win(ask("game.enter"), 7s), 8s);
  ask("game.move", {{"action", "give_up"}});
  EXPECT_TRUE(reply_to("game.challenge").contains("error"));
  sandbox_.pass(2min);
  EXPECT_EQ(ask("game.tick")["can_challenge"], true);
  EXPECT_EQ(ask("game.challenge")["hands"], 3);
}

TEST_F(Journey, AChallengeIsJudgedAfreshAndADamagedOneIsNamed) {
  const SetResult boast{{.hands = {{{1, 2, 3, 4}}}}, "Ben", {{"1+2+3+4", 1s, 1}}};
  const std::string code = code_of(boast);
  EXPECT_EQ(open("#/set?rival=" + code)["table"]["rules"], "Ben did not solve this one.");
  EXPECT_TRUE(try_to_open("#/level?number=30&rival=" + code).contains("error"));
  const std::string error = try_to_open("#/set?rival=" + code.substr(0, 20))["error"];
  EXPECT_TRUE(error.contains("cut short")) << error;
}

TEST_F(Journey, ALinkThatNamesNoLevelOrOwlSaysWhatThereIs) {
  for (const char* link : {"#/level", "#/level?number=0", "#/level?number=pairs",
                           "#/level?number=999", "#/duel?owl=4"}) {
    EXPECT_TRUE(try_to_open(link).contains("error")) << link;
  }
}

}  // namespace
}  // namespace make24
