#include <bit>
#include <map>
#include <set>
#include <tuple>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "engine/solver/countdown/surveyor.hpp"
#include "engine/solver/helpers.hpp"
#include "make24/reach.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Cards = std::vector<std::int64_t>;

Rules countdown(std::int64_t target = 0) { return with_countdown({.target = target}); }

/// Every value that an answer can have, negative ones too, with the fewest numbers that make it.
/// Shares only the rules with the searches that it tests.
std::map<Fraction, std::size_t> plain_values(const std::vector<Fraction>& numbers,
                                             const Rules& rules) {
  std::vector<std::set<Fraction>> made(std::size_t{1} << numbers.size());
  std::map<Fraction, std::size_t> values;
  for (std::size_t used = 1; used < made.size(); ++used) {
    if (std::has_single_bit(used)) made[used] = {numbers[std::countr_zero(used)]};
    for (std::size_t part = (used - 1) & used; part != 0; part = (part - 1) & used) {
      for (const Fraction& left : made[part]) {
        for (const Fraction& right : made[used ^ part]) {
          for (const Operator op : every_operator) {
            if (const auto value = legal_step(left, op, right, rules)) made[used].insert(*value);
          }
        }
      }
    }
    const auto count = static_cast<std::size_t>(std::popcount(used));
    if (!uses_enough_cards(count, numbers.size(), rules)) continue;
    for (const Fraction& value : made[used]) {
      std::size_t& fewest = values.emplace(value, count).first->second;
      fewest = std::min(fewest, count);
    }
  }
  return values;
}

void expect_nearest_as_plain(const Cards& cards, Rules rules) {
  const std::vector<Fraction> numbers = to_fractions(cards);
  std::set<std::tuple<Fraction, std::size_t, Fraction>> ranked;
  for (const auto& [value, count] : plain_values(numbers, rules)) {
    if (value.is_negative() && !is_signed({cards, rules})) continue;
    ranked.emplace(std::max(value - rules.target, rules.target - value), count, value);
  }
  const auto& [distance, fewest, value] = *ranked.begin();
  const Expression way = find_nearest({cards, rules}).value();
  EXPECT_EQ(way.value().to_string(), value.to_string());
  EXPECT_EQ(way.numbers().size(), fewest);
  rules.target = value.words().value().numerator;
  expect_solution(way, numbers, rules);
}

Cards plain_missing(const Puzzle& puzzle, std::int64_t from, std::int64_t to) {
  const auto values = plain_values(to_fractions(puzzle.cards), puzzle.rules);
  Cards missing;
  for (std::int64_t target = from; target <= to; ++target) {
    if (!values.contains(target)) missing.push_back(target);
  }
  return missing;
}

std::pair<std::int64_t, std::size_t> value_and_cards(const Puzzle& puzzle) {
  const NearestSolutions found = solve_nearest(puzzle).value();
  const auto& [value, distance, text] = found.nearest.value();
  EXPECT_EQ(distance, std::abs(value - puzzle.rules.target));
  EXPECT_EQ(found.outcome, distance == 0 ? Outcome::solved : Outcome::impossible);
  EXPECT_EQ(found.expressions.size(), distance == 0 ? 1 : 0);
  Puzzle reached = puzzle;
  reached.rules.target = value;
  return {value, read_solution(text, reached).numbers().size()};
}

TEST(Nearest, FindsThePublishedAnswers) {
  EXPECT_EQ(value_and_cards({{25, 50, 75, 100, 3, 6}, countdown(952)}), std::pair(952L, 6UL));
  EXPECT_EQ(solve_nearest({{25, 50, 75, 100, 3, 6}, countdown(962)})->nearest->distance, 1);
  EXPECT_EQ(solve_nearest({{25, 50, 1, 1, 2, 2}, countdown(875)})->nearest->distance, 25);
  EXPECT_EQ(value_and_cards({{1, 1, 2, 2, 3, 3}, countdown(999)}).first, 81);
}

TEST(Nearest, ATieGoesToTheFewestCardsAndThenToTheLowerValue) {
  EXPECT_EQ(solve_nearest({{3, 10}, countdown(5)})->nearest->expression, "3");
  EXPECT_EQ(solve_nearest({{4, 10}, countdown(8)})->nearest->expression, "10");
  EXPECT_EQ(solve_nearest({{4, 10}, countdown(27)})->nearest->value, 14);
}

TEST(Nearest, AgreesWithThePlainSearch) {
  Random random(11);
  for (const auto& [size, hands] : {std::pair{2, 100}, {3, 200}, {4, 200}, {5, 20}}) {
    for (int hand = 0; hand < hands; ++hand) {
      Puzzle puzzle = random_puzzle(size, random);
      puzzle.rules.whole_steps = true;
      if (hand % 2 == 0)
        puzzle.rules.target =
            static_cast<std::int64_t>(random.below(hand % 4 == 0 ? 1000 : max_target)) *
            (puzzle.rules.target < 0 ? -1 : 1);
      SCOPED_TRACE(label(puzzle));
      expect_nearest_as_plain(puzzle.cards, puzzle.rules);
    }
  }
}

// From five cards on, the search works back through sides that it does not build.
TEST(Nearest, AgreesWithReachOnLongerHands) {
  Random random(14);
  for (int hand = 0; hand < 150; ++hand) {
    Puzzle puzzle = random_puzzle(hand % 10 == 0 ? 7 : 6, random);
    puzzle.rules.whole_steps = true;
    const std::int64_t target = puzzle.rules.target =
        static_cast<std::int64_t>(random.below(hand % 2 == 0 ? 100 : 20'000));
    SCOPED_TRACE(label(puzzle));
    const std::int64_t value = value_and_cards(puzzle).first;
    const std::int64_t distance = std::abs(value - target);
    if (distance == 0 || distance > 10'000) continue;
    // With spare cards, a higher value may win the tie.
    const std::int64_t below =
        value > target && !puzzle.rules.spare_cards ? distance : distance - 1;
    const std::int64_t from = std::max<std::int64_t>(0, target - below);
    EXPECT_EQ(reach(puzzle, from, target + distance - 1)->reachable, 0);
  }
}

TEST(Nearest, AZeroSwallowsAnyNumberOfCards) {
  const Rules rules{.target = 1, .whole_steps = true, .operators = Operators::no_division};
  EXPECT_EQ(value_and_cards({{0, 7, 49, 343, 2401, 16'807, 117'649}, rules}).first, 0);
  EXPECT_EQ(value_and_cards({{7, 7, 49, 343, 2401, 16'807, 117'649}, rules}).first, 0);
}

TEST(Nearest, TilesNearAMillionOverflowNothing) {
  // Only (a * b - c * d) / e and its like come back down, through products far past 32 bits.
  expect_nearest_as_plain({999'999, 999'998, 999'983, 1'000'000, 3}, countdown(5'000'000));
  const Puzzle ten{Cards(10, max_card), {.target = 23, .whole_steps = true}};
  EXPECT_EQ(value_and_cards(ten).first, 16);  // Twice (a+a+a+a)/a.
  const Puzzle far{Cards(10, max_card), countdown(max_target)};
  EXPECT_LT(value_and_cards(far).first, 30 * max_card);
}

TEST(Nearest, LongHandsAgreeWithTheirReach) {
  for (const bool spare : {false, true}) {
    Puzzle puzzle{{1, 1, 2, 2, 2, 3, 3, 7, 7}, {.whole_steps = true, .spare_cards = spare}};
    const Cards missing = reach(puzzle, 0, 20'000)->missing;
    for (const std::int64_t target : {missing.front(), missing.at(900), missing.back()}) {
      puzzle.rules.target = target;
      const std::int64_t value = value_and_cards(puzzle).first;
      const std::int64_t distance = std::abs(value - target);
      EXPECT_EQ(reach(puzzle, target - distance + 1, target + distance - 1)->reachable, 0);
    }
  }
}

TEST(Nearest, ListsTheSolutionsOfATargetThatIsHit) {
  const Puzzle puzzle{{25, 50, 75, 100, 3, 6}, countdown(952)};
  EXPECT_EQ(solve_nearest(puzzle, {.all = true})->expressions,
            solve(puzzle, {.all = true})->expressions);
  EXPECT_EQ(solve(puzzle, {.all = true})->expressions.size(), 2);
}

TEST(Nearest, NeedsWholeSteps) {
  EXPECT_EQ(solve_nearest({{1, 2}}).error().code, ErrorCode::option_out_of_range);
  EXPECT_EQ(solve_nearest({{1, 2}, {.operators = Operators::no_division}})->nearest->value, 3);
  EXPECT_EQ(solve_nearest({{1}, countdown()}).error().code, ErrorCode::wrong_card_count);
}

TEST(Nearest, PassesNoValueOffAsTheNearestAfterGivingUp) {
  const Puzzle puzzle{{2, 3, 5, 7, 11, 25, 75, 100}, countdown(999'999'937)};
  for (const Budget& budget : {Budget{.timeout = 0ms}, Budget{.memory_bytes = 50'000}}) {
    const NearestSolutions found = solve_nearest(puzzle, {.budget = budget}).value();
    EXPECT_EQ(found.outcome, Outcome::gave_up);
    EXPECT_FALSE(found.nearest);
    EXPECT_EQ(reach(puzzle, 1, 1'000'000, budget).error().code, ErrorCode::gave_up);
  }
}

TEST(Reach, AgreesWithThePlainSearchUnderAnyRules) {
  Random random(12);
  Surveyor surveyor;
  for (const auto& [size, hands] : {std::pair{2, 50}, {3, 100}, {4, 150}, {5, 12}}) {
    for (int hand = 0; hand < hands; ++hand) {
      const Puzzle puzzle = random_puzzle(size, random);
      SCOPED_TRACE(label(puzzle));
      // A wide range goes through all the fractions, and a narrow one asks the solver.
      const std::int64_t from =
          std::max(puzzle.rules.no_negatives ? 0 : -max_target, puzzle.rules.target - 20);
      const std::int64_t to = std::min(from + (hand % 3 == 0 ? 2000 : 60), max_target);
      const Reach found = surveyor.reach(puzzle, from, to).value();
      EXPECT_EQ(found.missing, plain_missing(puzzle, from, to));
      EXPECT_EQ(found.reachable + std::ssize(found.missing), to - from + 1);
    }
  }
}

TEST(Reach, AgreesWithTheSolverOnLongHandsOfLargeTiles) {
  const Cards tiles{999'999, 999'998, 999'983, 1'000'000, 999'979, 999'961, 999'999};
  for (const bool spare : {false, true}) {
    Puzzle puzzle{tiles, {.whole_steps = true, .spare_cards = spare}};
    const Cards missing = reach(puzzle, 1'000, 1'040)->missing;
    EXPECT_FALSE(missing.empty());
    for (puzzle.rules.target = 1'000; puzzle.rules.target <= 1'040; ++puzzle.rules.target) {
      EXPECT_EQ(solve(puzzle)->outcome == Outcome::impossible,
                std::ranges::binary_search(missing, puzzle.rules.target));
    }
  }
}

TEST(Reach, AgreesWithTheSolverWhereValuesCrowdTogether) {
  // So many values are close to a million that their sets are sorted.
  Puzzle puzzle{{3, 7, 11, 19, 23, 999'983}, {.whole_steps = true}};
  const Cards missing = reach(puzzle, 1'001'500, 1'001'560)->missing;
  EXPECT_GT(missing.size(), 5);
  EXPECT_LT(missing.size(), 56);
  for (puzzle.rules.target = 1'001'500; puzzle.rules.target <= 1'001'560; ++puzzle.rules.target) {
    const bool is_missing = std::ranges::binary_search(missing, puzzle.rules.target);
    EXPECT_EQ(solve(puzzle)->outcome == Outcome::impossible, is_missing);
    EXPECT_EQ(value_and_cards(puzzle).first != puzzle.rules.target, is_missing);
  }
}

TEST(Reach, TakesTenCards) {
  EXPECT_EQ(reach({{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}, 0, 1000)->reachable, 1001);
  // The most that ten ones make is 3*3*4.
  EXPECT_EQ(reach({Cards(10, 1), countdown()}, 1, 36)->missing, (Cards{29, 31, 33, 34, 35}));
  EXPECT_EQ(reach({Cards(10, 1), countdown()}, 36, 99)->reachable, 1);
}

TEST(Reach, RefusesARangeOutsideTheLimits) {
  const Puzzle puzzle{{1, 2}};
  EXPECT_EQ(reach(puzzle, -max_target - 1, -max_target).error().code,
            ErrorCode::target_out_of_range);
  EXPECT_EQ(reach(puzzle, 5, 4).error().code, ErrorCode::option_out_of_range);
  EXPECT_EQ(reach(puzzle, 0, max_reach_targets).error().code, ErrorCode::option_out_of_range);
  EXPECT_EQ(reach(puzzle, 1, max_reach_targets)->reachable, 3);
  EXPECT_EQ(reach({{1}}, 1, 2).error().code, ErrorCode::wrong_card_count);
}

// The counts are those of andywarduk/countdown_numbers.
TEST(Reach, FindsThePublishedCensusOfCountdown) {
  Surveyor surveyor;
  std::map<std::int64_t, int> misses;
  int sets = 0;
  int complete = 0;
  std::int64_t exact = 0;
  for_each_hand(6, 14, [&](Cards tiles) {
    for (const std::int64_t tile : tiles) {
      if (std::ranges::count(tiles, tile) > (tile > 10 ? 1 : 2)) return;
    }
    for (std::int64_t& tile : tiles) tile = tile > 10 ? 25 * (tile - 10) : tile;
    const Reach found = surveyor.reach({tiles, countdown()}, 100, 999).value();
    ++sets;
    complete += found.missing.empty() ? 1 : 0;
    exact += found.reachable;
    for (const std::int64_t target : found.missing) ++misses[target];
  });
  EXPECT_EQ(sets, 13'243);
  EXPECT_EQ(exact, 10'871'986);
  EXPECT_EQ(exact - (sets - misses[100]), 10'858'746);  // From 101 on.
  EXPECT_EQ(complete, 1'226);
  const auto hardest = std::ranges::max_element(misses, {}, [](auto miss) { return miss.second; });
  EXPECT_EQ(hardest->first, 947);
  EXPECT_EQ(sets - hardest->second, 9'017);
}

// The count is that of "Krypto Game Analysis", 2002.
TEST(Reach, FindsThePublishedCountOfKrypto) {
  Surveyor surveyor;
  std::size_t impossible = 0;
  for_each_hand(5, 25, [&](const Cards& cards) {
    impossible += surveyor.reach({cards, {.whole_steps = true}}, 1, 25)->missing.size();
  });
  EXPECT_EQ(impossible, 61'910);
}

}  // namespace
}  // namespace make24
