#include "play/household/history/history.hpp"

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "play/game/lessons/lesson.hpp"
#include "play/household/history/history_csv.hpp"
#include "support/records.hpp"
#include "support/sandbox.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Keys = std::vector<std::string_view>;
constexpr Store::Part history_part = Store::Part::history;

class Stored : public testing::Test {
 protected:
  bool store(const RoundRecord& round, int days_ago = 0, const std::string& player = "") {
    return history_.store({player}, {{round}}, Sandbox::noon(days_ago));
  }
  void store(const MatchRecord& match) {
    history_.store({""}, {.matches = {match}}, Sandbox::noon());
  }
  Progress progress(const std::string& player = "") {
    return history_.progress(player, Sandbox::noon().date).value();
  }
  Keys badges() {
    Keys keys;
    for (const Badge* badge : history_.badges("")) keys.push_back(badge->key);
    return keys;
  }

  std::shared_ptr<MemoryStore> store_ = std::make_shared<MemoryStore>();
  History history_{store_};
};

TEST_F(Stored, ARoundComesBackWhole) {
  const RoundRecord round{
      .mode = Mode::find_all,
      .origin = Origin::review,
      .puzzle = {{0, 1'000'000, 10}, {100, true, Operators::no_division, Faces::ten, true, true}},
      .ending = Ending::gave_up,
      .time = 1234ms,
      .wrong_tries = 2,
      .hints = 3,
      .answer = "'); DROP TABLE rounds; --",
      .difficulty = 12.345678901234,
      .strategy = "sums",
      .distance = 0,
      .key = "键"};
  ASSERT_TRUE(store(round));
  const StoredRound read = History(store_).rounds("")->at(0);
  EXPECT_EQ(read.round, round);
  EXPECT_EQ(read.when.instant, Sandbox::noon().instant);
  EXPECT_EQ(read.when.date, Sandbox::noon().date);
}

TEST_F(Stored, TotalsStreaksAndWeeksFollowFromTheRounds) {
  store(played(Ending::won, 30s), 400);
  store(played(Ending::won, 2s, 1), 3);
  store(played(Ending::won, 20s), 3);
  store(played(Ending::gave_up), 2);
  store(played(Ending::left), 1);
  store(played(Ending::won, 8s));

  const Progress all = progress();
  EXPECT_EQ(all.total.rounds, 6);
  EXPECT_EQ(all.total.won, 4);
  EXPECT_EQ(all.total.gave_up, 1);
  EXPECT_EQ(all.total.mean_time(), 15s);
  EXPECT_EQ(all.total.best_time, 8s);
  EXPECT_EQ(all.streak, 1);
  EXPECT_EQ(all.best_streak, 3);
  EXPECT_EQ(all.weeks.back().tally.rounds, 3) << "Sunday belongs to the week before";
  EXPECT_EQ(all.weeks.at(Progress::weeks_shown - 2).tally.rounds, 2);
  EXPECT_EQ(all.levels.back().rounds, 6);
  EXPECT_EQ(all.most_missed().at(0).second.missed(), 3);
  EXPECT_EQ(history_.past("", {}).streak, 1);
  EXPECT_EQ(history_.past("", {}).rounds.front().time, 30s);
}

TEST_F(Stored, BestsBelongToAPlayerAndToHouseRules) {
  const auto date = Sandbox::noon().date;
  history_.store({"甲"},
                 {.matches = {{Mode::sprint, {}, date, 7},
                              {Mode::sprint, {}, date, 5},
                              {Mode::sprint, {.cards = 3}, date, 20},
                              {Mode::sprint, {.rules = {.no_negatives = true}}, date, 30},
                              {Mode::daily, {}, date, 1, {}, "junior"},
                              {Mode::daily, {}, date, 3},
                              {Mode::daily, {}, date, 5}}},
                 Sandbox::noon());
  EXPECT_EQ(history_.best_score("甲", Mode::sprint, {}), 7);
  EXPECT_EQ(history_.best_score("乙", Mode::sprint, {}), std::nullopt);
  EXPECT_EQ(history_.first_match("甲", Mode::daily, date)->score, 3);
  EXPECT_EQ(history_.first_match("甲", Mode::daily, date, "junior")->score, 1);
  EXPECT_FALSE(history_.first_match("甲", Mode::daily, Sandbox::noon(1).date));
}

TEST_F(Stored, DeletingAPlayerTakesOnlyTheirRounds) {
  store(played(Ending::won), 0, "甲");
  store(played(Ending::won), 0, "乙");
  history_.rename_player("甲", "丙");
  history_.remove_player("乙");
  history_.add_player({"乙"});
  ASSERT_EQ(history_.players().size(), 2U);
  EXPECT_EQ(history_.players().front().name, "丙");
  EXPECT_EQ(progress("丙").total.rounds, 1);
  EXPECT_EQ(progress("乙").total.rounds, 0);
}

TEST_F(Stored, AnExportHoldsNoFormula) {
  store(played(Ending::won), 0, "=1+1");
  EXPECT_TRUE(to_csv("=1+1", *history_.rounds("=1+1")).contains("'=1+1"));
}

TEST_F(Stored, TheCsvHasEveryFactUnderItsTitle) {
  store(played(Ending::won));
  EXPECT_EQ(
      to_csv("A", *history_.rounds("")),
      "\uFEFFplayer,date,finished_at,finished_utc,mode,origin,cards,target,whole_steps,operators,"
      "faces,spare_cards,no_negatives,red_negative,ending,seconds,wrong_tries,hints,answer,level,"
      "trait,"
      "difficulty,strategy,hand_strategy,distance\r\n"
      "A,2026-03-18,1773835200,2026-03-18 12:00:00,practice,dealt,3 3 8 8,24,false,'+-*/,'11-13,"
      "false,false,false,won,20,0,0,,expert,fraction,97.5,fraction,fraction,\r\n");
}

TEST_F(Stored, AKeyIsStoredOnceAndRoundsWithoutOneAreAllKept) {
  RoundRecord keyed = played(Ending::won);
  keyed.key = "a";
  const MatchRecord match{.mode = Mode::countdown, .score = 7, .key = "a"};
  for (int time = 0; time < 2; ++time) {
    EXPECT_TRUE(history_.store({""}, {{keyed, played(Ending::left)}, {match}}, Sandbox::noon()));
  }
  EXPECT_EQ(progress().total.won, 1);
  EXPECT_EQ(progress().total.rounds, 3);
  EXPECT_EQ(progress().countdown.points, 7);
}

TEST_F(Stored, ThePastIsTheLatest200Rounds) {
  Records records;
  for (int second = 1; second <= 250; ++second) {
    records.rounds.push_back(played(Ending::won, std::chrono::seconds(second)));
  }
  history_.store({""}, records, Sandbox::noon());
  const Past past = history_.past("", {});
  ASSERT_EQ(past.rounds.size(), 200U);
  EXPECT_EQ(past.rounds.front().time, 51s);
  EXPECT_EQ(past.rounds.back().time, 250s);
  EXPECT_EQ(past.streak, 250);
}

TEST_F(Stored, TheRatingOutlastsOtherGamesAndBelongsToItsKindOfHand) {
  history_.store({""}, {std::vector(30, played(Ending::won))}, Sandbox::noon());
  const double rating = history_.past("", {}).skill.rating();
  EXPECT_GT(rating, 75);
  RoundRecord sprinted = played(Ending::gave_up);
  sprinted.mode = Mode::sprint;
  history_.store({""}, {std::vector(250, sprinted)}, Sandbox::noon());
  EXPECT_EQ(history_.past("", {}).skill.rating(), rating);
  EXPECT_EQ(history_.past("", presets[1].house).skill.rating(), rating);
  EXPECT_EQ(history_.past("", presets[0].house).skill.rating(), Skill(Level::easy).rating());
}

TEST_F(Stored, RoundsThatHaveOnlyALevelCountTowardsTheRating) {
  RoundRecord of_format_1 = played(Ending::won);
  of_format_1.difficulty.reset();
  history_.store({""}, {std::vector(30, of_format_1)}, Sandbox::noon());
  EXPECT_EQ(history_.past("", {}).skill.level(), Level::expert);
}

TEST_F(Stored, ALessonKeepsItsBestStarsAndTheFirstRoundIsNotOnThePath) {
  const std::string first(lessons()[0].key);
  const std::string second(lessons()[1].key);
  for (const auto& [lesson, stars] :
       {std::pair{first, 3}, {first, 1}, {second, 2}, {std::string(first_round().key), 3}}) {
    store(MatchRecord{.mode = Mode::lesson, .score = stars, .variant = lesson});
  }
  EXPECT_EQ(history_.stars("").at(first), 3);
  EXPECT_EQ(history_.stars("").at(second), 2);
  EXPECT_EQ(progress().stars(), 5);
}

TEST_F(Stored, ARunOfDaysLastsUntilADayIsOver) {
  for (const int days_ago : {9, 8, 7, 6, 3, 2, 2}) store(played(Ending::gave_up), days_ago);
  const auto run_on = [&](int days_ago) {
    return history_.run_of_days("", Sandbox::noon(days_ago).date);
  };
  EXPECT_EQ(run_on(2), 2);
  EXPECT_EQ(run_on(1), 2);
  EXPECT_EQ(run_on(0), 0);
  EXPECT_EQ(progress().best_run_of_days(), 4);
}

TEST_F(Stored, BadgesAreForRealFeats) {
  RoundRecord own_hand = played(Ending::won, 1s);
  own_hand.origin = Origin::set;
  store(own_hand);
  store(played(Ending::won, 1s, 1));
  store(played(Ending::gave_up, 1s));
  store(MatchRecord{.mode = Mode::daily, .score = 4});
  EXPECT_EQ(badges(), Keys{});

  store(played(Ending::won));
  EXPECT_EQ(badges(), Keys{"fraction"});
  store(MatchRecord{.mode = Mode::daily, .score = 5, .variant = "junior"});
  for (int days_ago = 9; days_ago > 0; --days_ago) store(played(Ending::won), days_ago);
  store(played(Ending::gave_up));
  EXPECT_EQ(badges(), (Keys{"ten_wins", "streak", "daily", "week", "fraction", "expert"}));
}

TEST_F(Stored, EveryBadgeCanBeEarned) {
  for (int day = 0; day < 10; ++day) store(played(Ending::won, 5s), day);
  store(RoundRecord{.ending = Ending::won, .answer = "none"});
  store(RoundRecord{.mode = Mode::find_all, .ending = Ending::won});
  store(RoundRecord{.mode = Mode::countdown, .ending = Ending::won, .distance = 0});
  store(MatchRecord{.mode = Mode::daily, .score = 5});
  store(MatchRecord{.mode = Mode::sprint, .score = 8});
  for (const Lesson& lesson : lessons()) {
    store(MatchRecord{.mode = Mode::lesson, .score = 2, .variant = std::string(lesson.key)});
  }
  EXPECT_EQ(badges().size(), all_badges().size());
}

TEST_F(Stored, AWeaknessIsForgottenOnceItIsOvercome) {
  store(played(Ending::gave_up));
  EXPECT_TRUE(progress().weak_strategies().empty());
  for (int miss = 0; miss < 30; ++miss) store(played(Ending::won, 9s, 1));
  EXPECT_EQ(progress().weak_strategies().at(0).first, "fraction");
  for (int win = 0; win < 9; ++win) store(played(Ending::won));
  EXPECT_TRUE(progress().weak_strategies().empty());
}

TEST_F(Stored, WhatWasCountedFollowsAnotherGamesChanges) {
  store(played(Ending::won));
  const std::string one_round(store_->bytes(history_part));
  EXPECT_EQ(progress().total.rounds, 1);
  History other(store_);
  other.store({""}, {{played(Ending::won)}}, Sandbox::noon());
  EXPECT_EQ(progress().total.rounds, 2);
  EXPECT_EQ(progress("乙").total.rounds, 0);
  EXPECT_EQ(progress().total.rounds, 2);

  // As many rounds, with the same ids, but not the same ones.
  store_->load(history_part, one_round);
  other.store({""}, {{played(Ending::gave_up)}}, Sandbox::noon());
  EXPECT_EQ(progress().total.won, 1);
  other.remove_player("");
  EXPECT_EQ(progress().total.rounds, 0);
  store_->load(history_part, one_round);
  EXPECT_EQ(progress().total.rounds, 1);
  store_->load(history_part, {});
  EXPECT_EQ(progress().total.rounds, 0);
}

TEST_F(Stored, AMemoryStoreTellsOfChangesAndOnlyOfThem) {
  progress();
  EXPECT_FALSE(store_->take_change(history_part));
  EXPECT_EQ(store_->bytes(history_part), "");
  store(played(Ending::won));
  EXPECT_TRUE(store_->take_change(history_part));
  progress();
  history_.past("", {});
  EXPECT_FALSE(store_->take_change(history_part));
}

TEST_F(Stored, ADamagedImageIsHandedToTheHost) {
  store(played(Ending::won));
  const std::string sound(store_->bytes(history_part));
  for (const std::string& damaged : {std::string("no database"), sound.substr(0, 5000)}) {
    store_->load(history_part, damaged);
    EXPECT_TRUE(store(played(Ending::won)));
    const auto kept = store_->take_damaged();
    ASSERT_EQ(kept.size(), 1U);
    EXPECT_TRUE(kept[0].bytes == damaged);
    EXPECT_TRUE(history_.take_warnings().at(0).english().contains(kept[0].name));
    EXPECT_EQ(progress().total.rounds, 1);
  }
}

}  // namespace
}  // namespace make24
