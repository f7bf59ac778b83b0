#include "engine/puzzle/cards.hpp"

#include <gtest/gtest.h>

#include <set>

#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

std::string read(std::string_view text, const Rules& rules = {}) {
  return print_cards(read_puzzle(text, rules).value().cards);
}

TEST(Cards, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(read("a,5, 5 ,5"), "1 5 5 5");
  EXPECT_EQ(read("♠K♥q♦J♣\uFE0Ft"), "13 12 11 10");
  EXPECT_EQ(read("３，８、4.0\u30000"), "3 8 4 0");
  EXPECT_EQ(read("1000000 3388"), "1000000 3388");
  EXPECT_EQ(read("K 13 T", {.faces = Faces::one}), "1 13 10");
}

TEST(Cards, BadOnesAreNamedWithTheirPlace) {
  EXPECT_EQ(read_puzzle("1 2 x 4").error(), (Error{ErrorCode::not_a_card, {4, 5}, "x"}));
  EXPECT_EQ(read_puzzle("1 2-").error().code, ErrorCode::not_a_card);
  EXPECT_EQ(read_puzzle("1 2.5").error().code, ErrorCode::not_a_card);
  EXPECT_EQ(read_puzzle("1 1000001").error().code, ErrorCode::card_out_of_range);
  EXPECT_EQ(read_puzzle("1 18446744073709551620").error().code, ErrorCode::card_out_of_range);
  EXPECT_EQ(read_puzzle("1 1 1 1 1 1 1 1 1 1 1").error().code, ErrorCode::wrong_card_count);
  EXPECT_EQ(read_puzzle("").error().code, ErrorCode::wrong_card_count);
  EXPECT_EQ(read_puzzle("1 2", {.target = -max_target - 1}).error().code,
            ErrorCode::target_out_of_range);
  EXPECT_FALSE(read_target("1000000001"));
}

TEST(Cards, ThatRunTogetherGetASuggestion) {
  EXPECT_EQ(read_puzzle("3388").error().detail, "3 3 8 8");
  EXPECT_EQ(read_puzzle("101044").error().detail, "10 10 4 4");
  EXPECT_EQ(read_puzzle("AKQJ").error().detail, "A K Q J");
}

TEST(Errors, EachHasItsOwnSentenceInBothLanguages) {
  std::set<std::string> sentences;
  const int codes = static_cast<int>(ErrorCode::gave_up) + 1;
  for (int code = 0; code < codes; ++code) {
    const Message text = to_message(Error{static_cast<ErrorCode>(code), {}, "\x1B"});
    sentences.insert({text.english(), text.in(Language::chinese)});
    EXPECT_FALSE(text.english().contains('\x1B'));
  }
  EXPECT_EQ(sentences.size(), 2U * codes);
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

TEST(Deck, HasEachOfThe52CardsOnce) {
  Random random(7);
  std::set<std::pair<std::int64_t, Suit>> seen;
  for (const Card& card : Deck{}.draw(52, random)) seen.emplace(card.rank, card.suit);
  EXPECT_EQ(seen.size(), 52U);
  EXPECT_EQ(seen.begin()->first, 1);
  EXPECT_EQ(seen.rbegin()->first, 13);
}

TEST(Deck, EqualRanksGetDifferentSuits) {
  std::set<Suit> suits;
  for (const Card& card : with_suits({{6, 1, 6, 6, 6}})) {
    if (card.rank == 6) suits.insert(card.suit);
  }
  EXPECT_EQ(suits.size(), 4U);
}

}  // namespace
}  // namespace make24
