// The searches against the referee, under every combination of rules.

#include <set>

#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "engine/solver/helpers.hpp"
#include "engine/solver/plain.hpp"
#include "make24/check.hpp"
#include "make24/reach.hpp"

namespace make24 {
namespace {

std::vector<Rules> every_combination() {
  std::vector<Rules> combinations;
  for (const auto operators : {Operators::add_subtract, Operators::no_division, Operators::all}) {
    for (unsigned toggles = 0; toggles < 8; ++toggles) {
      combinations.push_back({.whole_steps = (toggles & 1U) != 0,
                              .operators = operators,
                              .spare_cards = (toggles & 2U) != 0,
                              .no_negatives = (toggles & 4U) != 0});
    }
  }
  return combinations;
}

bool is_accepted(const Puzzle& puzzle, std::string_view answer) {
  return check(puzzle, answer).value().verdict == Verdict::correct;
}

/// Each way to the target under the loosest rules.
std::set<std::string> candidates_for(const Puzzle& puzzle) {
  std::set<std::string> texts;
  const Rules loosest{.target = puzzle.rules.target, .spare_cards = true};
  for_each_plain_solution(to_fractions(puzzle.cards), loosest, [&](const Expression& found) {
    texts.insert(print(found));
    return true;
  });
  return texts;
}

void expect_agreement(const Puzzle& puzzle, const std::set<std::string>& candidates) {
  SCOPED_TRACE(label(puzzle));
  const auto idea_of = [](const std::string& text) { return idea_key(*read_expression(text)); };
  std::set<std::string> accepted;
  for (const std::string& text : candidates) {
    if (is_accepted(puzzle, text)) accepted.insert(idea_of(text));
  }
  std::set<std::string> listed;
  const Solutions all = solve(puzzle, {.all = true}).value();
  for (const std::string& text : all.expressions) {
    EXPECT_TRUE(is_accepted(puzzle, text)) << text;
    listed.insert(idea_of(text));
  }
  EXPECT_EQ(listed, accepted);

  const Solutions one = solve(puzzle).value();
  EXPECT_EQ(one.outcome, accepted.empty() ? Outcome::impossible : Outcome::solved);
  EXPECT_TRUE(is_accepted(puzzle, accepted.empty() ? "no solution" : one.expressions.at(0)));
  EXPECT_EQ(is_accepted(puzzle, "no solution"), accepted.empty());
  const std::int64_t target = puzzle.rules.target;
  EXPECT_EQ(reach(puzzle, target, target)->reachable, accepted.empty() ? 0 : 1);

  if (can_make_fractions(puzzle.rules)) return;
  const Nearest nearest = solve_nearest(puzzle)->nearest.value();
  EXPECT_EQ(nearest.distance > 0, accepted.empty());
  Puzzle moved = puzzle;
  moved.rules.target = nearest.value;
  EXPECT_TRUE(is_accepted(moved, nearest.expression)) << nearest.expression;
}

TEST(Referee, AcceptsJustTheIdeasThatTheSolverFindsUnderEveryCombinationOfRules) {
  std::vector<Puzzle> puzzles{{{3, 3, 8, 8}}, {{1, 1, 5, 7}}, {{2, 4, 10, 10}}, {{0, 3, 8, 24}}};
  Random random(13);
  for (std::size_t hand = 0; hand < 18; ++hand)
    puzzles.push_back(random_puzzle(2 + hand % 3, random));
  for (const Puzzle& puzzle : puzzles) {
    const std::set<std::string> candidates = candidates_for(puzzle);
    for (Rules rules : every_combination()) {
      rules.target = puzzle.rules.target;
      if (rules.no_negatives && is_signed(puzzle)) continue;
      expect_agreement({puzzle.cards, rules}, candidates);
    }
  }
}

}  // namespace
}  // namespace make24
