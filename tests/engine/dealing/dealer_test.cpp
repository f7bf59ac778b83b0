#include "engine/dealing/dealer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>
#include <stop_token>

#include "engine/dealing/hand_space.hpp"
#include "engine/dealing/tiles.hpp"
#include "support/coaching.hpp"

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
  const auto tens = cards_for(Hand(6, 10), {}, Faces::ten, random);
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
  const auto take = [&](const DealtHand& dealt) {
    Hand hand = dealt.puzzle.cards;
    std::ranges::sort(hand);
    hands.insert(hand);
    return Result<void>();
  };
  EXPECT_EQ(deal_puzzles({.count = 363}, excluded, {}, take).error().detail, "362");
  EXPECT_EQ(hands.size(), 1000) << "nothing is dealt before a shortage shows";
  EXPECT_TRUE(deal_puzzles({.count = 362}, excluded, {}, take));
  EXPECT_EQ(hands.size(), 1362);
}

TEST(Deal, RefusesOptionsOutOfRange) {
  for (const DealOptions& options :
       {DealOptions{.count = max_deal + 1}, DealOptions{.size = 1}, DealOptions{.size = 11},
        DealOptions{.highest = 0}, DealOptions{.impossible_share = std::nan("")}}) {
    EXPECT_EQ(deal(options).error().code, ErrorCode::option_out_of_range);
  }
  EXPECT_EQ(deal({.rules = {.target = -max_target - 1}}).error().code,
            ErrorCode::target_out_of_range);
}

std::string reason(const DealOptions& options, const Budget& budget = {}) {
  const auto dealt =
      deal_puzzles(options, {}, budget, [](const DealtHand&) { return Result<void>(); });
  return dealt ? "" : dealt.error().reason.english();
}

TEST(Deal, SaysWhatRanOutAndWhatIsHopeless) {
  EXPECT_EQ(reason({.count = 1000, .size = 5, .impossible_share = 0.2}),
            "Too few hands with no solution meet these conditions: there are 80, and the deal "
            "needs 200.");
  EXPECT_EQ(reason({.size = 10, .rules = {.target = 999, .operators = Operators::add_subtract}}),
            "No hand can make 999: 10 cards add up to 122 at the most.");
  EXPECT_EQ(reason({.size = 6, .rules = {61, false, Operators::add_subtract, Faces::one}}),
            "No hand can make 61: 6 cards add up to 58 at the most.");
  EXPECT_EQ(reason({.size = 6, .rules = {58, false, Operators::add_subtract, Faces::one}}), "");
  EXPECT_EQ(reason({.size = 2, .highest = max_card, .level = Level::hard}),
            "Hands of two cards are always easy.");
}

TEST(Deal, ALongHuntShowsProgressAndStops) {
  const std::stop_source stop;
  const Budget budget{.stop = stop.get_token(), .progress = [&](double share) {
                        EXPECT_TRUE(share >= 0 && share <= 1);
                        stop.request_stop();
                      }};
  const DealOptions prime{.size = 2, .highest = max_card, .rules = {.target = 999'999'937}};
  const auto take = [](const DealtHand&) { return Result<void>(); };
  EXPECT_EQ(deal_puzzles(prime, {}, budget, take).error().code, ErrorCode::gave_up);
  EXPECT_TRUE(stop.stop_requested());
  EXPECT_EQ(deal_puzzles(prime, {}, {.timeout = std::chrono::nanoseconds(1)}, take).error().code,
            ErrorCode::gave_up);
}

TEST(Deal, DrawsTargetsFromARange) {
  for (const std::int64_t highest : {13, 14}) {
    const DealOptions options{.count = 300, .highest = highest, .targets = TargetRange{10, 20}};
    const auto puzzles = deal(options);
    std::set<std::int64_t> targets;
    for (const Puzzle& puzzle : *puzzles) {
      targets.insert(puzzle.rules.target);
      EXPECT_EQ(solve(puzzle)->outcome, Outcome::solved);
    }
    EXPECT_EQ(targets, (std::set<std::int64_t>{10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}));
    EXPECT_EQ(different_hands(options).size(), 300);
  }
  EXPECT_EQ(deal({.targets = TargetRange{5, 4}}).error().code, ErrorCode::option_out_of_range);
}

TEST(Deal, GivesEveryHandWithEveryTargetOnce) {
  DealOptions options{.count = max_deal, .size = 3, .highest = 5, .targets = TargetRange{1, 30}};
  std::set<Hand> listed;
  const auto note = [](std::set<Hand>& notes, Puzzle puzzle) {
    std::ranges::sort(puzzle.cards);
    puzzle.cards.push_back(puzzle.rules.target);
    EXPECT_TRUE(notes.insert(puzzle.cards).second);
    return Result<void>();
  };
  ASSERT_TRUE(
      list_each(options, true, {}, {}, [&](const Puzzle& one) { return note(listed, one); }));
  EXPECT_EQ(shortage(options), std::to_string(listed.size()));
  options.count = listed.size();
  std::set<Hand> dealt;
  ASSERT_TRUE(
      deal_puzzles(options, {}, {}, [&](const DealtHand& one) { return note(dealt, one.puzzle); }));
  EXPECT_EQ(dealt, listed);
}

TEST(Tiles, ComeFromCountdownsSet) {
  const auto sets = every_set_of_tiles(std::nullopt);
  EXPECT_EQ(sets.size(), 13'243);
  Random random(3);
  for (std::size_t large = 0; large <= most_large_tiles; ++large) {
    DealOptions options = countdown_deal();
    options.count = 10;
    options.large_tiles = large;
    std::vector<Puzzle> games = deal(options).value();
    games.push_back(deal_countdown(large, random));
    for (Puzzle& game : games) {
      std::ranges::sort(game.cards, std::greater{});
      EXPECT_TRUE(std::ranges::binary_search(sets, game.cards));
      EXPECT_EQ(std::ranges::count_if(game.cards, [](auto tile) { return tile > 10; }), large);
      EXPECT_TRUE(game.rules.spare_cards && game.rules.target >= 101 && game.rules.target <= 999);
    }
  }
}

TEST(HandSpace, NumbersHandsInOrder) {
  const HandSpace space(4, {}, Faces::eleven_to_thirteen);
  ASSERT_EQ(space.count(), 1820);
  EXPECT_EQ(space.hand(0), Hand(4, 1));
  for (std::uint64_t number = 1; number < 1820; ++number) {
    ASSERT_LT(space.hand(number - 1), space.hand(number));
    ASSERT_TRUE(std::ranges::is_sorted(space.hand(number)));
  }
  EXPECT_FALSE(HandSpace(10, {.highest = 1000}, Faces::eleven_to_thirteen).count());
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

TEST(Dealer, SaysSoWhereHardlyAnyHandMeetsTheConditions) {
  const auto dealt = deal_puzzles(
      {.count = 3, .size = 8, .highest = 100, .impossible_share = 1}, {}, {},
      [](const DealtHand&) { return Result<void>(); }, Patience::a_few_seconds);
  ASSERT_FALSE(dealt);
  EXPECT_TRUE(dealt.error().reason.english().contains("too rare"));
}

}  // namespace
}  // namespace make24
