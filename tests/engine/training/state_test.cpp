#include "engine/positions/way_to_target.hpp"
#include "engine/training/exploration.hpp"
#include "engine/training/numbers_left.hpp"
#include "engine/training/plain_positions.hpp"
#include "engine/training/step_text.hpp"

namespace make24 {
namespace {

/// With negative numbers and fractions among the cards.
State random_state(std::size_t size, Random& random) {
  const Puzzle puzzle = random_puzzle(size, random);
  std::vector<Fraction> numbers = to_fractions(puzzle.cards);
  for (Fraction& number : numbers) {
    if (!puzzle.rules.no_negatives && random.chance(0.15)) number = -number;
    if (random.chance(0.1)) number = number / 3;
  }
  return {numbers, puzzle.rules};
}

std::string label_of(const State& state) {
  return print_numbers(state.position()) + label({{}, state.rules()});
}

TEST(State, MovesAndTheOracleAgreeWithAPlainSearch) {
  Random random(23);
  for (int round = 0; round < 400; ++round) {
    for (State state = random_state(round % 40 == 0 ? 5 : 2 + random.below(3), random);;) {
      const Position position = state.position();
      const Rules rules = state.rules();
      SCOPED_TRACE(label_of(state));
      ASSERT_EQ(is_in_reach(position, rules, {}).value(), is_plainly_solvable(position, rules));
      ASSERT_EQ(state.is_won(), is_won(position, rules));

      const std::vector<Step> steps = every_step_from(position, rules);
      std::set<Position> next;
      for (const Step& step : steps) {
        const auto taken = try_step(state, print(step, Notation::ascii));
        ASSERT_TRUE(taken && taken->step == step) << print(step, Notation::ascii);
        ASSERT_TRUE(taken->next == state.after(step) && std::ranges::count(steps, step) == 1);
        ASSERT_EQ(taken->next.hash(), state.after(step).hash());
        next.insert(taken->next.position());
      }
      ASSERT_TRUE(next == plain_next_positions(position, rules));
      if (steps.empty()) break;
      state = state.after(steps[random.below(steps.size())]);
    }
  }
}

TEST(State, AnExplorationHasEachPositionOnceWithItsVerdict) {
  Random random(24);
  for (int round = 0; round < 40; ++round) {
    const State hand = random_state(round % 8 == 0 ? 4 : 3, random);
    SCOPED_TRACE(label_of(hand));
    const Exploration explored = explore(std::vector{hand, hand});
    std::set<Position> met;
    std::set<Position> wanted{hand.position()};
    for (std::size_t at = 0; at < explored.states.size(); ++at) {
      const Position position = explored.states[at].position();
      ASSERT_TRUE(wanted.contains(position) && met.insert(position).second);
      ASSERT_EQ(explored.solvable[at], is_plainly_solvable(position, hand.rules()));
      wanted.merge(plain_next_positions(position, hand.rules()));
    }
    EXPECT_TRUE(met == wanted);
  }
}

TEST(State, AStepIsReadAgainstTheTable) {
  const std::vector<Fraction> numbers{8, 3, 2, Fraction(8) / 3, Fraction(3) / 2, -5};
  const auto read = [&](std::string_view text) {
    const auto taken = try_step(State(numbers, {}), text);
    return taken ? print(taken->step, Notation::ascii) : taken.error().english();
  };
  const std::string not_one_step = "A step joins exactly two numbers with one sign.";
  for (const auto& [text, wanted] : std::vector<std::pair<std::string, std::string>>{
           {"8/3", "8 / 3 = 8/3"},
           {"(8)/(3)", "8 / 3 = 8/3"},
           {"[8 ÷ 3]", "8 / 3 = 8/3"},
           {"(8/3)*(3)", "(8/3) * 3 = 8"},
           {"3-8/3", "3 - (8/3) = 1/3"},
           {"8/3/2", "(8/3) / 2 = 4/3"},
           {"8/3/2 = 16/3", "8 / (3/2) = 16/3"},
           {"1.5 x 2", "(3/2) * 2 = 3"},
           {"\\frac{8}{3} \\times 3", "(8/3) * 3 = 8"},
           {"-5+3", "(-5) + 3 = -2"},
           {"3--5", "3 - (-5) = 8"},
           {"Step 1: 8 + 3 = 11 (left: 2 11)", "8 + 3 = 11"},
           {"3+3", "That needs both 3 and 3 on the table."},
           {"8+3=12", "An equation is false: its left side comes to 11."},
           {"8+3+2", not_one_step},
           {"(8÷3)*3", not_one_step},
           {"-(8+3)", not_one_step},
           {"8", not_one_step},
           {"8^2", "“^” is not allowed: only + − × ÷ and brackets are."}}) {
    EXPECT_EQ(read(text), wanted) << text;
  }
}

}  // namespace
}  // namespace make24
