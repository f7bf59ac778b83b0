#include "play/game/lessons/lesson.hpp"

#include <algorithm>
#include <utility>

#include "engine/coach/hints/clues.hpp"
#include "engine/dealing/hand_filter.hpp"
#include "engine/dealing/table_deal.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// The most that the numbers can come to.
Fraction largest_from(const Position& position) {
  if (position.size() == 1) return position.front();
  Fraction largest;
  for (const Step& step : steps_from(position, {})) {
    largest = std::max(largest, largest_from(after(position, step)));
  }
  return largest;
}

LessonHand hand_with(std::vector<Card> cards, Expression solution, const Rules& rules) {
  Clue idea = idea_of(solution, rules);
  const Strategy strategy = strategy_of(solution);
  return {.cards = std::move(cards),
          .strategy = strategy,
          .solution = std::move(solution),
          .idea = std::move(idea.text),
          .idea_numbers = std::move(idea.numbers)};
}

/// Deals for one go at a lesson. Tests show that every lesson's deck has hands enough.
class LessonDealer {
 public:
  LessonDealer(const Lesson& lesson, Random& random) : lesson_(lesson), random_(random) {
    see(lesson.example.cards);
  }

  /// Deals two hands and takes the easier, so that the lesson is about its strategy alone.
  LessonHand solvable() {
    const Strategy strategy = lesson_.strategies[turn_++ % lesson_.strategies.size()];
    const DealOptions deck = lesson_.deck();
    StrategyHand hand = deal_for(strategy, deck, random_, seen_, lesson_.suits).value();
    if (!lesson_.is_rare) {
      StrategyHand other = deal_for(strategy, deck, random_, seen_, lesson_.suits).value();
      if (difficulty_of(other.cards) < difficulty_of(hand.cards)) hand = std::move(other);
    }
    see(hand.cards);
    return hand_with(std::move(hand.cards), std::move(hand.solution), lesson_.rules);
  }

  /// A hand that fractions can't solve either. With `too_small`, its cards stay below the target.
  LessonHand impossible(bool too_small) {
    while (true) {
      std::vector<Card> cards =
          deck_up_to(lesson_.highest, lesson_.rules).draw(lesson_.size, random_);
      const Puzzle puzzle = puzzle_of(cards, {.target = lesson_.rules.target});
      if (seen_.contains(puzzle.cards) || is_solvable(puzzle).value()) continue;
      const Fraction largest = largest_from(position_of(to_fractions(puzzle.cards)));
      if (too_small && largest >= puzzle.rules.target) continue;
      see(cards);
      return {.cards = std::move(cards),
              .idea = message("The most that these cards can make is {}. So there is no solution.",
                              print(largest, Notation::school))};
    }
  }

  double difficulty_of(std::span<const Card> cards) const {
    return rate(puzzle_of(cards, lesson_.rules)).value().difficulty;
  }

 private:
  void see(std::span<const Card> cards) { seen_.insert(puzzle_of(cards, lesson_.rules).cards); }

  const Lesson& lesson_;
  Random& random_;
  HandSet seen_;
  std::size_t turn_ = 0;
};

std::vector<LessonHand> rising_hands(const Lesson& lesson, Random& random) {
  LessonDealer dealer(lesson, random);
  std::vector<LessonHand> hands;
  while (hands.size() < lesson.hands.size()) hands.push_back(dealer.solvable());
  std::ranges::stable_sort(
      hands, {}, [&](const LessonHand& hand) { return dealer.difficulty_of(hand.cards); });
  return hands;
}

/// After a first hand that is plainly too small, half are impossible, and the idea doesn't tell
/// which.
std::vector<LessonHand> mixed_hands(const Lesson& lesson, Random& random) {
  LessonDealer dealer(lesson, random);
  std::vector hands{dealer.impossible(true)};
  while (hands.size() < lesson.hands.size()) {
    hands.push_back(hands.size() % 2 == 0 ? dealer.impossible(false) : dealer.solvable());
    hands.back().idea = message(
        "Are the cards big enough? Then try 3 × 8, 4 × 6, 2 × 12 and adding before you decide.");
    hands.back().idea_numbers.clear();
  }
  random.shuffle(std::span(hands).subspan(1));
  return hands;
}

}  // namespace

bool Lesson::is_used_in(const Expression& answer) const {
  return std::ranges::count(strategies, strategy_of(answer)) > 0 &&
         (suits == nullptr || suits(answer));
}

const Lesson* find_lesson(std::string_view key) {
  if (key == first_round().key) return &first_round();
  const auto path = lessons();
  const auto found = std::ranges::find(path, key, &Lesson::key);
  return found == path.end() ? nullptr : &*found;
}

const Lesson* lesson_for(Strategy strategy, const Rules& own) {
  const auto found = std::ranges::find_if(lessons(), [&](const Lesson& lesson) {
    return lesson.strategies == std::vector{strategy} &&
           only_adds(lesson.rules) == only_adds(own) && !has_negative_suits(lesson.rules);
  });
  return found == lessons().end() ? nullptr : &*found;
}

DealOptions deck_for(Strategy strategy) {
  if (const Lesson* lesson = lesson_for(strategy)) return lesson->deck();
  // No lesson teaches these two, which the classic game has no use for.
  return {.highest = 10,
          .rules = strategy == Strategy::factors ? Rules{.target = 36}
                                                 : Rules{.target = 10, .spare_cards = true}};
}

std::vector<LessonHand> deal_lesson(const Lesson& lesson, Random& random) {
  std::vector<LessonHand> hands;
  if (lesson.is_first_round()) {
    hands = {hand_with(lesson.example.cards, *lesson.example.solution, lesson.rules)};
  } else {
    hands = lesson.impossible_hands ? mixed_hands(lesson, random) : rising_hands(lesson, random);
  }
  for (std::size_t at = 0; at < hands.size(); ++at) hands[at].help = lesson.hands[at];
  return hands;
}

}  // namespace make24
