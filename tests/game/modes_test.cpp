#include <algorithm>

#include "game/playing.hpp"

namespace make24 {
namespace {

using Practice = Playing;
using Sprint = Playing;
using Daily = Playing;
using FindThemAll = Playing;
using Duel = Playing;

TEST_F(Practice, DealsRepeatablyAtTheChosenLevel) {
  const auto hands = [this](std::uint64_t seed) {
    std::vector<Puzzle> dealt;
    for (start({.pace = Pace::hard, .seed = seed}); dealt.size() < 6; act(Kind::next)) {
      EXPECT_EQ(view().level, Level::hard);
      dealt.push_back(view().puzzle);
    }
    return dealt;
  };
  EXPECT_EQ(hands(1), hands(1));
  EXPECT_NE(hands(1), hands(2));
}

TEST_F(Practice, FollowsThePlayerUpAndDown) {
  std::string levels;
  start({.pace = Pace::adaptive});
  for (const char result : std::string_view("wwwwwwmmw")) {
    levels += name(view().level.value()).front();
    result == 'w' ? win() : act(Kind::give_up);
    act(Kind::next);
  }
  EXPECT_EQ(levels, "eeemmmhhm");
  EXPECT_EQ(view().score, 1);
}

TEST_F(Practice, AMissedHandComesBackUntilItIsWon) {
  start({.pace = Pace::easy});
  const Puzzle missed = view().puzzle;
  act(Kind::give_up);
  std::vector<int> came_back;
  for (int round = 1; round <= 14; ++round) {
    act(Kind::next);
    if (view().origin == Origin::review) {
      EXPECT_EQ(view().puzzle, missed);
      came_back.push_back(round);
    }
    round == 4 ? act(Kind::give_up) : win();
  }
  EXPECT_EQ(came_back, (std::vector{4, 8}));
}

TEST_F(Practice, AChosenLevelBringsBackNoHarderHand) {
  const RoundRecord won{.puzzle = {{1, 2, 3, 4}}, .ending = Ending::won, .level = Level::easy};
  const Past past{{{.puzzle = {{3, 3, 8, 8}}, .level = Level::expert}, won, won, won}};
  start({.pace = Pace::easy, .past = past});
  EXPECT_EQ(view().origin, Origin::dealt);
  start({.pace = Pace::expert, .past = past});
  EXPECT_EQ(view().origin, Origin::review);
}

TEST_F(Practice, MixesInImpossibleHandsOnlyWhenAsked) {
  for (const bool asked : {false, true}) {
    int impossible = 0;
    start({.house = {.impossible_hands = asked}});
    for (int round = 0; round < 40; ++round, act(Kind::next)) {
      impossible += solutions().empty() ? 1 : 0;
      EXPECT_EQ(view().level.has_value(), !asked);
    }
    EXPECT_EQ(impossible > 0, asked);
    EXPECT_LT(impossible, 20);
  }
}

TEST_F(Sprint, LastsTwoMinutesOfPlayAndHidesTheCardsWhilePaused) {
  start({.mode = Mode::sprint, .past = {.best_sprint = 1}});
  EXPECT_FALSE(allows(Kind::hint) || allows(Kind::next) || allows(Kind::set_cards));
  win();
  EXPECT_FALSE(view().new_best);
  act(Kind::give_up);
  game_->pass_time(119s);
  act(Kind::pause);
  game_->pass_time(1h);
  EXPECT_TRUE(view().places.empty() && view().puzzle.cards.empty());
  act(Kind::resume);
  EXPECT_EQ(view().time_left, 1s);
  win();
  game_->pass_time(1s);

  EXPECT_EQ(view().phase, Phase::finished);
  EXPECT_TRUE(view().new_best);
  const Records records = game_->take_records();
  EXPECT_EQ(records.rounds.size(), 3U);
  EXPECT_EQ(records.matches.at(0).score, 2);
}

TEST_F(Sprint, ThatIsLeftEarlySetsNoBest) {
  start({.mode = Mode::sprint});
  win();
  game_->finish();
  EXPECT_TRUE(game_->take_records().matches.empty());
}

TEST_F(Daily, IsTheSameForEveryoneAndRises) {
  const auto hands = [this](make24::Setup setup) {
    setup.mode = Mode::daily;
    std::vector<Puzzle> dealt;
    for (start(setup); view().phase != Phase::finished; act(Kind::next)) {
      dealt.push_back(view().puzzle);
      act(Kind::give_up);
    }
    return dealt;
  };
  const auto today = hands({.seed = 1, .date = 2026y / 3 / 18});
  ASSERT_EQ(today.size(), 5U);
  EXPECT_TRUE(std::ranges::is_sorted(today, {}, [](auto& hand) { return rate(hand)->difficulty; }));
  EXPECT_EQ(today, hands({.house = presets[0].house, .seed = 2, .date = 2026y / 3 / 18}));
  EXPECT_NE(today, hands({.seed = 1, .date = 2026y / 3 / 19}));
}

TEST_F(Daily, EndsWithATextToShare) {
  start({.mode = Mode::daily, .date = 2026y / 3 / 18});
  for (const char result : std::string_view("wwhmw")) {
    EXPECT_FALSE(allows(Kind::next));
    game_->pass_time(13s);
    if (result == 'h') act(Kind::hint);
    result == 'm' ? act(Kind::give_up) : win();
    act(Kind::next);
  }
  EXPECT_EQ(view().shareable.english, "make24 Daily 2026-03-18\n✅✅💡❌✅ 4/5 in 1:05");
  EXPECT_EQ(game_->take_records().matches.at(0).score, 4);
}

TEST_F(FindThemAll, CountsEachIdeaOnceAndExplainsARepeat) {
  start({.mode = Mode::find_all});
  const std::vector<std::string> all = solutions();
  ASSERT_GE(all.size(), 2U);
  EXPECT_EQ(view().goal, all.size());
  answer(all[0]);
  answer("(" + all[0] + ")");
  EXPECT_EQ(view().found.size(), 1U);
  EXPECT_EQ(view().repeated, 0U);
  EXPECT_FALSE(notice().empty());
  for (std::size_t next = 1; next < all.size(); ++next) answer(all[next]);
  EXPECT_EQ(view().phase, Phase::won);
  EXPECT_EQ(game_->take_records().rounds.size(), 1U);
}

TEST_F(FindThemAll, ShowsTheRestAfterGivingUp) {
  start({.mode = Mode::find_all, .seed = 4});
  win();
  EXPECT_TRUE(view().missed.empty());
  act(Kind::give_up);
  EXPECT_EQ(view().missed.size(), view().goal - 1);
}

TEST_F(Duel, AMissGivesTheOtherPlayerTheTurn) {
  start({.mode = Mode::duel});
  EXPECT_FALSE(allows(Kind::card) || allows(Kind::answer));
  act({Kind::buzz, 0});
  EXPECT_FALSE(game_->allows({Kind::buzz, 1}));
  act(Action::card(0));
  game_->pass_time(20s);
  EXPECT_EQ(view().duel.turn, 1U);
  EXPECT_EQ(view().time_left, 20s);
  EXPECT_EQ(entered(), "");
  win();
  EXPECT_EQ(view().duel.points, (std::array{0, 1}));

  act(Kind::next);
  act({Kind::buzz, 1});
  miss();
  miss();
  EXPECT_EQ(view().phase, Phase::lost);
  EXPECT_EQ(view().duel.points, (std::array{0, 1}));
}

TEST_F(Duel, IsWonWithFivePointsAndIsNoOnesHistory) {
  for (start({.mode = Mode::duel}); view().phase != Phase::finished; act(Kind::next)) {
    act({Kind::buzz, view().round_number % 2});
    win();
  }
  EXPECT_EQ(view().duel.points, (std::array{4, 5}));
  EXPECT_EQ(view().duel.winner, 1U);
  EXPECT_TRUE(game_->take_records().empty());
}

}  // namespace
}  // namespace make24
