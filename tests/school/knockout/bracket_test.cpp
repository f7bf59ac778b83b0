#include "school/knockout/bracket.hpp"

#include <gtest/gtest.h>

#include <bit>

namespace make24 {
namespace {

TEST(Bracket, OfAnySizeGivesByesToTheBestAndKeepsTheSeedsApart) {
  for (std::size_t entrants = fewest_entrants; entrants <= most_entrants; ++entrants) {
    Bracket bracket(entrants);
    for (const Tie& tie : bracket.ties()) {
      if (tie.round == 0) {
        EXPECT_EQ(tie.is_bye, tie.sides[0] < std::bit_ceil(entrants) - entrants);
      }
    }
    std::size_t played = 0;
    for (; const auto next = bracket.next_tie(); ++played) {
      const Tie& tie = bracket.ties()[*next];
      EXPECT_FALSE(bracket.champion());
      ASSERT_TRUE(bracket.decide(*next, tie.sides[0] < tie.sides[1] ? 0 : 1));
      EXPECT_FALSE(bracket.decide(*next, 0));
    }
    EXPECT_EQ(played, entrants - 1);
    // If the better seed always wins, the best two meet in the final, the best four before it, …
    for (std::size_t seed = 0; seed < entrants; ++seed)
      EXPECT_EQ(bracket.place_of(seed), std::bit_floor(seed) + 1) << entrants << ' ' << seed;
  }
}

}  // namespace
}  // namespace make24
