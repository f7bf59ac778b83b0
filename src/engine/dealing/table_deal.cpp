#include "engine/dealing/table_deal.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "engine/coach/rating/scale.hpp"
#include "engine/dealing/dealer.hpp"
#include "engine/dealing/hand_picker.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// More than the different hands of six cards from a real deck.
constexpr std::uint64_t most_hands_tried = 20'000;
/// After this many hands, settle for an acceptable one instead of waiting for the best.
constexpr std::uint64_t hands_tried_for_the_best = 2'100;

/// How many hands of this size can be rated without a noticeable delay.
int ratings_allowed(std::size_t cards) {
  if (cards <= 4) return 300;
  return cards == 5 ? 40 : cards == 6 ? 12 : 4;
}

/// Calls `look` with hands of one kind until it is satisfied: first with drawn hands, then with a
/// tour, which finds even the only match. `has_fallback` says whether an acceptable one was seen.
void look_through(const Stock& stock, bool solvable, Random& random,
                  const std::function<bool()>& has_fallback,
                  const std::function<bool(DealtHand&&)>& look) {
  std::optional<StockTour> tour;
  for (std::uint64_t tried = 0; tried < most_hands_tried; ++tried) {
    if (tried >= hands_tried_for_the_best && has_fallback()) return;
    if (tried == misses_before_touring && stock.hands()) tour.emplace(stock, random);
    std::optional<DealtHand> hand;
    if (tour) {
      auto puzzle = tour->next();
      if (!puzzle) return;
      if (is_solvable(*puzzle) == solvable) hand = stock.deal(std::move(*puzzle), random);
    } else if (DealtHand drawn = stock.draw(random); is_solvable(drawn.puzzle) == solvable) {
      hand = std::move(drawn);
    }
    if (hand && look(std::move(*hand))) return;
  }
}

/// How far a hand is from what is wanted: 0 if it is as good as any, and infinite if it won't do.
using Distance = std::function<double(const Puzzle&)>;
constexpr double unfit = std::numeric_limits<double>::infinity();
constexpr double last_resort = 1e6;

/// The nearest of the first `most_measured` unseen solvable hands; failing that, a seen one.
std::optional<DealtHand> nearest_hand(const Stock& stock, int most_measured, Random& random,
                                      const HandSet& seen, const Distance& distance_of) {
  std::optional<DealtHand> nearest;
  std::vector<DealtHand> passed_over;
  double least = unfit;
  int measured = 0;
  const auto measure = [&](DealtHand&& hand) {
    if (const double distance = distance_of(hand.puzzle); distance < least) {
      least = distance;
      nearest = std::move(hand);
    }
    return least == 0 || ++measured >= most_measured;
  };
  look_through(
      stock, true, random, [&] { return nearest || !passed_over.empty(); },
      [&](DealtHand&& hand) {
        if (!seen.contains(hand.puzzle.cards)) return measure(std::move(hand));
        passed_over.push_back(std::move(hand));
        return false;
      });
  if (nearest) return nearest;
  measured = 0;
  for (DealtHand& hand : passed_over) {
    if (measure(std::move(hand))) break;
  }
  return nearest;
}

std::optional<DealtHand> impossible_hand(const Stock& stock, Random& random, const HandSet& seen) {
  std::optional<DealtHand> found;
  look_through(
      stock, false, random, [] { return true; },
      [&](DealtHand&& hand) {
        if (!seen.contains(hand.puzzle.cards)) found = std::move(hand);
        return found.has_value();
      });
  return found;
}

std::optional<DealError> find_shortage(const DealOptions& options) {
  if (auto fault = find_fault(options)) return std::move(*fault);
  DealOptions any_level = options;
  any_level.level.reset();
  const Stock stock(any_level);
  if (auto plain = plain_shortage(stock, true)) return plain;
  Random random(0);
  if (nearest_hand(stock, 1, random, {}, [](const Puzzle&) { return 0.0; })) return std::nullopt;
  return DealError({.code = ErrorCode::too_few_hands, .detail = "0"},
                   message("No hand of {} cards can make {} under these rules.", options.size,
                           options.rules.target));
}

Result<std::vector<Card>> deal_nearest(const DealOptions& options, Random& random,
                                       const HandSet& seen, const Drawback& drawback,
                                       const Distance& distance_of) {
  if (auto fault = find_shortage(options)) return std::unexpected(std::move(*fault));
  const Stock stock(options);
  std::optional<DealtHand> hand;
  if (random.chance(options.impossible_share)) hand = impossible_hand(stock, random, seen);
  if (!hand) {
    hand =
        nearest_hand(stock, ratings_allowed(options.size), random, seen, [&](const Puzzle& puzzle) {
          if (ignores_signs(puzzle)) return last_resort;
          return distance_of(puzzle) + (drawback ? drawback(puzzle) : 0);
        });
  }
  if (!hand) return std::unexpected(Error{ErrorCode::gave_up});
  return std::move(hand->cards);
}

}  // namespace

DealOptions with_one_target(DealOptions options, Random& random) {
  if (options.targets) options.rules.target = Stock(options).draw_target(random);
  options.targets.reset();
  return options;
}

bool may_work(Strategy strategy, const DealOptions& options) {
  const Rules& rules = options.rules;
  const bool multiplies = allows(rules, Operator::multiply);
  const bool is_classic = std::abs(rules.target) == Rules{}.target;
  switch (strategy) {
    case Strategy::single_card:
      return may_leave_cards(rules) &&
             std::abs(rules.target) <= std::max(options.highest, -options.lowest);
    case Strategy::pair:
      return may_leave_cards(rules) || options.size == min_cards;
    case Strategy::three_eights:
    case Strategy::four_sixes:
    case Strategy::two_twelves:
      return multiplies && is_classic;
    case Strategy::factors:
      return multiplies && !is_classic;
    case Strategy::sums:
    case Strategy::one_and_zero:
      return true;
    case Strategy::dividing:
      return allows(rules, Operator::divide);
    case Strategy::fraction:
      return can_make_fractions(rules);
    default:
      return multiplies;
  }
}

Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random, const HandSet& seen,
                                    const Drawback& drawback) {
  Rater rater(options.rules);
  return deal_nearest(options, random, seen, drawback, [&](const Puzzle& puzzle) {
    if (!options.level) return 0.0;
    const Rating rating = rater.rate(puzzle.cards).value_or(Rating{});
    if (rating.level == options.level) return 0.0;
    return std::abs(rating.difficulty - middle_of(*options.level));
  });
}

Result<std::vector<Card>> deal_near(double difficulty, const DealOptions& options, Random& random,
                                    const HandSet& seen, const Drawback& drawback) {
  // Wide enough for well over a hundred classic hands, so that they seldom come again.
  constexpr double near_enough = 6;
  Rater rater(options.rules);
  return deal_nearest(options, random, seen, drawback, [&](const Puzzle& puzzle) {
    const double distance =
        std::abs(rater.rate(puzzle.cards).value_or(Rating{}).difficulty - difficulty);
    return distance <= near_enough ? 0 : distance;
  });
}

Result<StrategyHand> deal_for(Strategy strategy, const DealOptions& options, Random& random,
                              const HandSet& seen, const SolutionTest& suits,
                              const Drawback& drawback) {
  if (auto fault = find_shortage(options)) return std::unexpected(std::move(*fault));
  const Rules& rules = options.rules;
  const auto solution_of = [&](const Puzzle& puzzle) {
    return solve_by(strategy, to_fractions(puzzle.cards), rules, suits);
  };

  Rater rater(rules);
  bool has_fallback = false;
  const auto distance_of = [&](const Puzzle& puzzle) {
    const auto easiest = rater.assess(puzzle.cards).value_or(Assessment{}).easiest;
    const bool is_easiest = easiest && strategy_of(*easiest) == strategy;
    if ((has_fallback && !is_easiest) || !solution_of(puzzle)) return unfit;
    if (!suits && ignores_signs(puzzle)) return last_resort;
    const double unwanted = drawback ? drawback(puzzle) : 0;
    has_fallback = has_fallback || unwanted == 0;
    return unwanted + (is_easiest ? 0 : 1);
  };
  // Only one classic hand in a hundred needs a fraction, so with four cards more are looked at.
  const int most_measured =
      ratings_allowed(options.size) * (options.size <= 4 && !may_leave_cards(rules) ? 3 : 1);
  auto hand = may_work(strategy, options)
                  ? nearest_hand(Stock(options), most_measured, random, seen, distance_of)
                  : std::nullopt;
  if (!hand) return std::unexpected(Error{.code = ErrorCode::too_few_hands, .detail = "0"});
  return StrategyHand{std::move(hand->cards), *solution_of(hand->puzzle)};
}

std::optional<Message> why_no_hand(const DealOptions& options) {
  const auto fault = find_shortage(options);
  if (!fault) return std::nullopt;
  if (fault->code != ErrorCode::too_few_hands) return fault->reason;
  return sentences({fault->reason, message("Choose another target, or more cards or signs.")});
}

}  // namespace make24
