#include "coach/dealer.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "coach/hand_space.hpp"
#include "coach/helpers.hpp"

namespace make24 {
namespace {

using Hand = std::vector<std::int64_t>;

std::set<Hand> different_hands(const DealOptions& options) {
  const auto puzzles = deal(options);
  std::set<Hand> hands;
  for (Puzzle puzzle : puzzles.value()) {
    std::ranges::sort(puzzle.cards);
    hands.insert(puzzle.cards);
  }
  return hands;
}

std::string spelled(const DealOptions& options) {
  const auto puzzles = deal(options);
  std::string text;
  for (const Puzzle& puzzle : puzzles.value()) text += print_cards(puzzle.cards) + ';';
  return text;
}

std::string shortage(const DealOptions& options) {
  const auto puzzles = deal(options);
  return !puzzles && puzzles.error().code == ErrorCode::too_few_hands ? puzzles.error().detail : "";
}

TEST(Deal, SeedsArePinned) {
  EXPECT_EQ(spelled({.count = 3, .seed = 7}), "13 6 12 3;12 8 12 9;3 13 3 11;");
  EXPECT_EQ(spelled({.count = 2, .seed = 7, .size = 5, .highest = 50}),
            "2 23 42 7 14;29 19 36 35 31;");
  EXPECT_EQ(spelled({.count = 3, .seed = 7, .impossible_share = 0.5}),
            "12 13 8 13;2 9 11 10;9 9 7 7;");
}

TEST(Deal, GivesExactlyAllAndCountsThem) {
  EXPECT_EQ(different_hands({.count = 1362}).size(), 1362);
  EXPECT_EQ(shortage({.count = 1363}), "1362");
  EXPECT_EQ(shortage({.count = max_deal, .highest = 10}), "566");
  EXPECT_EQ(shortage({.count = 567, .rules = {.faces = Faces::ten}}), "566");
  EXPECT_EQ(shortage({.count = 459, .impossible_share = 1}), "458");
  EXPECT_EQ(shortage({.size = 5, .highest = 1}), "0");
  EXPECT_EQ(shortage({.rules = {.target = max_target}}), "0");

  DealOptions hard{.count = 2000, .level = Level::hard};
  hard.count = std::stoul(shortage(hard));
  EXPECT_EQ(different_hands(hard).size(), hard.count);
}

TEST(Deal, EstimatesAShortageAmongVeryManyHands) {
  const std::string count = shortage({.count = max_deal, .highest = 40, .level = Level::easy});
  EXPECT_TRUE(count.starts_with("≈")) << count;
}

TEST(Deal, UsesARealDeck) {
  // Of the 21 hands of five cards from 1 to 3, three are five of a kind.
  const DealOptions options{18, 0, 5, 3, std::nullopt, 1, {.target = 1000}};
  EXPECT_EQ(different_hands(options).size(), 18);
  DealOptions more = options;
  ++more.count;
  EXPECT_EQ(shortage(more), "18");

  // With faces as 10 there are sixteen tens.
  Random random(0);
  const auto tens = HandSpace(6, 13, Faces::ten).cards_for(Hand(6, 10), random);
  EXPECT_EQ(puzzle_of(tens.value(), {.faces = Faces::ten}).cards, Hand(6, 10));
}

TEST(Deal, MixesInTheShareOfImpossibleHands) {
  const auto hands = different_hands({.count = 100, .impossible_share = 0.3});
  const auto impossible = [](const Hand& hand) {
    return !plainly_reachable(to_fractions(hand), {});
  };
  EXPECT_EQ(hands.size(), 100);
  EXPECT_EQ(std::ranges::count_if(hands, impossible), 30);
}

TEST(Deal, RepeatsNothingAmongHighCards) {
  EXPECT_EQ(different_hands({.count = 3000, .highest = 20}).size(), 3000);
  EXPECT_EQ(different_hands({.count = 50, .highest = max_card, .impossible_share = 1}).size(), 50);
}

TEST(Deal, LeavesOutExcludedHands) {
  HandSet excluded;
  const auto first = deal({.count = 1000});
  for (const Puzzle& puzzle : *first) excluded.insert(puzzle.cards);
  std::set<Hand> hands = different_hands({.count = 1000});
  const auto take = [&](std::span<const Card> cards) {
    Hand hand = puzzle_of(cards, {}).cards;
    std::ranges::sort(hand);
    hands.insert(hand);
    return Result<void>();
  };
  EXPECT_EQ(deal_each({.count = 363}, excluded, {}, take).error().detail, "362");
  EXPECT_EQ(hands.size(), 1000) << "nothing is dealt before a shortage shows";
  EXPECT_TRUE(deal_each({.count = 362}, excluded, {}, take));
  EXPECT_EQ(hands.size(), 1362);
}

TEST(Deal, RefusesOptionsOutOfRange) {
  for (const DealOptions& options :
       {DealOptions{.count = max_deal + 1}, DealOptions{.size = 1}, DealOptions{.size = 11},
        DealOptions{.highest = 0}, DealOptions{.impossible_share = std::nan("")}}) {
    EXPECT_EQ(deal(options).error().code, ErrorCode::option_out_of_range);
  }
  EXPECT_EQ(deal({.rules = {.target = -1}}).error().code, ErrorCode::target_out_of_range);
}

TEST(DealHand, MeetsTheLevelOrFails) {
  Random random(5);
  for (std::size_t size = 3; size <= 6; ++size) {
    const auto cards = deal_hand({.size = size, .level = Level::expert}, random);
    EXPECT_EQ(rate(puzzle_of(cards.value(), {}))->level, Level::expert);
  }
  EXPECT_EQ(deal_hand({.rules = {.target = 99999}}, random).error().code, ErrorCode::too_few_hands);
  for (int round = 0; round < 8; ++round) {
    EXPECT_TRUE(deal_hand({.highest = 1, .impossible_share = 0.5, .rules = {4}}, random));
  }
}

TEST(HandSpace, NumbersHandsInOrder) {
  const HandSpace space(4, 13, Faces::eleven_to_thirteen);
  ASSERT_EQ(space.count(), 1820);
  EXPECT_EQ(space.hand(0), Hand(4, 1));
  for (std::uint64_t number = 1; number < 1820; ++number) {
    ASSERT_LT(space.hand(number - 1), space.hand(number));
    ASSERT_TRUE(std::ranges::is_sorted(space.hand(number)));
  }
  EXPECT_FALSE(HandSpace(10, 1000, Faces::eleven_to_thirteen).count());
}

TEST(Tour, VisitsEachNumberOnce) {
  Random random(6);
  for (const std::uint64_t count : {1, 2, 3, 16, 17, 1000}) {
    Tour tour(count, random);
    std::multiset<std::uint64_t> visited;
    while (const auto number = tour.next()) visited.insert(*number);
    ASSERT_EQ(visited.size(), count);
    for (std::uint64_t number = 0; number < count; ++number) ASSERT_TRUE(visited.contains(number));
  }
}

}  // namespace
}  // namespace make24
