// What outlasts leaving, a reload, a second tab and another player.

#include <sstream>

#include "play/game/calendar.hpp"
#include "present/game/facade.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

class Keeping : public Facade {
 protected:
  /// Like `daily five=classic`.
  static Json link(const std::string& written) {
    std::istringstream words(written);
    std::string word;
    words >> word;
    Json made{{"screen", word}, {"query", Json::array()}};
    while (words >> word) {
      const std::size_t sign = word.find('=');
      made["query"].push_back({{"key", word.substr(0, sign)}, {"value", word.substr(sign + 1)}});
    }
    return made;
  }

  Json open(const std::string& written, bool is_return = false) {
    return ask("game.start", {{"link", link(written)}, {"is_return", is_return}});
  }
  Json move(const char* action) { return ask("game.move", {{"action", action}}); }

  static Puzzle hand_on(const Json& screen) {
    Puzzle hand{
        .rules = {.target = screen["table"]["target"], .whole_steps = true, .no_negatives = true}};
    for (const Json& card : screen["table"]["cards"]) {
      hand.cards.push_back(std::stoi(card["value"].get<std::string>()));
    }
    if (solve(hand)->expressions.empty()) hand.rules = {.target = hand.rules.target};
    return hand;
  }
  Json win(const Json& screen) {
    return ask("game.move",
               {{"action", "answer"}, {"text", solve(hand_on(screen))->expressions.at(0)}});
  }
  /// Wins so many hands, gives up the rest, and gives the finale.
  Json play_out(Json screen, int wins) {
    while (screen["phase"] != "finished") {
      wins-- > 0 ? win(screen) : move("give_up");
      screen = move("next");
    }
    return screen;
  }

  Progress progress() {
    Household& home = facade_->household();
    return home.history().progress(home.player(), home.today()).value();
  }
  void turn_to_other_tab() {
    std::swap(facade_, other_tab_);
    if (!facade_) reload();
  }

  const std::string today_ = print_date(Sandbox::noon().date);

 private:
  std::unique_ptr<GameFacade> other_tab_;
};

TEST_F(Keeping, EachPlayerHasASavedGameForEachMode) {
  ask("players.save", {{"name", "Ann"}});
  win(open("daily five=classic"));
  const Json daily = move("next")["table"];
  open("lesson key=pairs");
  ask("game.begin");
  const Json lesson = move("card")["table"];
  open("play");
  ask("players.save", {{"name", "Bob"}});
  EXPECT_EQ(open("daily")["phase"], "opening");
  open("daily five=classic");

  reload();
  ask("players.choose", {{"name", "Ann"}});
  EXPECT_EQ(open("daily")["table"], daily);
  EXPECT_EQ(open("lesson key=pairs")["table"], lesson);
  EXPECT_EQ(progress().total.rounds, 1) << "leaving ends no round";
}

TEST_F(Keeping, ASavedGameFollowsTheSettings) {
  EXPECT_EQ(open("play")["table"]["merging"], true);
  ask("settings.change", {{"values", link("_ input=keypad pace=expert")["query"]}});
  const Json screen = open("play");
  EXPECT_EQ(screen["table"]["merging"], false);
  EXPECT_EQ(screen["level"], "expert");
  ask("settings.preset", {{"key", "young"}});
  EXPECT_EQ(open("play")["table"]["target"], 10);
}

TEST_F(Keeping, ASprintWaitsPausedAndItsFinaleStaysUntilItIsLeft) {
  open("sprint");
  move("resume");
  move("give_up");
  ask("game.leave");
  sandbox_.pass(10min);
  EXPECT_EQ(open("sprint")["phase"], "paused");
  move("resume");
  sandbox_.pass(2min);
  const Json finale = ask("game.tick")["finale"];
  EXPECT_EQ(finale["review"].size(), 2U);
  open("play cards=1,2,3,4");
  reload();
  EXPECT_EQ(open("sprint")["finale"], finale);
  ask("game.leave", {{"is_done", true}});
  EXPECT_EQ(open("sprint")["phase"], "starting");
}

TEST_F(Keeping, ADayHasOneResultAndAReplayEarnsNothing) {
  const Json first = play_out(open("daily five=junior"), 2)["finale"];
  EXPECT_TRUE(first["share"].get<std::string>().contains("✅✅❌❌❌ 2/5"));
  EXPECT_EQ(first["share_link"], "#/daily?date=" + today_ + "&five=junior");
  for (const char* again : {"daily", "daily five=junior"}) {
    reload();
    EXPECT_EQ(open(again)["finale"], first);
  }

  const Json replay = ask("game.again");
  EXPECT_EQ(replay["title"], "Replay");
  const Json second = play_out(replay, 5);
  EXPECT_EQ(second["finale"]["cheer"], 0);
  EXPECT_EQ(second["finale"]["share"], first["share"]);
  EXPECT_TRUE(second["badges"].empty());
  EXPECT_EQ(progress().total.rounds, 5);
  EXPECT_EQ(progress().feats.perfect_dailies, 0);
  EXPECT_EQ(open("daily five=classic replay=1")["title"], "Daily five") << "no look ahead";
}

TEST_F(Keeping, ALinkToADayOpensThatDaysGame) {
  open("countdown");
  const Json tiles = ask("game.begin", {{"values", link("_ daily=1")["query"]}})["table"]["cards"];
  const Json finale = play_out(move("hint"), 0)["finale"];
  EXPECT_EQ(finale["share_link"], "#/countdown?date=" + today_);
  EXPECT_EQ(open("countdown date=" + today_)["finale"], finale);

  ask("players.save", {{"name", "Bob"}});
  open("countdown date=" + today_);
  EXPECT_EQ(ask("game.enter")["table"]["cards"], tiles);
  EXPECT_NE(open("daily five=classic date=2020-01-01")["table"]["cards"],
            open("daily five=classic")["table"]["cards"]);
  for (const char* wrong : {"daily date=2999-01-01", "daily date=../x", "countdown date="}) {
    EXPECT_TRUE(reply_to("game.start", {{"link", link(wrong)}}).contains("error")) << wrong;
  }
}

TEST_F(Keeping, AStoredResultIsReplayedWithItsOwnTiles) {
  const Json tiles = open("countdown daily=1 clock=0")["table"]["cards"];
  play_out(move("hint"), 0);
  for (int replay = 0; replay < 2; ++replay) {
    reload();
    open("countdown date=" + today_);
    EXPECT_EQ(ask("game.again")["phase"], "opening");
    EXPECT_EQ(ask("game.enter")["table"]["cards"], tiles);
    move("give_up");
    EXPECT_EQ(move("next")["finale"]["headline"], "That was a replay");
  }
}

TEST_F(Keeping, CountdownKeepsItsPointsBetweenHands) {
  win(open("countdown daily=0 large=1 clock=0"));
  const Json next = move("next");
  reload();
  EXPECT_EQ(open("countdown")["part"], next["part"]);
}

TEST_F(Keeping, AHalfPlayedHandGoesOnAfterALinksHand) {
  open("play");
  const Json begun = move("hint")["table"];
  win(open("play cards=1,2,3,4"));
  EXPECT_EQ(move("next")["table"], begun);
}

TEST_F(Keeping, AnOpenTabTakesUpNewRulesWithItsNextHand) {
  open("play");
  turn_to_other_tab();
  ask("settings.preset", {{"key", "young"}});
  turn_to_other_tab();
  move("give_up");
  turn_to_other_tab();
  EXPECT_EQ(open("play")["table"]["target"], 10);
  turn_to_other_tab();
  EXPECT_EQ(move("next")["table"]["target"], 10);
}

TEST_F(Keeping, ATabKeepsItsPlayerUntilTheyAreRemoved) {
  ask("players.save", {{"name", "Ann"}});
  const Json key = ask("app.hello")["player_key"];
  turn_to_other_tab();
  ask("players.save", {{"name", "Bob"}});
  turn_to_other_tab();
  reload();
  EXPECT_EQ(ask("app.hello", {{"player_key", key}})["player"]["name"], "Ann");
  open("play");

  turn_to_other_tab();
  ask("players.remove", {{"key", key}});
  turn_to_other_tab();
  ask("game.leave");
  EXPECT_EQ(ask("app.hello")["player"]["name"], "Bob");
  EXPECT_EQ(ask("players.show")["players"].size(), 1U);
  EXPECT_TRUE(facade_->household().kept().all().empty());
}

TEST_F(Keeping, TheAddressNamesTheGameOnTheTable) {
  const Json linked = open("play cards=1,2,3,4");
  win(linked);
  EXPECT_EQ(open("play cards=1,2,3,4", true)["phase"], "over");
  const Json next = move("next");
  EXPECT_TRUE(next["query"].empty());
  EXPECT_EQ(open("play", true)["table"], next["table"]);
  EXPECT_EQ(open("play cards=1,2,3,4")["table"], linked["table"]);
  EXPECT_TRUE(ask("game.choose", {{"values", link("_ pace=hard")["query"]}})["query"].empty());
}

TEST_F(Keeping, TwoTabsPlayOneGame) {
  const Json screen = open("play");
  turn_to_other_tab();
  EXPECT_EQ(open("play")["table"], screen["table"]);
  win(screen);
  turn_to_other_tab();
  EXPECT_EQ(move("give_up")["ending"]["won"], true) << "the move was for a screen out of date";
  EXPECT_EQ(progress().total.rounds, 1);

  const Json daily = open("daily five=junior");
  turn_to_other_tab();
  play_out(open("daily"), 1);
  turn_to_other_tab();
  EXPECT_EQ(win(daily)["finale"]["figure"], "1/5");
  EXPECT_EQ(progress().total.rounds, 6);
}

TEST_F(Keeping, PractisingAStrategyKeepsToTheLevelAndLeavesTheRatingAlone) {
  ask("settings.change", {{"values", link("_ pace=easy")["query"]}});
  const double rating = facade_->household().past().skill.rating();
  Json screen = open("play strategy=four_sixes");
  for (int hand = 0; hand < 12; ++hand) {
    EXPECT_EQ(rate({hand_on(screen).cards})->level, Level::easy);
    hand % 2 == 0 ? win(screen) : move("give_up");
    screen = move("next");
  }
  EXPECT_EQ(facade_->household().past().skill.rating(), rating);
  EXPECT_EQ(ask("progress.show")["weaknesses"].at(0)["record"],
            "You won 6 of the last 12 on your own.");
  ask("settings.preset", {{"key", "young"}});
  EXPECT_TRUE(ask("progress.show")["weaknesses"].empty()) << "these rules have no such hands";
}

TEST_F(Keeping, ALessonWithoutAStarIsNotCalledDone) {
  open("lesson key=pairs");
  const Json finale = play_out(ask("game.begin"), 1)["finale"];
  EXPECT_EQ(finale["headline"], "No star yet");
  EXPECT_TRUE(finale["onward"].is_null());
}

TEST_F(Keeping, TheGuidedRoundIsNotWonAlone) {
  win(open("lesson key=first"));
  EXPECT_EQ(progress().total.won_with_hints, 1);
  EXPECT_TRUE(progress().strategies.empty());
}

}  // namespace
}  // namespace make24
