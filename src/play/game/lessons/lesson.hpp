#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/text/message.hpp"
#include "make24/deal.hpp"

namespace make24 {

/// How much help a lesson's hand comes with.
enum class LessonHelp : std::uint8_t {
  guided,  ///< Each step is shown before it is made: the last clue of a hint, free of charge.
  idea,    ///< `LessonHand::idea` is shown.
  none,
};

/// A step of a worked example, and what a teacher says while it is made.
struct ExampleStep {
  Step step;
  Message text;
};

/// A hand that is played out before the child tries. One without a solution shows a try that
/// fails.
struct WorkedExample {
  std::vector<Card> cards;
  Message opening;  ///< What to notice in the cards, before any step.
  std::vector<ExampleStep> steps;
  Message closing;
  std::optional<Expression> solution;
};

struct Lesson {
  std::string_view key;  ///< Stored with the stars, so fixed for good.
  Message title;
  Message introduction;
  Rules rules;
  std::size_t size = 4;      ///< Cards in a hand.
  std::int64_t highest = 9;  ///< The highest rank in its deck.
  /// Its hands use these strategies in turn.
  std::vector<Strategy> strategies;
  /// Some hands have no solution, so "No solution" must be offered.
  bool impossible_hands = false;
  /// What a solution must have besides its strategy to fit the lesson, if anything.
  bool (*suits)(const Expression&) = nullptr;
  /// So few hands fit that choosing the easier ones would deal the same few each time.
  bool is_rare = false;
  WorkedExample example;
  std::vector<LessonHelp> hands;  ///< The help for each hand, in order.

  bool is_first_round() const { return key == "first"; }
  /// Whether a right answer goes the way that the lesson teaches.
  bool is_used_in(const Expression& answer) const;
  DealOptions deck() const { return {.size = size, .highest = highest, .rules = rules}; }
};

/// Every lesson of the journey.
std::span<const Lesson> lessons();

/// The guided first round, with the key `first`. It is not on the map, has one hand, and needs no
/// worked example: its hand is the example's. A player whose rules have no × gets one without it.
const Lesson& first_round(const Rules& own = {});

/// The lesson with this key, which may be `first`, or null.
const Lesson* find_lesson(std::string_view key);

/// The lesson that teaches a strategy to a player with such rules, or null.
const Lesson* lesson_for(Strategy strategy, const Rules& own = {});

/// A deck that is sure to have hands for the strategy.
DealOptions deck_for(Strategy strategy);

struct LessonHand {
  std::vector<Card> cards;
  LessonHelp help = LessonHelp::none;
  std::optional<Strategy> strategy;    ///< Empty for an impossible hand, as is the solution.
  std::optional<Expression> solution;  ///< One with that strategy.
  Message idea;                        ///< The lesson's idea, applied to these cards.
  std::vector<Fraction> idea_numbers;  ///< The cards that it speaks of.
};

/// All the hands of one go at a lesson: all different, and none the example's.
std::vector<LessonHand> deal_lesson(const Lesson& lesson, Random& random);

}  // namespace make24
