#include "history/history.hpp"

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "history/export.hpp"
#include "support/sandbox.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

RoundRecord played(Ending ending, Duration time = 10s, int hints = 0) {
  return {.puzzle = {{3, 3, 8, 8}},
          .ending = ending,
          .time = time,
          .hints = hints,
          .level = Level::expert,
          .trait = Trait::fraction};
}

class Stored : public testing::Test {
 protected:
  bool store(const RoundRecord& round, int days_ago = 0, const std::string& player = "") {
    return history_.store(player, {{round}}, Sandbox::noon(days_ago));
  }
  Progress progress(const std::string& player = "") {
    return History(file_).progress(player, Sandbox::noon().date).value();
  }
  void run_sql(const char* sql) const { SQLite::Database(file_, SQLite::OPEN_READWRITE).exec(sql); }

  Sandbox sandbox_;
  std::filesystem::path file_ = sandbox_.path("history.db");
  History history_{file_};
};

TEST_F(Stored, ARoundComesBackWhole) {
  const RoundRecord round{
      .mode = Mode::find_all,
      .origin = Origin::review,
      .puzzle = {{0, 1'000'000, 10}, {100, true, Operators::no_division, Faces::ten}},
      .ending = Ending::gave_up,
      .time = 1234ms,
      .wrong_tries = 2,
      .hints = 3,
      .answer = "'); DROP TABLE rounds; --"};
  ASSERT_TRUE(store(round));
  const StoredRound read = History(file_).rounds("")->at(0);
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
  history_.store("甲",
                 {.matches = {{Mode::sprint, {}, date, 7},
                              {Mode::sprint, {}, date, 5},
                              {Mode::sprint, {.cards = 3}, date, 20},
                              {Mode::daily, {}, date, 3},
                              {Mode::daily, {}, date, 5}}},
                 Sandbox::noon());
  EXPECT_EQ(history_.best_sprint("甲", {}), 7);
  EXPECT_EQ(history_.best_sprint("乙", {}), std::nullopt);
  EXPECT_EQ(history_.daily_score("甲", date), 3);
  EXPECT_EQ(history_.daily_score("甲", Sandbox::noon(1).date), std::nullopt);
}

TEST_F(Stored, DeletingAPlayerTakesOnlyTheirRounds) {
  store(played(Ending::won), 0, "甲");
  store(played(Ending::won), 0, "乙");
  history_.rename_player("甲", "丙");
  history_.remove_player("乙");
  history_.add_player("乙");
  EXPECT_EQ(history_.players(), (std::vector<std::string>{"丙", "乙"}));
  EXPECT_EQ(progress("丙").total.rounds, 1);
  EXPECT_EQ(progress("乙").total.rounds, 0);
}

TEST_F(Stored, AnExportHoldsNoFormula) {
  store(played(Ending::won), 0, "=1+1");
  EXPECT_TRUE(to_csv("=1+1", *history_.rounds("=1+1")).contains("'=1+1"));
}

TEST_F(Stored, ReadingCreatesNothing) {
  EXPECT_EQ(progress().total.rounds, 0);
  EXPECT_FALSE(exists(file_));
}

TEST_F(Stored, WritersWaitForEachOtherEvenOnFirstUse) {
  std::vector<std::jthread> games;
  games.reserve(4);
  while (games.size() < 4) {
    games.emplace_back([this] {
      History own(file_);
      for (int round = 0; round < 5; ++round)
        own.store("", {{played(Ending::won)}}, Sandbox::noon());
      EXPECT_TRUE(own.take_warnings().empty());
    });
  }
  games.clear();
  EXPECT_EQ(progress().total.rounds, 20);
}

TEST_F(Stored, WhatAFullDiskRefusedIsSavedLater) {
  store(played(Ending::won));
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  // Each limit makes a later write of the transaction the one that fails.
  int rounds = 1;
  for (rlim_t bytes = 0; bytes < file_size(file_); bytes += 2048, ++rounds) {
    const rlimit full{bytes, limit.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    const bool saved = store(played(Ending::won));
    setrlimit(RLIMIT_FSIZE, &limit);
    EXPECT_FALSE(saved && bytes == 0);
    EXPECT_EQ(progress().total.rounds, rounds + (saved ? 1 : 0));
    EXPECT_TRUE(history_.store("", {}, Sandbox::noon()));
  }
  EXPECT_EQ(progress().total.rounds, rounds);
  EXPECT_FALSE(history_.take_warnings().empty());
}

TEST_F(Stored, EveryKindOfDamageIsKeptAside) {
  const std::vector<std::function<void()>> damages{
      [&] { sandbox_.write("history.db", "not a database, but long enough to look like one"); },
      [&] { resize_file(file_, 5000); },
      [&] {
        sandbox_.write("history.db", sandbox_.read("history.db").replace(20480, 99, 99, 'x'));
      },
      [&] { run_sql("DROP TABLE rounds"); }, [&] { run_sql("PRAGMA application_id = 1"); }};
  store(played(Ending::won));
  for (int number = 1; const auto& damage : damages) {
    SCOPED_TRACE(number);
    damage();
    const std::string damaged = sandbox_.read("history.db");
    History later(file_);
    EXPECT_TRUE(later.store("", {{played(Ending::won)}}, Sandbox::noon()));
    EXPECT_EQ(later.take_warnings().size(), 1U);
    EXPECT_TRUE(sandbox_.read(fmt::format("history.damaged-{}.db", number++)) == damaged);
    EXPECT_EQ(progress().total.rounds, 1);
  }
}

TEST_F(Stored, AHistoryFromANewerReleaseIsLeftUntouched) {
  store(played(Ending::won));
  run_sql("PRAGMA user_version = 1000; DROP TABLE rounds");
  const std::string newer = sandbox_.read("history.db");
  EXPECT_FALSE(store(played(Ending::won)));
  EXPECT_FALSE(history_.progress("", Sandbox::noon().date));
  EXPECT_FALSE(history_.remove_player(""));
  EXPECT_TRUE(sandbox_.read("history.db") == newer);
  EXPECT_TRUE(history_.take_warnings().at(0).english.contains("newer"));
}

}  // namespace
}  // namespace make24
