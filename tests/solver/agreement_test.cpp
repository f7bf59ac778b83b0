// The fast searches against the plain one, and against each other.

#include <set>

#include "puzzle/idea.hpp"
#include "solver/dispatch.hpp"
#include "solver/helpers.hpp"
#include "solver/listing.hpp"
#include "solver/meeting.hpp"
#include "solver/plain.hpp"
#include "solver/quick.hpp"
#include "solver/search.hpp"

namespace make24 {
namespace {

/// So small that residues collide all the time, and that the first few primes meet false zeros.
constexpr std::uint32_t tiny_prime = 1009;

/// Each repeat under `--gtest_repeat=N --gtest_shuffle` tries other hands.
Random seeded() {
  const bool shuffled = GTEST_FLAG_GET(shuffle);
  return Random(shuffled ? testing::UnitTest::GetInstance()->random_seed() : 24);
}

bool meets(const std::vector<Fraction>& numbers, const Rules& rules, std::uint32_t prime) {
  const Budget budget;
  Watch watch(budget);
  const auto solution = meet_in_the_middle(Groups(numbers, rules), watch, prime);
  if (solution) expect_solution(*solution, numbers, rules);
  return solution.has_value();
}

std::multiset<std::string> listed_ideas(const Puzzle& puzzle, std::uint32_t prime) {
  const Budget budget;
  Watch watch(budget);
  std::multiset<std::string> keys;
  for (const std::string& text : list_solutions(puzzle, 0, watch, prime)) {
    const Expression solution = read_solution(text, puzzle);
    EXPECT_EQ(print(natural_form(solution)), text);
    keys.insert(idea_key(solution));
  }
  return keys;
}

bool solves(const Puzzle& puzzle) {
  const Solutions result = solve(puzzle).value();
  EXPECT_NE(result.outcome, Outcome::gave_up);
  for (const std::string& text : result.expressions) {
    EXPECT_EQ(print(read_solution(text, puzzle)), text);
  }
  return result.outcome == Outcome::solved;
}

void expect_agreement_with_plain(const Puzzle& puzzle) {
  SCOPED_TRACE(label(puzzle));
  const std::vector<Fraction> numbers = to_fractions(puzzle.cards);
  std::set<std::string> ideas;
  for_each_plain_solution(numbers, puzzle.rules, [&](const Expression& solution) {
    ideas.insert(idea_key(solution));
    return true;
  });
  EXPECT_EQ(solves(puzzle), !ideas.empty());
  for (const std::uint32_t prime : {first_prime, tiny_prime}) {
    EXPECT_EQ(meets(numbers, puzzle.rules, prime), !ideas.empty()) << prime;
    EXPECT_EQ(listed_ideas(puzzle, prime), std::multiset(ideas.begin(), ideas.end())) << prime;
  }
}

TEST(Agreement, EverySearchFindsWhatThePlainOneFinds) {
  Random random = seeded();
  for (const auto& [size, hands] : {std::pair{2, 100}, {3, 200}, {4, 200}, {5, 20}}) {
    for (int hand = 0; hand < hands; ++hand) {
      expect_agreement_with_plain(random_puzzle(size, random));
    }
  }
}

// Takes seconds a hand. Run it with --gtest_also_run_disabled_tests after changing the solver.
TEST(Agreement, DISABLED_SixCardsAgreeWithThePlainSearch) {
  Random random = seeded();
  for (int hand = 0; hand < 10; ++hand) expect_agreement_with_plain(random_puzzle(6, random));
}

TEST(Agreement, ZerosAreAddedMultipliedAndNeverDividedBy) {
  for (const std::int64_t target : {0, 1, 7, 24}) {
    for (const auto& cards : std::vector<std::vector<std::int64_t>>{
             {0, 0}, {0, 7}, {0, 0, 0, 0}, {0, 7, 911, 4073}, {5, 5, 24, 911, 4073}}) {
      expect_agreement_with_plain({cards, {.target = target}});
    }
  }
}

TEST(Agreement, MeetingAndListingAgreeOnLongerHands) {
  Random random = seeded();
  for (const auto& [size, hands] : {std::pair{6, 40}, {7, 6}}) {
    for (int hand = 0; hand < hands; ++hand) {
      Puzzle puzzle = random_puzzle(size, random);
      puzzle.rules.target = std::min<std::int64_t>(
          puzzle.rules.target + static_cast<std::int64_t>(random.below(900)), max_target);
      SCOPED_TRACE(label(puzzle));
      const auto ideas = listed_ideas(puzzle, first_prime);
      EXPECT_EQ(std::ranges::adjacent_find(ideas), ideas.end());
      EXPECT_EQ(meets(to_fractions(puzzle.cards), puzzle.rules, first_prime), !ideas.empty());
      EXPECT_EQ(solves(puzzle), !ideas.empty());
    }
  }
}

TEST(Agreement, FractionsOnTheTableAgreeWithThePlainSearch) {
  Random random = seeded();
  const Fraction vast = *Fraction::parse("123456789012345678901234567890/7");
  for (int hand = 0; hand < 300; ++hand) {
    const Puzzle puzzle = random_puzzle(1 + hand % 4, random);
    std::vector<Fraction> numbers = to_fractions(puzzle.cards);
    for (Fraction& number : numbers) {
      number = number / static_cast<std::int64_t>(1 + random.below(3));
      if (hand % 5 == 0) number = number * vast;
    }
    bool possible = false;
    for_each_plain_solution(numbers, puzzle.rules, [&](auto&) { return !(possible = true); });
    const Finding finding = find_solution(numbers, puzzle.rules);
    ASSERT_EQ(finding.outcome, possible ? Outcome::solved : Outcome::impossible) << label(puzzle);
    if (possible) expect_solution(*finding.solution, numbers, puzzle.rules);
  }
}

TEST(Agreement, EveryInstructionSetFindsTheSame) {
  const InstructionSet best = instruction_set();
  for (const InstructionSet set : {InstructionSet::baseline, InstructionSet::sse4}) {
    instruction_set() = std::min(set, best);
    Random random = seeded();
    for (int hand = 0; hand < 30; ++hand) expect_agreement_with_plain(random_puzzle(4, random));
  }
  instruction_set() = best;
}

TEST(Tiers, TheWideOneTakesOverWhereWordsCouldOverflow) {
  // The weights multiply to 2^63 - 2^47, and then to 2^63.
  for (const std::int64_t last : {65534, 65535}) {
    const std::vector<Ratio> numbers{{65535, 1}, {65535, 1}, {32767, 1}, {last, 1}};
    const Rules rules;
    EXPECT_EQ(QuickSearch(rules).run(numbers) == Outcome::gave_up, last == 65535);
    for (const std::int64_t target : {0, 1, 2, 24, 32767, 32768, 98302, 229371}) {
      expect_agreement_with_plain({{65535, 65535, 32767, last}, {.target = target}});
    }
  }
}

TEST(Tiers, AFalseZeroOfTheRealPrimeLosesNoSolution) {
  // 1500 * 1000000 + 1 is the prime itself, and the solution divides by it.
  const std::vector<Fraction> numbers{1, 1500, 1'000'000, Fraction(first_prime) * 24};
  EXPECT_TRUE(meets(numbers, {}, first_prime));
  expect_agreement_with_plain({{1, 1500, 1'000'000, 2, 750'000}, {.target = 750'000}});
}

}  // namespace
}  // namespace make24
