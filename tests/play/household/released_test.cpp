#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "play/household/household_transfer.hpp"
#include "support/environment.hpp"
#include "support/records.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Players = std::vector<std::string>;

/// Checks a release's files as they open in place, after a change and a restart, after an export to
/// another device, and after an import of the bare files.
void check_release(std::string_view release, const std::function<void(Household&)>& check) {
  const Sandbox sandbox;
  const auto store = frozen_store(release);
  Household in_place(environment_in(sandbox, store));
  check(in_place);

  in_place.switch_to(in_place.player());
  Household restarted(environment_in(sandbox, store));
  check(restarted);

  Household exported(environment_in(sandbox));
  ASSERT_TRUE(import_file(exported, export_all(in_place).value()));
  check(exported);

  Household bare(environment_in(sandbox));
  ASSERT_TRUE(import_file(bare, frozen(release, "history.db")));
  ASSERT_TRUE(import_file(bare, frozen(release, "settings.json")));
  check(bare);

  for (Household* home : {&in_place, &restarted, &exported, &bare}) {
    EXPECT_TRUE(home->take_warnings().empty());
    for (const std::string& name : in_place.players()) {
      EXPECT_EQ(home->history().rounds(name), in_place.history().rounds(name));
    }
  }
}

// The rounds are checked column by column in tests/cli/test_compatibility.py.
TEST(Released, Format1OpensWhole) {
  check_release("v1", [](Household& home) {
    const HouseRules house{5, 10, true, {36, true, Operators::no_division, Faces::ten}};
    EXPECT_EQ(home.settings(), (Settings{"甲", Language::chinese, Theme::light, true, true}));
    EXPECT_EQ(home.players(), (Players{"", "甲", "乙"}));
    for (const std::string& name : home.players()) {
      const Choices own = home.choices_of(name);
      EXPECT_EQ(own, (Choices{house, Pace::hard, Input::merge, Level::easy, own.face, true}));
    }
    EXPECT_EQ(home.history().best_score("甲", Mode::sprint, house), 7);
    EXPECT_EQ(home.history().first_match("甲", Mode::daily, 2026y / 12 / 24)->score, 4);
    EXPECT_EQ(home.history().rounds("甲")->at(0).round.key, "3/1798206329/12750/3 3 8 8");
  });
}

TEST(Released, Format2OpensWhole) {
  check_release("v2", [](Household& home) {
    const HouseRules school{.highest = 10, .rules = {.whole_steps = true, .no_negatives = true}};
    const HouseRules own{5, 9, true, {36, true, Operators::no_division, Faces::ten, true, true}};
    EXPECT_EQ(home.settings(), (Settings{"乙", Language::chinese, Theme::light, true, false}));
    EXPECT_EQ(home.players(), (Players{"Ann", "乙"}));
    EXPECT_EQ(home.choices(),
              (Choices{own, Pace::hard, Input::keypad, Level::hard, Portrait::koala, true}));
    EXPECT_EQ(home.choices_of("Ann"),
              (Choices{school, Pace::adaptive, Input::merge, Level::medium, Portrait::owl, true}));

    History& history = home.history();
    const auto date = 2026y / 12 / 24;
    EXPECT_EQ(history.stars("Ann"), (StarsByStop{{"pairs", 3}, {"three_cards", 2}}));
    EXPECT_EQ(history.best_score("Ann", Mode::sprint, school), 6);
    EXPECT_EQ(history.first_match("Ann", Mode::daily, date, "junior")->score, 5);
    EXPECT_EQ(history.first_match("Ann", Mode::countdown, date, "daily")->score, 10);
    EXPECT_EQ(history.progress("Ann", date)->countdown.points, 17);
    EXPECT_EQ(history.run_of_days("Ann", date), 2);
  });
}

TEST(Released, APlayerGetsTheSameKeyInEveryCopy) {
  const Sandbox sandbox;
  Household one(environment_in(sandbox, frozen_store("v2")));
  Household other(environment_in(sandbox, frozen_store("v2")));
  EXPECT_EQ(one.enrol(), other.enrol());
  other.switch_to("Ann");
  EXPECT_NE(one.enrol(), other.enrol());
}

TEST(Released, ADailyFiveGetsItsMarksFromItsRounds) {
  const Sandbox sandbox;
  const auto store = frozen_store("v2");
  store->open_history(Store::Access::write)->exec(R"(
      CREATE TEMP TABLE hand AS SELECT * FROM rounds LIMIT 1;
      DELETE FROM rounds WHERE mode = 'daily';
      UPDATE hand SET (player, finished_at, mode) =
          (SELECT player, finished_at, mode FROM matches WHERE variant = 'junior');
      INSERT INTO rounds (player, finished_at, date, mode, origin, cards, target, whole_steps,
                          operators, faces, milliseconds, wrong_tries, answer, ending, hints, key)
      SELECT player, finished_at + column3, date, mode, origin, cards, target, whole_steps, operators,
             faces, milliseconds, wrong_tries, answer, column1, column2, 'k' || column3
      FROM hand, (VALUES ('gave_up', 0, -6), ('won', 0, -5), ('won', 2, -4), ('left', 0, -3),
                         ('gave_up', 0, -2), ('won', 0, -1), ('won', 1, 0), ('won', 0, 1)))");
  using enum Showing;
  EXPECT_EQ(History(store).first_match("Ann", Mode::daily, 2026y / 12 / 24, "junior")->marks,
            (std::vector{unaided, hinted, missed, unaided, hinted}));
}

TEST(Released, SettingsOfFormat1BecomeEachPlayersOwn) {
  const Sandbox sandbox;
  const auto store = frozen_store("v1");
  store->load(Store::Part::settings, R"({"version": 1, "highest": 10, "whole_steps": true})");
  const HouseRules school_as_it_was{.highest = 10, .rules = {.whole_steps = true}};
  Household home(environment_in(sandbox, store));
  home.choose({});
  home.add_player("丙");

  const Household later(environment_in(sandbox, store));
  EXPECT_EQ(later.settings().theme, Theme::dark);
  EXPECT_EQ(later.choices_of("").house, HouseRules{});
  EXPECT_EQ(later.choices_of("甲").house, school_as_it_was);
  EXPECT_EQ(later.choices_of("丙").house, HouseRules{});
  EXPECT_FALSE(later.choices_of("丙").welcomed);
}

}  // namespace
}  // namespace make24
