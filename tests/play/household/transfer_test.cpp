#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "engine/puzzle/random.hpp"
#include "play/household/household_transfer.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Players = std::vector<std::string>;

class Devices : public testing::Test {
 protected:
  Household device(std::shared_ptr<Store> store = std::make_shared<MemoryStore>()) const {
    return Household(environment_in(sandbox_, std::move(store)));
  }

  Sandbox sandbox_;
  Household desktop_ = device();
  Household phone_ = device();
};

/// Unless told otherwise, the players without a name are one child.
Imported carry(Household& from, Household& to, const ImportAnswers& answers = {{"", ""}}) {
  return import_file(to, export_all(from).value(), answers).value();
}

std::string edited(std::string_view image, const char* sql) {
  MemoryStore store;
  store.load(Store::Part::history, image);
  store.open_history(Store::Access::write)->exec(sql);
  return std::string(store.bytes(Store::Part::history));
}

std::vector<Duration> times_of(Household& home, const std::string& player) {
  std::vector<Duration> times;
  const auto rounds = home.history().rounds(player).value();
  times.reserve(rounds.size());
  for (const StoredRound& stored : rounds) times.push_back(stored.round.time);
  return times;
}

TEST_F(Devices, ANewDeviceGetsEverythingAndOpensOnTheSamePlayer) {
  desktop_.add_player("甲", Portrait::owl);
  desktop_.choose(presets[1].house);
  desktop_.change(Settings{.player = "甲", .theme = Theme::dark, .sound = false});
  desktop_.store(
      {{played(Ending::won), played(Ending::won)}, {{.mode = Mode::sprint, .score = 4}}});
  phone_.change(Settings{.theme = Theme::light});

  EXPECT_EQ(carry(desktop_, phone_).new_rounds, 2);
  EXPECT_EQ(phone_.settings(), (Settings{.player = "甲", .theme = Theme::light, .sound = false}));
  EXPECT_EQ(phone_.choices(), desktop_.choices());
  EXPECT_EQ(phone_.history().rounds("甲"), desktop_.history().rounds("甲"));
  EXPECT_EQ(phone_.history().best_score("甲", Mode::sprint, {}), 4);
  EXPECT_EQ(carry(desktop_, phone_).known_rounds, 2);
  EXPECT_EQ(carry(phone_, desktop_).new_rounds, 0);
}

TEST_F(Devices, WhoeverHasPlayedHereKeepsTheirChoices) {
  desktop_.choose(presets[0].house);
  desktop_.store({{played(Ending::won)}});
  phone_.choose(presets[1].house);
  phone_.store({{played(Ending::won)}});
  EXPECT_EQ(carry(desktop_, phone_).with_own_rules, Players{""});
  EXPECT_EQ(phone_.choices().house, presets[1].house);
}

TEST_F(Devices, TwoWhoHaveBothPlayedAreNeverOneForTheirNames) {
  for (const auto& [there, here, apart] : {std::array<std::string, 3>{"", "", "Player 2"},
                                           {"mia", "Mia", "mia 2"},
                                           {"", "Mia", ""},
                                           {"Mia", "", "Mia"}}) {
    Household first = device();
    Household second = device();
    first.rename_player("", there);
    second.rename_player("", here);
    first.store({{played(Ending::won, 1s)}});
    second.store({{played(Ending::won, 2s)}});

    const auto question = carry(first, second, {}).question;
    ASSERT_TRUE(question) << there << '/' << here;
    EXPECT_EQ(question->candidates, Players{here});
    EXPECT_EQ(second.players(), Players{here}) << "nothing is imported before the answer";

    EXPECT_EQ(carry(first, second, {{there, std::nullopt}}).new_rounds, 1);
    first.store({{played(Ending::won, 3s)}});
    EXPECT_FALSE(carry(first, second, {}).question) << "the key says who it is from now on";
    EXPECT_EQ(times_of(second, here), std::vector<Duration>{2s});
    EXPECT_EQ(times_of(second, apart), (std::vector<Duration>{1s, 3s}));
  }
}

TEST_F(Devices, ANewDeviceIsLeftWithNoEmptyPlayer) {
  desktop_.add_player("Ann");
  desktop_.store({{played(Ending::won)}});
  phone_.enrol();
  phone_.choose(presets[0].house);
  carry(desktop_, phone_, {});
  EXPECT_EQ(phone_.players(), Players{"Ann"});
}

TEST_F(Devices, KeptWorkTravelsAndReplacesNone) {
  desktop_.store({{played(Ending::won)}});
  desktop_.kept().put(saved_games_of(desktop_.enrol()) + "daily", "half-way");
  desktop_.kept().put("sheet.1", "printed");
  desktop_.kept().put("worksheet", "theirs");
  phone_.enrol();
  phone_.kept().put("worksheet", "ours");
  const Imported imported = carry(desktop_, phone_, {});
  EXPECT_EQ(imported.new_texts, 2);
  EXPECT_EQ(imported.refused_texts, 1);
  EXPECT_EQ(phone_.kept().all(), (KeptTexts{{saved_games_of(phone_.enrol()) + "daily", "half-way"},
                                            {"sheet.1", "printed"},
                                            {"worksheet", "ours"}}));
  phone_.remove_player("");
  EXPECT_TRUE(phone_.kept().all(saved_games).empty());
}

TEST_F(Devices, RoundsFallIntoTheOrderOfPlay) {
  const auto play = [](Household& home, int days_ago, Ending ending) {
    home.history().store({""}, {{played(ending, Duration(days_ago))}}, Sandbox::noon(days_ago));
  };
  for (const int days_ago : {9, 5, 1}) play(desktop_, days_ago, Ending::won);
  for (const int days_ago : {7, 3}) play(phone_, days_ago, Ending::gave_up);
  EXPECT_EQ(desktop_.history().progress("", desktop_.today())->streak, 3);
  carry(phone_, desktop_);
  EXPECT_EQ(times_of(desktop_, ""), (std::vector<Duration>{9ms, 7ms, 5ms, 3ms, 1ms}));
  EXPECT_EQ(desktop_.history().progress("", desktop_.today())->total.rounds, 5);
  EXPECT_EQ(desktop_.history().progress("", desktop_.today())->streak, 1);
}

TEST_F(Devices, APlayerIsKnownByTheirRoundsAfterARenaming) {
  desktop_.add_player("Ann");
  desktop_.store({{played(Ending::won)}});
  carry(desktop_, phone_);
  phone_.rename_player("Ann", "Annie");
  desktop_.store({{played(Ending::won)}});
  carry(desktop_, phone_);
  EXPECT_EQ(phone_.players(), Players{"Annie"});
  EXPECT_EQ(times_of(phone_, "Annie").size(), 2U);
}

TEST_F(Devices, NoRoundIsLostOrDoubledHoweverFilesTravel) {
  Random random(24);
  Household tablet = device();
  const std::array homes{&desktop_, &phone_, &tablet};
  std::multiset<Duration> all;
  for (int step = 0; step < 90; ++step) {
    Household& home = *homes.at(random.below(3));
    if (random.chance(0.25)) {
      carry(*homes.at(random.below(3)), home);
    } else {
      const Duration time = *all.insert(Duration(random.below(3)));
      home.history().store({""}, {{played(Ending::won, time)}},
                           Sandbox::noon(static_cast<int>(random.below(3))));
    }
    EXPECT_EQ(home.history().progress("", home.today())->total.rounds,
              std::ssize(times_of(home, "")));
  }
  carry(tablet, phone_);
  carry(phone_, desktop_);
  const auto times = times_of(desktop_, "");
  EXPECT_EQ(std::multiset(times.begin(), times.end()), all);
}

TEST_F(Devices, EqualRoundsOfFormat1StayTwoWhereverTheyAreMigrated) {
  const std::string twins = edited(frozen("v1", "history.db"), R"(
      CREATE TEMP TABLE twin AS SELECT * FROM rounds WHERE id = 1;
      UPDATE twin SET id = 6;
      INSERT INTO rounds SELECT * FROM twin)");
  const auto store = std::make_shared<MemoryStore>();
  store->load(Store::Part::history,
              edited(twins,
                     "UPDATE players SET name = 'Ann' WHERE id = 1; DELETE FROM rounds WHERE "
                     "player = 2; DELETE FROM matches"));
  Household migrated = device(store);

  EXPECT_EQ(import_file(phone_, twins)->new_rounds, 6);
  EXPECT_EQ(import_file(phone_, twins)->new_rounds, 0);
  EXPECT_EQ(carry(migrated, phone_).new_rounds, 0);
  EXPECT_EQ(carry(phone_, migrated).new_rounds, 2);
  EXPECT_EQ(times_of(migrated, "Ann").size(), 3U);
}

TEST_F(Devices, AHistoryWithAWriteAheadLogOrWithoutItsMarksImports) {
  std::string logged = frozen("v1", "history.db");
  logged[18] = logged[19] = 2;
  EXPECT_EQ(import_file(phone_, logged)->new_rounds, 5);
  const std::string dump = edited(logged, "PRAGMA application_id = 0; PRAGMA user_version = 0");
  EXPECT_EQ(import_file(phone_, dump)->known_rounds, 5);
}

TEST_F(Devices, ABadFileIsRefusedWithItsReasonAndChangesNothing) {
  const std::string sound = frozen("v1", "history.db");
  const std::vector<std::pair<std::string, const char*>> files{
      {"", "not a make24 history"},
      {"{}", "not a make24 history"},
      {R"({"version": 1, "name": "x"})", "not a make24 history"},
      {R"({"version": 2, "theme": "dark", "name": "x"})", "not a make24 history"},
      {"\uFEFFplayer,date\r\n", "CSV"},
      {sound.substr(0, sound.size() / 2), "damaged"},
      {edited("", "CREATE TABLE recipes (name)"), "not a make24 history"},
      {edited(sound, "PRAGMA user_version = 1000"), "newer"},
      {edited(sound, "UPDATE players SET name = char(27) WHERE id = 3"), "damaged"},
      {edited(sound, "DROP TABLE players; CREATE VIEW players AS SELECT 1 id, 'A' name"),
       "damaged"},
      {edited(sound,
              "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1000) INSERT INTO "
              "players (name) SELECT i FROM n"),
       "1000 players"}};
  const auto store = std::make_shared<MemoryStore>();
  for (const auto& [bytes, reason] : files) {
    Household home = device(store);
    const auto imported = import_file(home, bytes);
    ASSERT_FALSE(imported) << reason;
    EXPECT_TRUE(imported.error().english().contains(reason)) << imported.error().english();
  }
  EXPECT_EQ(store->bytes(Store::Part::history), "");
  EXPECT_EQ(store->bytes(Store::Part::settings), "");
}

}  // namespace
}  // namespace make24
