#include <fmt/format.h>

#include <numeric>
#include <set>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/expression/evaluator.hpp"
#include "play/game/journey/traveller.hpp"
#include "play/game/modes/daily.hpp"
#include "play/game/modes/level.hpp"
#include "play/game/playing.hpp"
#include "play/game/sets/code.hpp"
#include "play/game/training.hpp"
#include "play/game/working.hpp"

namespace make24 {
namespace {

std::vector<Stop> all_levels() {
  std::vector<Stop> levels;
  for (std::size_t number = 1; number <= level_rows().size(); ++number) {
    levels.push_back({.number = number});
  }
  return levels;
}

Stop first_level_with(Goal::Kind kind) {
  const std::vector<Stop> levels = all_levels();
  return *std::ranges::find_if(
      levels, [&](const Stop& level) { return level.number > 30 && level.goal().kind == kind; });
}

class Levels : public Playing {
 protected:
  /// Tries the solver's solutions, and knows nothing of the game's own.
  void meet_the_goal() {
    const std::vector<std::string> all = solutions();
    if (all.empty()) act(Kind::claim);
    for (const std::string& solution : all) {
      if (view().phase == Phase::playing) answer(solution);
    }
    // The solver gives one form of each idea, and the goal's sign may be in another.
    if (view().phase == Phase::over) return;
    const Goal goal = as<LevelGame>().stop().goal();
    answer(as_shown(simplest_solution(puzzle(), [&](const Expression& way) {
                      return goal.accepts(way);
                    }).value()));
  }

  int play_to_the_end() {
    for (; view().phase != Phase::finished; act(Kind::next)) {
      if (view().phase == Phase::playing) meet_the_goal();
    }
    return game_->take_records().matches.at(0).score;
  }
};

TEST_F(Levels, ReleasedOnesNeverChange) {
  std::string all;
  for (const Stop& level : all_levels()) {
    if (level.number == 141) {
      EXPECT_EQ(digest_of(all), "a0d16d89195d");
    }
    all += fmt::format("{}{}{}", static_cast<int>(level.goal().kind),
                       static_cast<char>(level.goal().sign), code_of(level.set()));
  }
  EXPECT_EQ(digest_of(all), "7763c93760a9");
  EXPECT_EQ(level_rows().size(), worlds().size() * levels_in_a_world);
}

TEST_F(Levels, EachCanBeWonWithThreeStarsUnderItsGoal) {
  std::set<std::pair<std::multiset<std::int64_t>, std::int64_t>> different;
  for (const Stop& level : all_levels()) {
    SCOPED_TRACE(level.number);
    start<LevelGame>({}, level);
    EXPECT_EQ(play_to_the_end(), 3);
    std::size_t impossible = 0;
    for (const Puzzle& hand : level.set().hands) {
      EXPECT_TRUE(
          different.insert({{hand.cards.begin(), hand.cards.end()}, hand.rules.target}).second);
      impossible += *is_solvable({hand.cards, with_fractions(hand.rules, true)}) ? 0 : 1;
    }
    EXPECT_EQ(impossible > 0, level.goal().kind == Goal::Kind::maybe);
    EXPECT_EQ(level.goal().kind == Goal::Kind::gate, level == gate_of(level.world()));
  }
}

TEST_F(Levels, GivingUpAndHintsShowAWayThatMeetsTheGoal) {
  for (const Stop& level : all_levels()) {
    if (!level.goal().asks_more()) continue;
    SCOPED_TRACE(level.number);
    for (start<LevelGame>({}, level); view().phase != Phase::finished; act(Kind::next)) {
      if (level.goal().kind == Goal::Kind::two_ways) win();
      for (int hint = 0; hint < 4; ++hint) act(Kind::hint);
      const std::string last_hint = notice();
      act(Kind::give_up);
      const Expression shown = round().solution.value();
      EXPECT_TRUE(level.goal().accepts(shown));
      EXPECT_TRUE(last_hint.contains(print(shown.steps().back(), Notation::school))) << last_hint;
      if (const auto& first = as<LevelGame>().first_way()) {
        EXPECT_NE(idea_key(*first), idea_key(shown));
      }
    }
  }
}

TEST_F(Levels, ARightAnswerThatMissesTheGoalCostsNothing) {
  start<LevelGame>({}, Stop{.number = 48});
  ASSERT_EQ(print_cards(puzzle().cards), "9 6 6 3");
  answer("9*6/3+6");
  EXPECT_EQ(view().phase, Phase::playing);
  EXPECT_EQ(round().facts.wrong_tries, 0);
  EXPECT_TRUE(notice().ends_with("without ×?")) << notice();
  tap("0");
  EXPECT_FALSE(game_->allows(Action::of(Operator::multiply)));
  answer("9+6+6+3");
  EXPECT_EQ(play_to_the_end(), 3);
}

TEST_F(Levels, TheSameWayTwiceIsNotTwoWays) {
  start<LevelGame>({}, first_level_with(Goal::Kind::two_ways));
  win();
  win();
  EXPECT_EQ(view().phase, Phase::playing);
  answer(solutions().at(0));
  answer(solutions().at(1));
  EXPECT_EQ(round().facts.ending, Ending::won);
}

TEST_F(Levels, ALostRaceCostsOnlyTheThirdStar) {
  start<LevelGame>({}, first_level_with(Goal::Kind::race));
  game_->pass_time(10min);
  EXPECT_EQ(view().phase, Phase::playing);
  EXPECT_FALSE(view().clock);
  EXPECT_EQ(play_to_the_end(), 2);
}

TEST_F(Levels, AFalseClaimLosesTheHand) {
  for (start<LevelGame>({}, first_level_with(Goal::Kind::maybe)); view().phase != Phase::finished;
       act(Kind::next)) {
    act(Kind::claim);
  }
  EXPECT_LE(game_->take_records().matches.at(0).score, 1);
}

TEST_F(Levels, OnlyAFirstGoWithNoGoalMovesTheRating) {
  const auto moves_the_rating = [&](std::size_t number, StarsByStop stars) {
    start<LevelGame>({.past = {.stars = std::move(stars)}}, Stop{.number = number});
    meet_the_goal();
    return skill_fact(game_->take_records().rounds.at(0), {}).has_value();
  };
  EXPECT_TRUE(moves_the_rating(41, {}));
  EXPECT_FALSE(moves_the_rating(41, {{"41", 1}}));
  EXPECT_FALSE(moves_the_rating(48, {}));
}

double mean_difficulty(std::size_t from, std::size_t levels) {
  std::vector<double> all;
  for (std::size_t number = from; number < from + levels; ++number) {
    for (const Puzzle& hand : Stop{.number = number}.set().hands) {
      // Difficulty ranks a hand only among those of its size.
      const bool compares = only_adds(hand.rules) || hand.cards.size() == 4;
      if (const Rating rating = *rate(hand); rating.solvable && compares) {
        all.push_back(rating.difficulty);
      }
    }
  }
  return std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
}

TEST(Map, DifficultyRisesWithEveryTenLevels) {
  for (std::size_t from = 1; from + 10 < 140; from += 10) {
    // The second world starts afresh, with all four signs.
    if (from == 11) continue;
    EXPECT_LT(mean_difficulty(from, 10), mean_difficulty(from + 10, 10)) << from;
  }
  EXPECT_LT(mean_difficulty(21, 10), 15);
  EXPECT_GT(mean_difficulty(131, 10), 90);
}

TEST(Map, ALessonStandsWhereItsStrategyIsFirstNeeded) {
  std::set<Strategy> taught{Strategy::factors};
  std::size_t placed = 0;
  for (const Stop& stop : stops()) {
    SCOPED_TRACE(stop.key());
    const std::vector<Puzzle> hands = Stop{.number = stop.number}.set().hands;
    if (stop == first_level_of(worlds()[1])) taught = {Strategy::factors, Strategy::pair};
    if (stop.lesson != nullptr) {
      ++placed;
      taught.insert(stop.lesson->strategies.begin(), stop.lesson->strategies.end());
      const auto uses_it = [&](const Expression& way) { return stop.lesson->is_used_in(way); };
      EXPECT_TRUE(stop.lesson->impossible_hands
                      ? stop.goal().kind == Goal::Kind::maybe
                      : std::ranges::any_of(hands, [&](const Puzzle& hand) {
                          return simplest_solution(hand, uses_it).has_value();
                        }));
      continue;
    }
    for (const Puzzle& hand : hands) {
      const auto is_taught = [&](const Expression& way) {
        return taught.contains(strategy_of(way));
      };
      EXPECT_EQ(simplest_solution(hand, is_taught).has_value(), *is_solvable(hand));
    }
  }
  EXPECT_EQ(placed, lessons().size());
}

TEST(Map, ALevelOpensTheNextAndALinkDoesNotMoveThePlayer) {
  EXPECT_EQ(Traveller({}, adding_to(10)).next()->key(), "ten_pairs");
  EXPECT_EQ(Traveller({}, {}).next()->key(), "pairs");
  const Traveller traveller({{"21", 1}, {"22", 0}, {"100", 1}, {"77", 3}}, {});
  EXPECT_EQ(traveller.next()->key(), "22");
  for (const std::size_t open : {1, 19, 21, 22, 40, 77, 78}) {
    EXPECT_TRUE(traveller.is_open({.number = open})) << open;
  }
  for (const std::size_t shut : {23, 41, 76, 101}) {
    EXPECT_FALSE(traveller.is_open({.number = shut})) << shut;
  }
}

TEST(Map, AWorldIsPassedAtTheEndOfItsRoadOrByItsTest) {
  EXPECT_EQ(Traveller({{"39", 1}, {"40", 1}}, {}).next()->key(), "two_twelves");
  EXPECT_EQ(Traveller({{"40", 1}}, {}).next()->key(), "pairs");
  const Traveller tested({{"80", 2}}, {});
  EXPECT_EQ(tested.next()->key(), "81");
  EXPECT_TRUE(tested.is_open({.number = 55}));
  EXPECT_EQ(tested.stars(), 2);
  EXPECT_EQ(Traveller({{stops().back().key(), 2}}, {}).next(), nullptr);
}

TEST_F(Levels, TheYoungestsDailyNeedsOnlyAddingAndTakingAway) {
  for (auto day = std::chrono::sys_days(2026y / 12 / 1); day < 2027y / 2 / 1;
       day += std::chrono::days(1)) {
    std::vector<std::int64_t> targets;
    for (start<DailyGame>({.date = day}, Five::young); view().phase != Phase::finished;
         act(Kind::next)) {
      targets.push_back(puzzle().rules.target);
      EXPECT_EQ(puzzle().rules, adding_to(targets.back()));
      win();
    }
    EXPECT_EQ(targets, (std::vector<std::int64_t>{10, 10, 10, 20, 20}));
  }
}

TEST(Advice, ForTheYoungestNamesNoOtherSign) {
  for (const Strategy strategy : {Strategy::pair, Strategy::sums, Strategy::one_and_zero}) {
    EXPECT_FALSE(tip_for(strategy, adding_to(10)).english().contains("ultiply"));
  }
  EXPECT_FALSE(praise_for(*read_expression("(6+4)+(3-3)")).english().contains('1'));
}

}  // namespace
}  // namespace make24
