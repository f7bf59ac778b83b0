#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "play/game/modes/countdown.hpp"
#include "play/game/modes/daily.hpp"
#include "play/game/modes/duel.hpp"
#include "play/game/modes/find_all.hpp"
#include "play/game/modes/sprint.hpp"
#include "play/game/playing.hpp"

namespace make24 {
namespace {

using Practice = Playing;
using Sprint = Playing;
using Daily = Playing;
using FindThemAll = Playing;
using Duels = Playing;
using Countdown = Playing;

TEST_F(Practice, DealsRepeatablyAtTheChosenLevel) {
  const auto hands = [this](std::uint64_t seed) {
    std::vector<Puzzle> dealt;
    for (start({.pace = Pace::hard, .seed = seed}); dealt.size() < 6; act(Kind::next)) {
      EXPECT_EQ(round().facts.level, Level::hard);
      dealt.push_back(puzzle());
    }
    return dealt;
  };
  EXPECT_EQ(hands(1), hands(1));
  EXPECT_NE(hands(1), hands(2));
}

TEST_F(Practice, FollowsThePlayerUpAndDown) {
  const auto last_of = [this](int rounds, bool won) {
    double difficulty = 0;
    for (int played = 0; played < rounds; ++played, act(Kind::next)) {
      won ? win() : act(Kind::give_up);
      if (round().facts.origin == Origin::dealt) difficulty = round().facts.difficulty.value();
    }
    return difficulty;
  };
  start({.pace = Pace::adaptive});
  const double first = last_of(1, true);
  const double risen = last_of(15, true);
  EXPECT_EQ(game_->setup().past.streak, 16);
  EXPECT_GT(risen, first + 15);
  EXPECT_LT(last_of(10, false), risen - 15);
}

TEST_F(Practice, OfAStrategyDealsOnlyHandsThatItSolves) {
  start({.house = presets[1].house}, PracticeGame::Options{Strategy::fraction});
  for (int played = 0; played < 3; ++played, act(Kind::next)) {
    act(Kind::give_up);
    EXPECT_EQ(round().facts.strategy, "fraction");
  }
}

TEST_F(Practice, OfAnyStrategyHasHandsUnderEveryPreset) {
  for (const Strategy strategy : every_strategy()) {
    for (const Preset& preset : {presets[0], presets[1]}) {
      start({.house = preset.house}, PracticeGame::Options{strategy});
      act(Kind::give_up);
      EXPECT_EQ(round().facts.strategy, name(strategy)) << preset.name;
    }
  }
}

TEST_F(Practice, AMissedHandComesBackUntilItIsWon) {
  start({.pace = Pace::easy});
  const Puzzle missed = puzzle();
  act(Kind::give_up);
  std::vector<int> came_back;
  for (int number = 1; number <= 14; ++number) {
    act(Kind::next);
    if (round().facts.origin == Origin::review) {
      EXPECT_EQ(puzzle(), missed);
      came_back.push_back(number);
    }
    number == 4 ? act(Kind::give_up) : win();
  }
  EXPECT_EQ(came_back, (std::vector{4, 8}));
}

TEST_F(Practice, AChosenLevelBringsBackNoHarderHand) {
  const RoundRecord won{.puzzle = {{1, 2, 3, 4}}, .ending = Ending::won, .level = Level::easy};
  const Past past{{{.puzzle = {{3, 3, 8, 8}}, .level = Level::expert}, won, won, won}};
  start({.pace = Pace::easy, .past = past});
  EXPECT_EQ(round().facts.origin, Origin::dealt);
  start({.pace = Pace::expert, .past = past});
  EXPECT_EQ(round().facts.origin, Origin::review);
}

TEST_F(Practice, MixesInImpossibleHandsOnlyWhenAsked) {
  for (const bool asked : {false, true}) {
    int impossible = 0;
    start({.house = {.impossible_hands = asked}});
    for (int played = 0; played < 40; ++played, act(Kind::next)) {
      impossible += solutions().empty() ? 1 : 0;
      EXPECT_EQ(round().facts.level.has_value(), !asked);
    }
    EXPECT_EQ(impossible > 0, asked);
    EXPECT_LT(impossible, 20);
  }
}

TEST_F(Sprint, LastsTwoMinutesOfPlayAndHidesTheCardsWhilePaused) {
  start<SprintGame>();
  EXPECT_FALSE(view().round || allows(Kind::answer));
  game_->pass_time(3s);
  EXPECT_FALSE(allows(Kind::hint) || allows(Kind::next) || game_->takes_cards());
  win();
  EXPECT_EQ(game_->hands_won(), 1);
  act(Kind::give_up);
  game_->pass_time(119s);
  act(Kind::pause);
  game_->pass_time(1h);
  EXPECT_TRUE(!view().round);
  act(Kind::resume);
  EXPECT_EQ(view().clock->left, 1s);
  win();
  game_->pass_time(1s);

  EXPECT_EQ(view().phase, Phase::finished);
  EXPECT_EQ(game_->hands_won(), 2);
  EXPECT_EQ(as<SprintGame>().missed().size(), 2U) << "the skipped hand and the last";
  const Records records = game_->take_records();
  EXPECT_EQ(records.rounds.size(), 3U);
  EXPECT_EQ(records.matches.at(0).score, 2);
}

TEST_F(Sprint, ThatIsLeftEarlySetsNoBest) {
  start<SprintGame>();
  act(Kind::resume);
  win();
  game_->finish();
  EXPECT_TRUE(game_->take_records().matches.empty());
}

TEST_F(Daily, IsTheSameForEveryoneAndRises) {
  const auto hands = [this](const make24::Setup& setup) {
    std::vector<Puzzle> dealt;
    for (start<DailyGame>(setup, Five::classic); view().phase != Phase::finished; act(Kind::next)) {
      dealt.push_back(puzzle());
      act(Kind::give_up);
    }
    return dealt;
  };
  const auto today = hands({.seed = 1, .date = 2026y / 3 / 18});
  ASSERT_EQ(today.size(), 5U);
  EXPECT_TRUE(std::ranges::is_sorted(today, {}, [](auto& hand) { return rate(hand)->difficulty; }));
  EXPECT_EQ(today, hands({.house = presets[0].house, .seed = 2, .date = 2026y / 3 / 18}));
  std::string cards;
  for (const Puzzle& hand : today) cards += print_cards(hand.cards) + ", ";
  EXPECT_EQ(cards, "4 8 12 1, 1 5 4 3, 2 6 1 12, 11 1 7 9, 9 9 8 12, ");
  EXPECT_NE(today, hands({.seed = 1, .date = 2026y / 3 / 19}));
}

TEST_F(Daily, KeepsAMarkForEachHand) {
  start<DailyGame>({.date = 2026y / 3 / 18}, Five::classic);
  for (const char result : std::string_view("wwhmw")) {
    EXPECT_FALSE(allows(Kind::next));
    game_->pass_time(13s);
    if (result == 'h') act(Kind::hint);
    result == 'm' ? act(Kind::give_up) : win();
    act(Kind::next);
  }
  using enum Showing;
  EXPECT_EQ(game_->marks(), (std::vector{unaided, unaided, hinted, missed, unaided}));
  EXPECT_EQ(game_->time_played(), 65s);
  EXPECT_EQ(game_->take_records().matches.at(0).score, 4);
}

TEST_F(FindThemAll, CountsEachIdeaOnceAndExplainsARepeat) {
  start<FindAllGame>();
  const std::vector<std::string> all = solutions();
  ASSERT_GE(all.size(), 2U);
  EXPECT_EQ(as<FindAllGame>().goal(), all.size());
  answer(all[0]);
  answer("(" + all[0] + ")");
  EXPECT_EQ(as<FindAllGame>().found().size(), 1U);
  EXPECT_EQ(as<FindAllGame>().repeated(), 0U);
  EXPECT_FALSE(notice().empty());
  for (std::size_t next = 1; next < all.size(); ++next) answer(all[next]);
  EXPECT_EQ(view().phase, Phase::over);
  EXPECT_EQ(game_->take_records().rounds.size(), 1U);
}

TEST_F(FindThemAll, ShowsTheRestAfterGivingUp) {
  start<FindAllGame>({.seed = 4});
  win();
  EXPECT_TRUE(as<FindAllGame>().missed().empty());
  act(Kind::give_up);
  EXPECT_EQ(as<FindAllGame>().missed().size(), as<FindAllGame>().goal() - 1);
}

TEST_F(FindThemAll, FollowsTheLevelWithAFewSolutions) {
  for (const Pace pace : {Pace::easy, Pace::hard}) {
    start<FindAllGame>({.pace = pace});
    for (int played = 0; played < 4; ++played, act(Kind::next)) {
      EXPECT_EQ(round().facts.level, level_of(pace));
      EXPECT_NEAR(static_cast<double>(as<FindAllGame>().goal()), 3, 1);
    }
  }
}

TEST_F(FindThemAll, BringsBackAHintThatIsOutOfViewForFree) {
  start<FindAllGame>();
  while (allows(Kind::hint)) act(Kind::hint);
  const std::string last = notice();
  act(Action::card(0));
  EXPECT_EQ(notice(), "");
  act(Kind::hint);
  EXPECT_EQ(notice(), last);
  EXPECT_EQ(round().facts.hints, 2);
}

std::array<int, 2> points_in(const DuelGame& duel) {
  return {duel.points_of(0), duel.points_of(1)};
}

TEST_F(Duels, FollowsTheLevel) {
  start<DuelGame>({.pace = Pace::hard});
  EXPECT_EQ(round().facts.level, Level::hard);
  start<DuelGame>({.past = {.skill = Skill(Level::expert)}});
  EXPECT_GE(round().facts.level, Level::hard);
}

TEST_F(Duels, AMissGivesTheOtherPlayerTheTurn) {
  start<DuelGame>();
  EXPECT_FALSE(allows(Kind::card) || allows(Kind::answer));
  act({Kind::buzz, 0});
  EXPECT_FALSE(game_->allows({Kind::buzz, 1}));
  act(Action::card(0));
  game_->pass_time(20s);
  EXPECT_EQ(as<DuelGame>().turn(), 1U);
  EXPECT_EQ(view().clock->left, 20s);
  EXPECT_EQ(entered(), "");
  win();
  EXPECT_EQ(points_in(as<DuelGame>()), (std::array{0, 1}));

  act(Kind::next);
  act({Kind::buzz, 1});
  answer(fmt::format("{}", fmt::join(puzzle().cards, "-")));
  EXPECT_FALSE(round().attempt || round().misstep) << "they would help the other player";
  miss();
  EXPECT_EQ(view().phase, Phase::over);
  EXPECT_EQ(points_in(as<DuelGame>()), (std::array{0, 1}));
}

TEST_F(Duels, IsWonWithFivePointsAndIsNoOnesHistory) {
  for (start<DuelGame>(); view().phase != Phase::finished; act(Kind::next)) {
    act({Kind::buzz, view().round_number % 2});
    win();
  }
  EXPECT_EQ(points_in(as<DuelGame>()), (std::array{4, 5}));
  EXPECT_EQ(as<DuelGame>().leader(), 1U);
  EXPECT_TRUE(game_->take_records().empty());
}

TEST_F(Duels, AHeadStartIsTimeToThinkAndToAnswer) {
  start<DuelGame>({}, DuelGame::Options{{"Ann", ""}, 0});
  EXPECT_FALSE(game_->allows({Kind::buzz, 1}));
  game_->pass_time(8s);
  act({Kind::buzz, 1});
  game_->pass_time(21s);
  EXPECT_EQ(notice(), "Time is up. Ann, it is your turn.");
  EXPECT_EQ(view().clock->left, 39s);
}

TEST_F(Daily, HasAnEasierFive) {
  start<DailyGame>({.date = 2026y / 3 / 18}, Five::junior);
  for (; view().phase != Phase::finished; act(Kind::next)) {
    EXPECT_LE(std::ranges::max(puzzle().cards), 9);
    EXPECT_LE(round().facts.level, Level::medium);
    win();
  }
  EXPECT_EQ(game_->take_records().matches.at(0).variant, "junior");
}

/// A game of Countdown with the tiles 100 75 50 25 6 3.
std::unique_ptr<Game> countdown_to(std::int64_t target) {
  const Hand hand{.cards = read_playing_cards("100 75 50 25 6 3", {}).value(),
                  .rules = {target, true, Operators::all, {}, true, true},
                  .closeness_counts = true};
  auto game =
      std::make_unique<CountdownGame>(make24::Setup{}, CountdownGame::Options{.clock = 30s});
  EXPECT_TRUE(game->resume({.round_number = 1, .hand = hand, .input = Input::merge}));
  return game;
}

TEST_F(Countdown, ScoresByDistance) {
  for (const auto& [target, points] : {std::pair{600, 10}, {605, 7}, {594, 5}, {590, 5}}) {
    game_ = countdown_to(target);
    tap("0*4");
    if (target != 600) act(Kind::declare);
    EXPECT_EQ(as<CountdownGame>().last_points(), points) << target;
    EXPECT_EQ(round().solution->value(), target);
    const Records records = game_->take_records();
    EXPECT_EQ(records.rounds.at(0).distance, std::abs(target - 600));
    EXPECT_EQ(records.matches.at(0).score, points);
  }
}

TEST_F(Countdown, WhatIsTooFarCannotBeDeclaredAndIsNoWrongTry) {
  game_ = countdown_to(611);
  tap("0*4");
  EXPECT_FALSE(allows(Kind::declare));
  answer("100*6");
  EXPECT_EQ(notice(), "That comes to 600. Come within 10 of 611 to score.");
  EXPECT_EQ(round().facts.wrong_tries, 0);
}

TEST_F(Countdown, SaysSoWhenEveryTileIsSpentFarFromTheTarget) {
  game_ = countdown_to(611);
  tap("0+1+2+3+4+5");
  EXPECT_EQ(notice(), "That comes to 259. Come within 10 of 611 to score.");
  EXPECT_TRUE(allows(Kind::backspace));
}

TEST_F(Countdown, TheClockDeclaresTheClosestThatWasMade) {
  game_ = countdown_to(962);
  type("(100+6)*(3+75/25)");
  act(Kind::clear);
  type("(100-3)*(6+75/25)+50");
  act(Kind::clear);
  game_->pass_time(30s);
  EXPECT_EQ(round().attempt->value(), 923);
  EXPECT_EQ(round().facts.ending, Ending::gave_up);
  EXPECT_EQ(distance_of(round().solution->value(), puzzle().rules), 1);
}

TEST_F(Countdown, DealsTheLargeTilesAskedForAndOneGameADay) {
  for (std::size_t large = 0; large <= 4; ++large) {
    start<CountdownGame>({.seed = large}, CountdownGame::Options{large});
    EXPECT_EQ(std::ranges::count_if(puzzle().cards, [](auto tile) { return tile > 10; }), large);
    act(Kind::hint);
    EXPECT_NE(notice(), "");
  }
  start<CountdownGame>({.seed = 1, .date = 2026y / 3 / 18},
                       CountdownGame::Options{.large = 0, .daily = true});
  const Puzzle today = puzzle();
  start<CountdownGame>({.seed = 2, .date = 2026y / 3 / 18},
                       CountdownGame::Options{.large = 4, .daily = true});
  EXPECT_EQ(puzzle(), today);
  act(Kind::give_up);
  act(Kind::next);
  EXPECT_EQ(view().phase, Phase::finished);
}

}  // namespace
}  // namespace make24
