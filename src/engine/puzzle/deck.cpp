#include "engine/puzzle/deck.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "engine/expression/lexer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

bool is_face(std::int64_t rank) { return rank >= jack && rank <= king; }
char face_letter(std::int64_t rank) { return std::string_view("JQK").at(rank - jack); }

bool is_among(const Card& card, std::span<const Card> cards) {
  return std::ranges::find(cards, card) != cards.end();
}

int copies_in_krypto(std::int64_t rank) {
  if (rank <= 10) return rank <= 6 ? 3 : 4;
  return rank <= 17 ? 2 : 1;
}

}  // namespace

std::int64_t value_of(const Card& card, Faces faces) {
  if (card.rank < 0) return -value_of({-card.rank}, faces);
  return is_face(card.rank) ? *letter_value(face_letter(card.rank), faces) : card.rank;
}

std::string index_of(const Card& card) {
  if (card.rank < 0) return "−" + index_of({-card.rank});
  if (card.rank == 1) return "A";
  return is_face(card.rank) ? std::string{face_letter(card.rank)} : std::to_string(card.rank);
}

Puzzle puzzle_of(std::span<const Card> cards, const Rules& rules) {
  Puzzle puzzle{.rules = rules};
  for (const Card& card : cards) puzzle.cards.push_back(value_of(card, rules.faces));
  return puzzle;
}

bool Deck::holds(const Card& card) const {
  if (reds_are_negative && card.rank != 0 && is_red(card.suit) != (card.rank < 0)) return false;
  const std::int64_t rank = reds_are_negative ? std::abs(card.rank) : card.rank;
  const int copies =
      (is_krypto ? copies_in_krypto(rank) : int{suit_count}) - (rank == drawn_rank ? 1 : 0);
  return rank >= lowest && rank <= highest && std::cmp_less(std::to_underlying(card.suit), copies);
}

std::vector<Card> Deck::draw(std::size_t count, Random& random) const {
  std::vector<Card> cards;
  cards.reserve(count);
  while (cards.size() < count) {
    const std::uint64_t place =
        random.below(static_cast<std::uint64_t>(highest - lowest + 1) * suit_count);
    Card card{lowest + static_cast<std::int64_t>(place / suit_count),
              static_cast<Suit>(place % suit_count)};
    if (reds_are_negative && is_red(card.suit)) card.rank = -card.rank;
    if (holds(card) && !is_among(card, cards)) cards.push_back(card);
  }
  return cards;
}

Deck deck_up_to(std::int64_t highest, const Rules& rules) {
  return {.highest = highest, .reds_are_negative = has_negative_suits(rules)};
}

std::vector<Card> with_suits(const Puzzle& puzzle) {
  const bool colours_count = has_negative_suits(puzzle.rules) || is_signed(puzzle);
  std::vector<Card> cards;
  for (const std::int64_t rank : puzzle.cards) {
    Card card{rank};
    for (std::size_t turn = 0; turn < suit_count; ++turn) {
      const auto suit = static_cast<Suit>((cards.size() + turn) % suit_count);
      if (colours_count && is_red(suit) != (rank < 0)) continue;
      card.suit = suit;
      if (!is_among(card, cards)) break;
    }
    cards.push_back(card);
  }
  return cards;
}

}  // namespace make24
