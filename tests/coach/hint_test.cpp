#include "coach/hint.hpp"

#include <gtest/gtest.h>

#include <chrono>

#include "coach/helpers.hpp"
#include "coach/position_text.hpp"
#include "coach/ways.hpp"
#include "expression/evaluator.hpp"
#include "expression/printer.hpp"

namespace make24 {
namespace {

Hint hint_after(std::initializer_list<std::string_view> positions, const Rules& rules = {},
                const Budget& budget = {}) {
  std::vector<std::vector<Fraction>> tables;
  for (const std::string_view text : positions) tables.push_back(*read_position(text, rules));
  return hint_for_merges(tables, rules, budget);
}

TEST(MergeHint, GivesALittleAtATime) {
  const Hint hint = hint_after({"3 3 8 8"});
  ASSERT_EQ(hint.messages.size(), 3);
  EXPECT_EQ(hint.messages[0].english, "Yes, 24 can be made from here.");
  EXPECT_EQ(hint.messages[1].english, "Try to make 8 ÷ (1/3).");
  EXPECT_EQ(hint.messages[2].english, "Next step: 8 ÷ 3 = 8/3.");
  EXPECT_EQ(hint_after({"3 8"}).messages[1].english, "It takes a multiplication.");
}

TEST(MergeHint, SaysHowFarToGoBack) {
  EXPECT_EQ(hint_after({"3 3 8 8", "3 8 8/3", "8 8"}).go_back, 1);
  EXPECT_EQ(hint_after({"3 3 8 8", "3 8 11", "3 19", "22"}).go_back, 3);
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
      ASSERT_EQ(legal_step(step->left, step->op, step->right, puzzle.rules), step->value);
      numbers = after(position_of(numbers), *step);
      hint = hint_for_merges(std::span(&numbers, 1), puzzle.rules);
    }
    EXPECT_EQ(numbers, std::vector<Fraction>{puzzle.rules.target}) << trial;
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
    if (!enabled().empty()) return false;
    const auto expression = evaluate(entered).expression;
    return expression && solves(*expression, to_fractions(puzzle.cards), puzzle.rules);
  }

  bool can_win() {
    const std::vector<Token> keys = enabled();
    if (keys.empty()) return is_won();
    return std::ranges::any_of(keys, [&](const Token& key) {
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
  EXPECT_EQ(hint.messages.back().english,
            "Next step: 8 ÷ 3 = 8/3. To get there, go on with “( 3”.");
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "8/3+").go_back, 2);
  EXPECT_EQ(hint_for({{3, 3, 8, 8}}, "8/(3-8/3").messages.front().english,
            "Close the brackets, and that makes 24.");
  EXPECT_EQ(hint_for({{1, 1, 1, 1}}, "1+").go_back, 0);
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
