#include <fmt/format.h>

#include <array>
#include <cmath>

#include "play/game/modes/owl_duel.hpp"
#include "play/game/playing.hpp"

namespace make24 {
namespace {

class Owl : public Playing {
 protected:
  void start_duel(OwlSpeed speed, std::uint64_t seed, Pace pace = Pace::any) {
    start<OwlDuel>({.pace = pace, .seed = seed},
                   Duel::Options{.points_to_win = Duel::most_points, .owl = speed});
  }

  /// Of the duels, in percent. The player is not the owl's model: their times and their share of
  /// unsolved hands are the medians of people at 4nums.com for each tenth of the difficulty, and
  /// they take `slowness` times as long. A third of the time is tapping, and the rest is a search
  /// that may end at any moment.
  int share_won(OwlSpeed speed, double slowness, int duels) {
    constexpr std::array seconds{5.6, 6.1, 6.7, 7.2, 8.0, 8.6, 10.0, 11.4, 13.5, 38.2};
    constexpr std::array solved{.97, .96, .94, .94, .92, .90, .87, .83, .79, .48};
    Random random(7);
    int won = 0;
    for (int duel = 0; duel < duels; ++duel) {
      for (start_duel(speed, random.next()); view().phase != Phase::finished; act(Kind::next)) {
        const auto tenth = static_cast<std::size_t>(std::min(rate(puzzle())->difficulty / 10, 9.0));
        const double search = -std::log2(static_cast<double>(1 + random.below(1000)) / 1000);
        const double time = slowness * seconds.at(tenth) * (1 + 2 * search) / 3;
        game_->pass_time(Duration(std::lround(1000 * time)));
        if (view().phase == Phase::playing)
          random.chance(solved.at(tenth)) ? win() : act(Kind::give_up);
      }
      won += as<Duel>().leader() == 0 ? 1 : 0;
    }
    return 100 * won / duels;
  }
};

TEST_F(Owl, AMatchingPlayerWinsAboutHalf) {
  // The medians for the easiest hands are then the owl's own 40, 18 and 8 seconds.
  constexpr std::array matching{40 / 5.6, 18 / 5.6, 8 / 5.6};
  for (std::size_t speed = 0; speed < matching.size(); ++speed) {
    for (std::size_t player = 0; player < matching.size(); ++player) {
      const int share =
          share_won(static_cast<OwlSpeed>(speed), matching.at(player), player == speed ? 200 : 40);
      RecordProperty(fmt::format("owl_{}_player_{}", speed + 1, player + 1), share);
      EXPECT_GE(share, player < speed ? 0 : player == speed ? 42 : 80);
      EXPECT_LE(share, player < speed ? 20 : player == speed ? 58 : 100);
    }
  }
}

TEST_F(Owl, TakesLongerAndMissesMoreOnHardHands) {
  const auto tries = [](double difficulty) {
    Random random(3);
    std::pair<Duration, int> sum{};
    for (int hand = 0; hand < 500; ++hand) {
      const OwlTry one =
          owl_tries(OwlSpeed::clever, {.puzzle = {{1, 2, 3, 4}}, .difficulty = difficulty}, random);
      sum = {sum.first + one.time, sum.second + (one.misses ? 1 : 0)};
    }
    return sum;
  };
  EXPECT_GT(tries(95).first, 2 * tries(5).first);
  EXPECT_GT(tries(95).second, 3 * tries(5).second);
  EXPECT_GT(tries(5).second, 0);
}

TEST_F(Owl, ShowsHowItWonOrLeavesTheHandToThePlayer) {
  int misses = 0;
  for (start_duel(OwlSpeed::quick, 2, Pace::expert); view().phase != Phase::finished;
       act(Kind::next)) {
    game_->pass_time(1h);
    if (view().phase == Phase::over) {
      EXPECT_EQ(round().solution->value(), 24);
      continue;
    }
    ++misses;
    win();
  }
  EXPECT_GT(misses, 0);
  EXPECT_EQ(as<Duel>().points_of(0), misses);
  EXPECT_EQ(as<Duel>().points_of(1), Duel::most_points);
}

}  // namespace
}  // namespace make24
