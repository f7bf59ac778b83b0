#include "play/game/lessons/skill.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

#include "engine/dealing/table_deal.hpp"

namespace make24 {
namespace {

/// A player who wins half of the hands of difficulty `even`. The slope is not the rating's own, and
/// some hands are lost to a slip however easy they are.
struct Player {
  const char* name;
  double even;
  double slope;

  bool wins(double difficulty, Random& random) const {
    constexpr double careful = 0.97;
    return random.chance(careful / (1 + std::exp((difficulty - even) / slope)));
  }
};

TEST(Skill, PlayersSettleAtThreeWinsInFourWithinThirtyRounds) {
  constexpr int runs = 8;
  constexpr int settled_from = 20;
  constexpr int rounds = 45;
  for (const Player& player :
       {Player{"weak", 28, 12}, Player{"average", 65, 15}, Player{"strong", 110, 20}}) {
    // The first question may be answered too modestly, or too boldly.
    for (const Level start : {Level::easy, Level::hard}) {
      Random random(7);
      int wins = 0;
      for (int run = 0; run < runs; ++run) {
        Skill skill(start);
        for (int round = 0; round < rounds; ++round) {
          const auto cards = deal_near(skill.rating(), {}, random);
          const double difficulty = rate(puzzle_of(*cards, {}))->difficulty;
          const bool won = player.wins(difficulty, random);
          skill.learn({difficulty, won ? Showing::unaided : Showing::missed});
          if (won && round >= settled_from) ++wins;
        }
      }
      const double share = static_cast<double>(wins) / (runs * (rounds - settled_from));
      EXPECT_NEAR(share, 0.75, 0.10) << player.name << " from " << name(start);
      RecordProperty(std::string(player.name) + "_from_" + std::string(name(start)),
                     std::to_string(share));
    }
  }
}

TEST(Skill, FollowsFromTheFactsAlone) {
  const std::vector<SkillFact> facts{
      {20, Showing::unaided}, {35, Showing::hinted}, {30, Showing::unaided}};
  Skill live(Level::medium);
  for (const SkillFact& fact : facts) live.learn(fact);
  EXPECT_EQ(Skill(Level::medium, facts).rating(), live.rating());
}

TEST(Skill, StartsAtItsLevelAndStaysOnTheScale) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    EXPECT_EQ(Skill(level).level(), level);
  }
  EXPECT_EQ(Skill(Level::easy, std::vector(200, SkillFact{0, Showing::missed})).rating(), 0);
  EXPECT_EQ(Skill(Level::easy, std::vector(200, SkillFact{100, Showing::unaided})).rating(), 100);
}

TEST(Skill, AHintedWinCountsBetweenAWinAndAMiss) {
  const auto after_one = [](Showing showing) {
    return Skill(Level::hard, std::vector{SkillFact{55, showing}}).rating();
  };
  EXPECT_LT(after_one(Showing::missed), after_one(Showing::hinted));
  EXPECT_LT(after_one(Showing::hinted), Skill(Level::hard).rating());
  EXPECT_GT(after_one(Showing::unaided), Skill(Level::hard).rating());
}

}  // namespace
}  // namespace make24
