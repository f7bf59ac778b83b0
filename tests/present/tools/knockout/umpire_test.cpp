#include "present/tools/knockout/umpire.hpp"

#include <gtest/gtest.h>

#include <set>

namespace make24 {
namespace {

using enum KnockoutOrder;

Umpire umpire_for(const std::string& names, std::vector<FormValue> values = {}) {
  values.push_back({"draw", "seeded"});
  const Knockout knockout = knockout_form({.names = names, .values = values}, {})->knockout.value();
  return Umpire::of(read_json<Knockout>(write_json(knockout)).value()).value();
}

TEST(Umpire, TakingATieBackTakesBackWhatFollowedFromIt) {
  Umpire umpire = umpire_for("A\nB\nC\nD");
  for (const std::size_t tie : {2, 0, 1, 1, 2})
    umpire.obey({.order = decide, .tie = tie, .side = 1});
  EXPECT_EQ(umpire.bracket().champion(), 2);
  umpire.obey({.order = take_back, .tie = 0});
  ASSERT_EQ(umpire.knockout().outcomes.size(), 1);
  EXPECT_EQ(umpire.knockout().outcomes.front().tie, 1);
  EXPECT_EQ(umpire.bracket().next_tie(), 0);
}

TEST(Umpire, ADuelCountsOnceAndOnlyForItsOwnTie) {
  Umpire umpire = umpire_for("A\nB\nC\nD");
  const auto tell = [&](const std::string& key, const char* first, const char* second) {
    umpire.obey({.order = report, .report = {{"tie", key}, {"first", first}, {"second", second}}});
    return umpire.knockout().outcomes.size();
  };
  const std::string key = umpire.key_of(1);
  EXPECT_EQ(tell("1-2-3", "2", "0"), 0);
  EXPECT_EQ(tell(key, "1", "0"), 0);
  EXPECT_EQ(tell(key, "1", "2"), 1);
  EXPECT_EQ(tell(key, "2", "1"), 1);
  EXPECT_EQ(umpire.bracket().ties()[1].winner, 2);
}

TEST(Umpire, ACalledTieHasFreshHandsUntilOneSideHasThePoints) {
  Umpire umpire = umpire_for("A\nB", {{"target", "10"}});
  umpire.obey({.order = call});
  std::set<std::vector<std::int64_t>> hands;
  for (int hand = 0; hand < 20; ++hand) {
    EXPECT_EQ(solve(umpire.hand())->outcome, Outcome::solved);
    hands.insert(umpire.hand().cards);
    for (const KnockoutOrder order : {reveal, next_hand, next_hand}) umpire.obey({.order = order});
  }
  EXPECT_EQ(hands.size(), 20);
  EXPECT_EQ(umpire.knockout().hands.size(), 21);
  for (int tap = 0; tap < 3; ++tap) umpire.obey({.order = give_point, .side = 1});
  EXPECT_EQ(umpire.called_winner(), 1);
  umpire.obey({.order = take_point, .side = 1});
  EXPECT_FALSE(umpire.called_winner());
}

TEST(KnockoutForm, SaysWhyItCannotBegin) {
  const auto summary = [](const std::string& names, const std::vector<FormValue>& values = {}) {
    return knockout_form({.names = names, .values = values}, {})->summary.english();
  };
  EXPECT_EQ(summary("A"), "A knockout needs at least 2 names.");
  EXPECT_EQ(summary("A\nB", {{"target", "1000"}}), "The number to make is between −999 and 999.");
  EXPECT_EQ(umpire_for("Bo\nBo").knockout().names, (std::vector<std::string>{"Bo (1)", "Bo (2)"}));
  EXPECT_EQ(umpire_for("Ann\nBo (7)").knockout().names.back(), "Bo (7)");
}

}  // namespace
}  // namespace make24
