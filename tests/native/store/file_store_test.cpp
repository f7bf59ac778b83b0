#include "native/store/file_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "play/household/household.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

using std::filesystem::perms;

class OnDisk : public testing::Test {
 protected:
  std::shared_ptr<Store> file_store() const {
    return std::make_shared<FileStore>(sandbox_.path(), sandbox_.path());
  }
  Household household() const { return Household(environment_in(sandbox_, file_store())); }
  bool store(const RoundRecord& round) { return history_.store({""}, {{round}}, Sandbox::noon()); }
  Progress progress(const std::string& player = "") const {
    return History(file_store()).progress(player, Sandbox::noon().date).value();
  }
  void run_sql(const char* sql) const { SQLite::Database(file_, SQLite::OPEN_READWRITE).exec(sql); }

  Sandbox sandbox_;
  std::filesystem::path file_ = sandbox_.path("history.db");
  History history_{file_store()};
};

TEST_F(OnDisk, ReadingCreatesNothing) {
  EXPECT_EQ(progress().total.rounds, 0);
  EXPECT_FALSE(exists(file_));
}

TEST_F(OnDisk, WritersWaitForEachOtherEvenOnFirstUse) {
  std::vector<std::jthread> games;
  games.reserve(4);
  while (games.size() < 4) {
    games.emplace_back([this] {
      History own(file_store());
      for (int round = 0; round < 5; ++round) {
        own.store({""}, {{played(Ending::won)}}, Sandbox::noon());
      }
      EXPECT_TRUE(own.take_warnings().empty());
    });
  }
  games.clear();
  EXPECT_EQ(progress().total.rounds, 20);
}

TEST_F(OnDisk, WhatAFullDiskRefusedIsSavedLater) {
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
    EXPECT_TRUE(history_.store({""}, {}, Sandbox::noon()));
  }
  EXPECT_EQ(progress().total.rounds, rounds);
  EXPECT_FALSE(history_.take_warnings().empty());
}

TEST_F(OnDisk, EveryKindOfDamageIsKeptAside) {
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
    History later(file_store());
    EXPECT_TRUE(later.store({""}, {{played(Ending::won)}}, Sandbox::noon()));
    EXPECT_EQ(later.take_warnings().size(), 1U);
    EXPECT_TRUE(sandbox_.read(fmt::format("history.damaged-{}.db", number++)) == damaged);
    EXPECT_EQ(progress().total.rounds, 1);
  }
}

TEST_F(OnDisk, AHistoryFromANewerReleaseIsLeftUntouched) {
  store(played(Ending::won));
  run_sql("PRAGMA user_version = 1000; DROP TABLE rounds");
  const std::string newer = sandbox_.read("history.db");
  EXPECT_FALSE(store(played(Ending::won)));
  EXPECT_FALSE(history_.progress("", Sandbox::noon().date));
  EXPECT_FALSE(history_.remove_player(""));
  EXPECT_TRUE(sandbox_.read("history.db") == newer);
  EXPECT_TRUE(history_.take_warnings().at(0).english().contains("newer"));
}

// `sqlite3 .dump` leaves out both marks.
TEST_F(OnDisk, ARestoredDumpOfAnyFormatOpensWhole) {
  constexpr auto unmark = "PRAGMA application_id = 0; PRAGMA user_version = 0";
  sandbox_.write("history.db", frozen("v1", "history.db"));
  run_sql(unmark);
  EXPECT_EQ(progress().total.rounds, 2);
  run_sql(unmark);
  EXPECT_EQ(progress().total.rounds, 2);
  EXPECT_TRUE(store(played(Ending::won)));
  EXPECT_EQ(progress().total.rounds, 3);
  EXPECT_EQ(SQLite::Database(file_).getHeaderInfo().applicationId, 0x4D4B3234U);

  run_sql(unmark);
  run_sql("ALTER TABLE rounds ADD from_the_future");
  EXPECT_FALSE(store(played(Ending::won)));
  EXPECT_TRUE(history_.take_warnings().at(0).english().contains("newer"));
  EXPECT_FALSE(exists(sandbox_.path("history.damaged-1.db")));
}

TEST_F(OnDisk, AnotherProgramsDatabaseIsNotTakenForADump) {
  SQLite::Database(file_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("CREATE TABLE players (id, name); CREATE TABLE rounds (beer)");
  EXPECT_TRUE(store(played(Ending::won)));
  EXPECT_TRUE(exists(sandbox_.path("history.damaged-1.db")));
}

TEST_F(OnDisk, NewFoldersAreForTheirOwnerAlone) {
  const auto data = sandbox_.path("share/make24");
  const auto config = sandbox_.path("config/make24");
  Household home(environment_in(sandbox_, std::make_shared<FileStore>(data, config)));
  home.players();
  EXPECT_TRUE(is_empty(sandbox_.path()));
  home.add_player("甲");
  for (const auto& folder : {data, data.parent_path(), config, config.parent_path()}) {
    EXPECT_EQ(status(folder).permissions() & perms::all, perms::owner_all) << folder;
  }
}

TEST_F(OnDisk, DamagedSettingsAreKeptAsideAndTheDefaultsTakeOver) {
  for (int number = 1;
       const std::string& damaged :
       {std::string(), std::string("\xFF\xFE"), std::string("[]"), std::string(R"({"cards": 99})"),
        std::string(R"({"theme": 3})"), std::string(R"({"target": -1000})"),
        std::string(R"({"pace": "fast"})"), std::string(R"({"players": {"A": {"face": 1}}})"),
        std::string(R"({"players": []})"), std::string(100'000, '[')}) {
    sandbox_.write("settings.json", damaged);
    Household home = household();
    EXPECT_EQ(home.settings(), Settings{});
    EXPECT_EQ(home.choices(), Choices{});
    home.change(Settings{.less_motion = true});
    EXPECT_EQ(home.take_warnings().size(), 1U);
    EXPECT_TRUE(sandbox_.read(fmt::format("settings.damaged-{}.json", number++)) == damaged);
    EXPECT_TRUE(household().settings().less_motion);
  }
}

TEST_F(OnDisk, SettingsThatCannotBeReadAreLeftAlone) {
  create_directory(sandbox_.path("settings.json"));
  Household home = household();
  home.change(Settings{.sound = false});
  EXPECT_FALSE(home.settings().sound);
  EXPECT_EQ(home.take_warnings().size(), 1U);
  EXPECT_TRUE(is_directory(sandbox_.path("settings.json")));
}

TEST_F(OnDisk, GamesThatChangeSettingsAtOnceLoseNoChange) {
  std::vector<std::jthread> games;
  for (const char* name : {"A", "B", "C", "D"}) {
    games.emplace_back([this, name] { household().change(name, Choices{.pace = Pace::hard}); });
  }
  games.clear();
  for (const char* name : {"A", "B", "C", "D"}) {
    EXPECT_EQ(household().choices_of(name).pace, Pace::hard) << name;
  }
}

}  // namespace
}  // namespace make24
