#include <algorithm>
#include <array>
#include <utility>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/names.hpp"

namespace make24 {
namespace {

constexpr Names<Strategy, strategy_count> strategy_names{
    "pair",         "three_eights", "four_sixes",          "two_twelves", "factors",
    "sums",         "one_and_zero", "product_then_adjust", "dividing",    "two_products",
    "large_number", "fraction",     "single_card"};

struct StrategyWords {
  Phrase title;
  Phrase tip;
  Phrase praise;
};

constexpr std::array<StrategyWords, strategy_count> words{{
    {phrase("Two cards, one step"), phrase("Try each sign between the two cards."),
     phrase("You found the pair.")},
    {phrase("Make 3 × 8"), phrase("See an 8? Make a 3. See a 3? Make an 8."),
     phrase("You made 3 × 8.")},
    {phrase("Make 4 × 6"), phrase("See a 6? Make a 4. See a 4? Make a 6."),
     phrase("You made 4 × 6.")},
    {phrase("Make 2 × 12"), phrase("See a 2? Make a 12, and double it."),
     phrase("You made 2 × 12.")},
    {phrase("Make two factors"),
     phrase("Think of two numbers that multiply to the target, and make them."),
     phrase("You made two numbers and multiplied them.")},
    {phrase("Add and subtract"), phrase("If multiplying doesn't work, try adding the cards up."),
     phrase("You did it by adding and subtracting.")},
    {phrase("Make 1 or 0"),
     phrase("Cards left over? Turn them into a 1 to multiply by, or a 0 to add."),
     phrase("You used up cards as a 1 or a 0.")},
    {phrase("Multiply, then adjust"),
     phrase("Multiply to get close, then add or take away the rest."),
     phrase("You multiplied, then adjusted.")},
    {phrase("Divide on the way"), phrase("Dividing can turn big numbers into the one you need."),
     phrase("You divided on the way.")},
    {phrase("Two products"), phrase("Multiply twice, then add or subtract the two results."),
     phrase("You put two products together.")},
    {phrase("Go big, then come back"),
     phrase("Don't be afraid of a big number: you can divide or subtract afterwards."),
     phrase("You went through a big number and came back.")},
    {phrase("Use a fraction"), phrase("A division that doesn't come out even can still help."),
     phrase("You went through a fraction.")},
    {phrase("Already there"), phrase("When cards may be left out, one card can be enough."),
     phrase("You spotted the card that is the target.")},
}};

constexpr auto strategies = [] {
  std::array<Strategy, strategy_count> all{};
  for (std::size_t place = 0; place < all.size(); ++place) {
    all.at(place) = static_cast<Strategy>(place);
  }
  return all;
}();

}  // namespace

std::span<const Strategy> every_strategy() { return strategies; }

std::string_view name(Strategy strategy) { return strategy_names.of(strategy); }

std::optional<Strategy> read_strategy(std::string_view name) { return strategy_names.find(name); }

Message to_message(Strategy strategy) { return words.at(std::to_underlying(strategy)).title; }

Message tip_for(Strategy strategy, const Rules& rules) {
  if (only_adds(rules) && strategy == Strategy::sums) {
    return message("Add the big cards first. Too many? Take a small one away.");
  }
  if (only_adds(rules) && strategy == Strategy::one_and_zero) {
    return message("Cards left over? Make 0 from them. Adding 0 changes nothing.");
  }
  return words.at(std::to_underlying(strategy)).tip;
}

Message praise_for(const Expression& answer) {
  const Strategy strategy = strategy_of(answer);
  const std::vector<Step> steps = answer.steps();
  if (strategy == Strategy::sums && std::ranges::count(steps, Operator::subtract, &Step::op) == 0) {
    return message("You added them all up.");
  }
  if (strategy == Strategy::one_and_zero && std::ranges::all_of(steps, is_additive, &Step::op)) {
    return message("You made a 0 from the cards that were left over.");
  }
  return words.at(std::to_underlying(strategy)).praise;
}

}  // namespace make24
