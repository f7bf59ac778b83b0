#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "engine/dealing/dealer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

std::string printed_deal(const DealOptions& options) {
  const std::vector<Puzzle> puzzles = deal(options).value();
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    text += print_cards(puzzle.cards) + '=' + std::to_string(puzzle.rules.target) + ';';
  }
  return text;
}

TEST(Decks, SeedsArePinned) {
  DealOptions krypto = krypto_deal();
  krypto.count = 2;
  EXPECT_EQ(printed_deal(krypto), "12 4 11 1 7=1;5 7 1 24 22=8;");
  EXPECT_EQ(printed_deal({.count = 3, .rules = {.red_negative = true}}),
            "1 -7 4 -11=24;11 -13 3 -3=24;4 13 -11 -8=24;");
  EXPECT_EQ(printed_deal({.count = 3, .size = 3, .lowest = -5, .largest_size = 5}),
            "7 1 -4=24;1 8 7 8 -1=24;7 -4 3 -1 9=24;");
}

TEST(Decks, RedCardsAreNegativeAndTheirSignsMatter) {
  const DealOptions options{.count = 3000, .rules = {.faces = Faces::ten, .red_negative = true}};
  const auto look = [](const DealtHand& hand) {
    EXPECT_LT(std::ranges::min(hand.puzzle.cards), 0);
    EXPECT_GE(std::ranges::min(hand.puzzle.cards), -10);
    EXPECT_FALSE(ignores_signs(hand.puzzle));
    for (const Card& card : hand.cards) EXPECT_EQ(is_red(card.suit), card.rank < 0);
    return Result<void>();
  };
  EXPECT_TRUE(deal_puzzles(options, {}, {}, look));
  EXPECT_TRUE(ignores_signs({{-3, -8}, options.rules}));
  EXPECT_FALSE(ignores_signs({{-4, 20}, options.rules}));
}

TEST(Decks, KryptosCardsAndTargetComeFromOneDeck) {
  DealOptions options = krypto_deal();
  options.count = 25'000;  // Enough that the deal goes through all hands, and does not draw.
  for (const std::size_t count : {options.count, std::size_t{2000}}) {
    options.count = count;
    const std::vector<Puzzle> puzzles = deal(options).value();
    std::map<std::int64_t, std::ptrdiff_t> most;
    for (Puzzle puzzle : puzzles) {
      ASSERT_EQ(puzzle.cards.size(), 5);
      puzzle.cards.push_back(puzzle.rules.target);
      for (const std::int64_t card : puzzle.cards) {
        most[card] = std::max(most[card], std::ranges::count(puzzle.cards, card));
      }
    }
    ASSERT_EQ(most.size(), 25);
    for (const auto& [card, copies] : most) {
      EXPECT_LE(copies, card <= 6 ? 3 : card <= 10 ? 4 : card <= 17 ? 2 : 1) << card;
    }
  }
}

TEST(Decks, MixedSizesShareTheDealUntilOneRunsOut) {
  DealOptions options{.size = 2, .highest = 2, .rules = {2}, .lowest = 0, .largest_size = 3};
  options.count = 11;
  const std::vector<Puzzle> all = deal(options).value();
  EXPECT_EQ(std::ranges::count(all, 2, [](const Puzzle& hand) { return hand.cards.size(); }), 3);
  ++options.count;
  EXPECT_EQ(deal(options).error().detail, "11");
}

TEST(Decks, MayLieWhollyBelowZero) {
  const std::vector<Puzzle> puzzles =
      deal({.count = 40, .highest = -1, .targets = TargetRange{-30, -20}, .lowest = -9}).value();
  for (const Puzzle& puzzle : puzzles) {
    EXPECT_LT(std::ranges::max(puzzle.cards), 0);
    EXPECT_LE(puzzle.rules.target, -20);
  }
}

TEST(Decks, RefuseRulesThatContradictThem) {
  const Rules positive{.no_negatives = true};
  EXPECT_EQ(deal({.rules = positive, .lowest = -1}).error().code, ErrorCode::contradictory_rules);
  EXPECT_EQ(deal({.rules = positive, .targets = TargetRange{-1, 5}}).error().code,
            ErrorCode::contradictory_rules);
  EXPECT_FALSE(deal({.rules = {.red_negative = true}, .lowest = -1}));
  EXPECT_FALSE(deal({.highest = 3, .lowest = 4}));
}

}  // namespace
}  // namespace make24
