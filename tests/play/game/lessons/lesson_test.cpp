#include "play/game/lessons/lesson.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "engine/coach/hints/hint.hpp"
#include "engine/expression/printer.hpp"
#include "play/game/journey/stars.hpp"
#include "support/coaching.hpp"

namespace make24 {
namespace {

std::vector<Fraction> numbers_of(std::span<const Card> cards) {
  return to_fractions(puzzle_of(cards, {}).cards);
}

TEST(Path, HaveKeysThatNeverChange) {
  std::string keys;
  for (const Lesson& lesson : lessons()) {
    keys.append(lesson.key) += ' ';
    EXPECT_EQ(find_lesson(lesson.key), &lesson);
  }
  EXPECT_EQ(keys,
            "ten_pairs ten_adding ten_taking ten_twins twenty_tens twenty_taking "
            "pairs three_cards three_eights four_sixes two_twelves sums one_and_zero "
            "product_then_adjust dividing two_products large_numbers fractions impossible "
            "signed_adding signed_taking signed_one_factor signed_two_factors signed_dividing ");
  EXPECT_EQ(find_lesson("first"), &first_round());
  EXPECT_EQ(find_lesson("calculus"), nullptr);
  EXPECT_EQ(lesson_for(Strategy::four_sixes)->key, "four_sixes");
  EXPECT_EQ(lesson_for(Strategy::single_card), nullptr);
}

TEST(Path, ExamplesPlayOutOnTheirCardsAndShowTheirStrategy) {
  std::vector<Lesson> all(lessons().begin(), lessons().end());
  all.push_back(first_round());
  all.push_back(first_round({.operators = Operators::add_subtract}));
  for (const Lesson& lesson : all) {
    SCOPED_TRACE(lesson.key);
    const WorkedExample& example = lesson.example;
    Position table = position_of(numbers_of(example.cards));
    ASSERT_EQ(table.size(), lesson.size);
    for (const auto& [step, text] : example.steps) {
      ASSERT_EQ(legal_step(step.left, step.op, step.right, lesson.rules), step.value);
      table = after(table, step);
      for (const Language language : {Language::english, Language::chinese}) {
        EXPECT_TRUE(text.in(language).contains(with_minus_signs(step.value.to_string())))
            << text.in(language);
      }
    }
    ASSERT_EQ(table.size(), 1);
    if (lesson.impossible_hands) {
      EXPECT_FALSE(plainly_reachable(numbers_of(example.cards), {}));
      continue;
    }
    EXPECT_TRUE(solves(*example.solution, numbers_of(example.cards), lesson.rules));
    EXPECT_EQ(strategy_of(*example.solution), lesson.strategies.front());
    EXPECT_TRUE(lesson.suits == nullptr || lesson.suits(*example.solution));
  }
}

TEST(Path, HelpFades) {
  for (const Lesson& lesson : lessons()) {
    EXPECT_TRUE(std::ranges::is_sorted(lesson.hands)) << lesson.key;
    EXPECT_EQ(lesson.hands.front(), LessonHelp::guided) << lesson.key;
    EXPECT_EQ(lesson.hands.back(), LessonHelp::none) << lesson.key;
  }
}

/// Makes each step that a hint names, as a child who is guided does.
void expect_hints_teach(const LessonHand& hand, const Rules& rules) {
  std::vector tables(1, numbers_of(hand.cards));
  const HintOptions options{.known_solvable = true, .preferred = hand.strategy};
  while (tables.back().size() > 1) {
    const Hint hint = hint_for_merges(tables, rules, {}, options);
    ASSERT_EQ(hint.strategy, hand.strategy);
    tables.push_back(after(position_of(tables.back()), *hint.next));
  }
  EXPECT_EQ(tables.back().front(), rules.target);
}

TEST(Path, EveryHandFitsItsStrategy) {
  for (const Lesson& lesson : lessons()) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Random random(seed);
      const std::vector<LessonHand> hands = deal_lesson(lesson, random);
      ASSERT_EQ(hands.size(), lesson.hands.size());
      std::set<Position> different{position_of(numbers_of(lesson.example.cards))};
      int impossible = 0;
      for (const LessonHand& hand : hands) {
        const std::vector<Fraction> numbers = numbers_of(hand.cards);
        SCOPED_TRACE(std::string(lesson.key) + ' ' + print_cards(puzzle_of(hand.cards, {}).cards));
        EXPECT_TRUE(different.insert(position_of(numbers)).second);
        EXPECT_EQ(numbers.size(), lesson.size);
        EXPECT_LE(std::ranges::max(numbers), lesson.highest);
        EXPECT_FALSE(hand.idea.empty());
        if (!hand.solution) {
          ++impossible;
          EXPECT_FALSE(plainly_reachable(numbers, {}));
          continue;
        }
        EXPECT_TRUE(solves(*hand.solution, numbers, lesson.rules));
        EXPECT_EQ(std::ranges::count(lesson.strategies, strategy_of(*hand.solution)), 1);
        expect_hints_teach(hand, lesson.rules);
        if (hand.strategy == Strategy::fraction) {
          EXPECT_FALSE(plainly_reachable(numbers, {.whole_steps = true}));
        }
      }
      EXPECT_EQ(impossible, lesson.impossible_hands ? 3 : 0);
    }
  }
}

TEST(Path, SeeingEightMeansThatThereIsOne) {
  Random random(9);
  for (const LessonHand& hand : deal_lesson(*find_lesson("three_eights"), random)) {
    EXPECT_EQ(hand.idea.english(), "Make 3 × 8. Keep the 8, and make 3 from the others.");
    EXPECT_EQ(hand.idea_numbers, std::vector<Fraction>{8});
  }
}

TEST(Path, TheFirstRoundIsOneGuidedHand) {
  Random random(1);
  const std::vector<LessonHand> hands = deal_lesson(first_round(), random);
  ASSERT_EQ(hands.size(), 1);
  EXPECT_EQ(hands.front().help, LessonHelp::guided);
  EXPECT_EQ(print(*hands.front().solution), "(2+1)*8");
}

TEST(Path, StarsAreEarned) {
  using enum Showing;
  EXPECT_EQ(stars_for(std::vector{unaided, unaided, unaided, unaided}), 3);
  EXPECT_EQ(stars_for(std::vector{unaided, hinted, hinted, unaided}), 2);
  EXPECT_EQ(stars_for(std::vector{unaided, missed, missed, hinted}), 1);
  EXPECT_EQ(stars_for(std::vector{unaided, missed, missed, missed}), 0);
}

}  // namespace
}  // namespace make24
