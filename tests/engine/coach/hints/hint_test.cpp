#include "engine/coach/hints/hint.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <string>

#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/next_steps.hpp"
#include "engine/positions/position_text.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "support/coaching.hpp"

namespace make24 {
namespace {

Hint hint_after(std::initializer_list<std::string_view> positions, const Rules& rules = {},
                const Budget& budget = {}, const HintOptions& options = {}) {
  std::vector<std::vector<Fraction>> tables;
  for (const std::string_view text : positions) tables.push_back(*read_position(text, rules));
  return hint_for_merges(tables, rules, budget, options);
}

/// The clues, each followed by the numbers that it lights.
std::string ladder(const Hint& hint) {
  std::string text;
  for (const Clue& clue : hint.clues) {
    text += clue.text.english();
    for (const Fraction& number : clue.numbers) text += " [" + number.to_string() + ']';
    text += '\n';
  }
  return text;
}

const HintOptions in_a_game{.known_solvable = true};

TEST(MergeHint, GivesALittleAtATime) {
  EXPECT_EQ(ladder(hint_after({"3 3 8 8"})),
            "Yes, 24 can be made from here.\n"
            "Use a fraction. Aim for 8 ÷ (1/3) as the last step. [8]\n"
            "Start with 8 and 3. [8] [3]\n"
            "Next step: 8 ÷ 3 = 8/3. [8] [3]\n");
  EXPECT_EQ(ladder(hint_after({"1 2 8"}, {}, {}, in_a_game)),
            "Make 3 × 8. Keep the 8, and make 3 from the others. [8]\n"
            "Next step: 2 + 1 = 3. [2] [1]\n");
  EXPECT_EQ(ladder(hint_after({"1 2 8", "3 8"}, {}, {}, in_a_game)),
            "Good so far. Try multiplying. [8] [3]\n"
            "Next step: 8 × 3 = 24. [8] [3]\n");
}

TEST(MergeHint, SaysWhatEachStrategyAimsFor) {
  const auto idea = [](std::string_view cards) {
    return hint_after({cards}, {}, {}, in_a_game).clues.front().text.english();
  };
  EXPECT_EQ(idea("1 8 8 9"),
            "Add and subtract. Added up, the numbers make 26, so something must be taken away.");
  EXPECT_EQ(idea("1 2 5 5"), "Multiply, then adjust. Get to 25 first, then take away 1.");
  EXPECT_EQ(idea("2 4 7 8"),
            "Divide on the way. A division gives 4. Aim for 28 − 4 as the last step.");
  EXPECT_EQ(idea("6 9 9 10"),
            "Go big, then come back. The way leads through 90. Aim for 15 + 9 as the last step.");
}

TEST(MergeHint, TakesTheStepsInTheOrderOfItsIdea) {
  EXPECT_EQ(ladder(hint_after({"1 9 2 7"}, {}, {}, {true, Strategy::product_then_adjust})),
            "Multiply, then adjust. Get to 18 first, then add 6.\n"
            "Start with 9 and 2. [9] [2]\n"
            "Next step: 9 × 2 = 18. [9] [2]\n");
}

TEST(MergeHint, DoesNotPromiseSumsWhereAOneMustBeMultiplied) {
  const Hint hint = hint_after({"1 4 10 10"}, {}, {}, in_a_game);
  EXPECT_NE(hint.strategy, Strategy::sums);
}

TEST(MergeHint, FollowsThePreferredStrategyWhileItIsOpen) {
  const HintOptions lesson{.preferred = Strategy::two_twelves};
  EXPECT_EQ(hint_after({"2 3 4 5"}, {}, {}, lesson).strategy, Strategy::two_twelves);
  EXPECT_EQ(hint_after({"2 3 4 5", "2 4 8"}, {}, {}, lesson).strategy, Strategy::two_twelves);
  EXPECT_EQ(hint_after({"2 3 4 5", "2 4 8", "4 6"}, {}, {}, lesson).strategy, Strategy::four_sixes);
}

TEST(MergeHint, GoesOnHelpingAtADeadEnd) {
  EXPECT_EQ(ladder(hint_after({"1 2 8", "2 9"})),
            "24 is out of reach from here. Undo 1 step. [9]\n"
            "Go back first. Make 3 × 8. Keep the 8, and make 3 from the others.\n"
            "Once you are back, work out 2 + 1 = 3.\n");
}

TEST(MergeHint, LeadsToTheNearestValueWithTheFewestTiles) {
  const Rules rules = with_countdown({.target = 100});
  const Hint hint = hint_after({"25 4 1 1"}, rules, {}, {.unreachable_target = 103});
  EXPECT_EQ(ladder(hint),
            "Nobody can make 103 with these numbers, so go for 100. Two of the numbers are enough "
            "to make 100.\n"
            "Start with 25 and 4. [25] [4]\n"
            "Next step: 25 × 4 = 100. [25] [4]\n");
  EXPECT_EQ(ladder(hint_after({"25 4 1 1", "100 1 1"}, rules)), "That makes 100 already. [100]\n");
}

TEST(Misstep, IsTheFirstStepThatLosesTheTarget) {
  const auto astray = [](std::vector<std::int64_t> cards, std::string_view answer) {
    const auto found = find_misstep({std::move(cards)}, read_expression(answer)->steps());
    return found ? std::to_string(found->step) + ' ' + found->text.english() : "none";
  };
  EXPECT_EQ(astray({3, 3, 8, 8}, "3+3+8+8"),
            "0 After 3 + 3 = 6, there is no way left to make 24. Try another first step.");
  EXPECT_EQ(astray({3, 3, 8, 8}, "8/3+3+8"),
            "1 You started well. But after (8/3) + 3 = 17/3, there is no way left to make 24.");
  EXPECT_EQ(astray({1, 2, 8}, "1+2+8"), "1 So close! 3 and 8 can make 24, but not that way.");
  EXPECT_EQ(astray({1, 2, 8}, "(1+2)*8"), "none");
  EXPECT_EQ(astray({1, 1, 1}, "1+1+1"), "none");
  EXPECT_EQ(astray({1, 2, 8}, "8+8+1"), "none");
}

TEST(MergeHint, SaysHowFarToGoBack) {
  EXPECT_EQ(hint_after({"3 3 8 8", "3 8 8/3", "8 8"}).go_back, 1);
  EXPECT_EQ(hint_after({"3 3 8 8", "3 8 11", "3 19", "22"}).go_back, 3);
  EXPECT_EQ(hint_after({"3 3 8 8", "3 19"}).go_back, 2);
  const Hint hopeless = hint_after({"1 1 1 1", "1 1 2"});
  EXPECT_EQ(hopeless.outcome, Outcome::impossible);
  EXPECT_EQ(hopeless.go_back, 0);
  const Hint done = hint_after({"3 8", "24"});
  EXPECT_EQ(done.outcome, Outcome::solved);
  EXPECT_FALSE(done.next);
}

TEST(MergeHint, MindsSigns) {
  EXPECT_EQ(hint_after({"-3 8"}).outcome, Outcome::impossible);
  EXPECT_EQ(hint_after({"-3 -8"}).outcome, Outcome::solved);
  EXPECT_EQ(hint_after({"-1 -2 -3 -4 -14"}, {.operators = Operators::add_subtract}).outcome,
            Outcome::impossible);
  EXPECT_EQ(hint_after({"-7 1/3 11 -13 5/2 9 6 2 10 12"}, {997}).outcome, Outcome::solved);
}

TEST(MergeHint, GivingUpIsNotImpossible) {
  const Budget no_time{.timeout = std::chrono::nanoseconds(1)};
  EXPECT_EQ(hint_after({"2 3 4 5 6 7 8 10 11 13"}, {999983}, no_time).outcome, Outcome::gave_up);
}

/// No clue repeats another, and each lights only what is there.
void expect_sound_clues(const Hint& hint, std::span<const Fraction> numbers) {
  std::set<std::string> texts;
  for (const Clue& clue : hint.clues) {
    EXPECT_TRUE(texts.insert(clue.text.english()).second) << ladder(hint);
    EXPECT_TRUE(
        std::ranges::includes(position_of(numbers), position_of(clue.numbers), std::greater{}))
        << ladder(hint);
  }
}

TEST(MergeHint, IsExactAndLeadsToTheTarget) {
  Random random(2);
  for (int trial = 0; trial < 600; ++trial) {
    const Puzzle puzzle = random_puzzle(trial % 40 == 0 ? 5 : 1 + trial % 4, random);
    std::vector<Fraction> numbers = to_fractions(puzzle.cards);
    for (Fraction& number : numbers) {
      if (random.chance(0.25)) number = -number;
      if (random.chance(0.15)) number = number / 3;
    }
    Hint hint = hint_for_merges(std::span(&numbers, 1), puzzle.rules);
    ASSERT_EQ(hint.outcome == Outcome::solved, plainly_reachable(numbers, puzzle.rules)) << trial;
    if (hint.outcome != Outcome::solved) continue;
    while (const auto step = hint.next) {
      expect_sound_clues(hint, numbers);
      ASSERT_EQ(legal_step(step->left, step->op, step->right, puzzle.rules), step->value);
      numbers = after(position_of(numbers), *step);
      hint = hint_for_merges(std::span(&numbers, 1), puzzle.rules);
    }
    EXPECT_GT(std::ranges::count(numbers, puzzle.rules.target), 0) << trial;
    EXPECT_TRUE(numbers.size() == 1 || puzzle.rules.spare_cards) << trial;
  }
}

/// The keypad, written out on its own, to try every continuation.
struct Keypad {
  explicit Keypad(const Puzzle& dealt) : puzzle(dealt), unused(to_fractions(dealt.cards)) {}

  std::vector<Token> enabled() const {
    std::vector<Token> keys;
    if (entered.empty() || entered.back().kind == Token::Kind::op ||
        entered.back().kind == Token::Kind::open) {
      for (const Fraction& card : unused) keys.push_back(Token::number(card));
      if (unused.size() >= 2 && open < puzzle.cards.size() - 1) keys.push_back(Token::open());
      return keys;
    }
    for (const Operator op : every_operator) {
      if (!unused.empty() && allows(puzzle.rules, op)) keys.push_back(Token::of(op));
    }
    if (open > 0) keys.push_back(Token::close());
    return keys;
  }

  void press(const Token& key) {
    entered.push_back(key);
    if (key.kind == Token::Kind::number) unused.erase(std::ranges::find(unused, key.value));
    if (key.kind == Token::Kind::open) ++open;
    if (key.kind == Token::Kind::close) --open;
  }

  void take_back() {
    const Token key = entered.back();
    entered.pop_back();
    if (key.kind == Token::Kind::number) unused.push_back(key.value);
    if (key.kind == Token::Kind::open) --open;
    if (key.kind == Token::Kind::close) ++open;
  }

  bool is_won() const {
    if (open > 0 || entered.empty() || entered.back().kind == Token::Kind::op) return false;
    const auto expression = evaluate(entered).expression;
    return expression && solves(*expression, to_fractions(puzzle.cards), puzzle.rules);
  }

  void put_in_brackets() {
    entered.insert(entered.begin(), Token::open());
    entered.push_back(Token::close());
  }

  bool can_win() {
    const std::vector<Token> keys = enabled();
    return is_won() || std::ranges::any_of(keys, [&](const Token& key) {
             press(key);
             const bool wins = can_win();
             take_back();
             return wins;
           });
  }

  Puzzle puzzle;
  std::vector<Fraction> unused;
  std::vector<Token> entered;
  std::size_t open = 0;
};

void expect_keys_win(Keypad keypad, const Hint& hint) {
  expect_sound_clues(hint, to_fractions(keypad.puzzle.cards));
  for (const Token& key : hint.keys) {
    ASSERT_TRUE(std::ranges::any_of(keypad.enabled(), [&](const Token& enabled) {
      return print(enabled, Notation::ascii) == print(key, Notation::ascii);
    }));
    keypad.press(key);
  }
  EXPECT_TRUE(keypad.is_won());
}

Hint hint_for(const Puzzle& puzzle, std::string_view keys) {
  std::vector<Token> entered;
  for (const char key : keys) {
    entered.push_back(key == '('   ? Token::open()
                      : key == ')' ? Token::close()
                      : key >= '0' ? Token::number(key - '0')
                                   : Token::of(static_cast<Operator>(key)));
  }
  return hint_for_entry(puzzle, entered);
}

TEST(EntryHint, NamesTheNextKeys) {
  const Hint hint = hint_for({{3, 3, 8, 8}}, "8/");
  EXPECT_EQ(print(hint.keys, Notation::ascii), "(3-8/3)");
  EXPECT_EQ(ladder(hint),
            "Good so far. Use a fraction. Aim for 8 ÷ (1/3) as the last step. [8]\n"
            "Go on with “( 3”. [3]\n"
            "Next step: 8 ÷ 3 = 8/3. To get there, key in “( 3 − 8 ÷ 3”. [3] [8] [3]\n");
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "8/3+").go_back, 2);
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "8/(3-8/3").clues.front().text.english(),
            "Close the brackets, and that makes 24.");
  EXPECT_EQ(hint_for({{1, 1, 1, 1}}, "1+").go_back, 0);
}

TEST(EntryHint, CallsAStepGoodThatLacksOnlyBrackets) {
  const Hint hint = hint_for({{1, 8, 2, 5}}, "5-2");
  EXPECT_TRUE(hint.needs_brackets);
  EXPECT_EQ(hint.go_back, 0);
  EXPECT_TRUE(ladder(hint).starts_with(
      "5 − 2 is a good step. Put brackets round it, and go on. [5] [2]\n"));
  EXPECT_FALSE(hint_for({{1, 8, 2, 5}}, "(5-2)").needs_brackets);
  EXPECT_EQ(
      hint_for({{1, 8, 2, 5}}, "8*5-2").clues.front().text.english(),
      "Good thinking! It only lacks brackets: “8 × (5 − 2)”. Delete until only “8 ×” is left.");
  EXPECT_EQ(hint_for({{1, 8, 2, 5}}, "5-2*8").clues.front().text.english(),
            "Good thinking! It only lacks brackets: “(5 − 2) × 8”. Delete until only “5 − 2” is "
            "left, and put brackets round it.");
}

TEST(EntryHint, ObeysSpareCardsAndNoNegatives) {
  EXPECT_EQ(print(hint_for({{4, 6, 7, 9}, {.spare_cards = true}}, "4").keys, Notation::ascii),
            "*6");
  const Puzzle sums{{1, 9, 8, 8}, {.target = 8, .operators = Operators::add_subtract}};
  EXPECT_EQ(hint_for(sums, "1-9+").outcome, Outcome::solved);
  Puzzle school = sums;
  school.rules.no_negatives = true;
  EXPECT_EQ(hint_for(school, "1-9+").outcome, Outcome::impossible);
}

TEST(EntryHint, KnowsTheLimitOnBracketsAndWholeSteps) {
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "((8/").outcome, Outcome::solved);
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "(((8/").go_back, 1);
  EXPECT_EQ(hint_for({{9, 3, 8}}, "8/3").outcome, Outcome::solved);
  EXPECT_EQ(hint_for({{9, 3, 8}, {.whole_steps = true}}, "8/3").outcome, Outcome::impossible);
}

TEST(EntryHint, AgreesWithTryingEveryKey) {
  Random random(3);
  int reachable = 0;
  int lost = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Keypad keypad(random_puzzle(2 + trial % 4, random));
    while (!keypad.enabled().empty() && (keypad.unused.size() > 2 || random.chance(0.5))) {
      const std::vector<Token> keys = keypad.enabled();
      keypad.press(random.chance(0.3) ? keys.back() : keys[random.below(keys.size())]);
    }
    SCOPED_TRACE(print_cards(keypad.puzzle.cards) + ": " + print(keypad.entered, Notation::ascii));
    Hint hint = hint_for_entry(keypad.puzzle, keypad.entered);
    if (hint.needs_brackets) {
      EXPECT_FALSE(keypad.can_win());
      keypad.put_in_brackets();
      expect_keys_win(keypad, hint);
    }
    ASSERT_EQ(hint.outcome == Outcome::solved, keypad.can_win());
    ++(hint.outcome == Outcome::solved ? reachable : lost);
    if (hint.outcome == Outcome::impossible && hint.go_back == 0) {
      EXPECT_FALSE(plainly_reachable(to_fractions(keypad.puzzle.cards), keypad.puzzle.rules));
      continue;
    }
    for (std::size_t back = hint.go_back; back > 0; --back) {
      if (back == 1 && keypad.unused.size() <= 2) {
        EXPECT_FALSE(keypad.can_win());
      }
      keypad.take_back();
    }
    expect_keys_win(keypad, hint_for_entry(keypad.puzzle, keypad.entered));
  }
  EXPECT_GT(reachable, 20);
  EXPECT_GT(lost, 20);
}

TEST(EntryHint, FollowsEverySolutionKeyByKey) {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    Keypad winner(random_puzzle(trial % 8 == 0 ? 6 : 4 + trial % 2, random));
    while (!winner.enabled().empty()) {
      const std::vector<Token> keys = winner.enabled();
      winner.press(keys[random.below(keys.size())]);
    }
    const auto made = evaluate(winner.entered).expression;
    if (!made || !made->value().is_whole() || made->value().is_negative()) continue;
    winner.puzzle.rules.target = made->value().words()->numerator;
    if (!winner.is_won()) continue;
    for (Keypad keypad(winner.puzzle); const Token& key : winner.entered) {
      keypad.press(key);
      const Hint hint = hint_for_entry(keypad.puzzle, keypad.entered);
      ASSERT_EQ(hint.outcome, Outcome::solved) << print(keypad.entered, Notation::ascii);
      expect_keys_win(keypad, hint);
    }
  }
}

}  // namespace
}  // namespace make24
