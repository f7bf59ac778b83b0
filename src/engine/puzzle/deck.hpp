#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/puzzle/random.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

enum class Suit : std::uint8_t { spades, hearts, clubs, diamonds };
inline constexpr std::size_t suit_count = 4;
inline constexpr std::int64_t jack = 11;
inline constexpr std::int64_t king = 13;

/// A card as it is drawn. What it counts depends on the rules.
struct Card {
  /// 1 is the ace, and 11 to 13 are J, Q and K. A negative card has a negative rank.
  std::int64_t rank = 1;
  Suit suit = Suit::spades;

  bool operator==(const Card&) const = default;
};

constexpr bool is_red(Suit suit) { return suit == Suit::hearts || suit == Suit::diamonds; }

std::int64_t value_of(const Card& card, Faces faces);

/// The mark in the card's corner: `A`, `10`, `−K`.
std::string index_of(const Card& card);

Puzzle puzzle_of(std::span<const Card> cards, const Rules& rules);

/// Four cards of each rank, one of each suit.
struct Deck {
  std::int64_t lowest = 1;
  std::int64_t highest = king;
  bool reds_are_negative = false;
  bool is_krypto = false;                  ///< Krypto's deck has one to four of a rank.
  std::optional<std::int64_t> drawn_rank;  ///< One such card is already out of the deck.

  bool holds(const Card& card) const;
  /// Draws from the shuffled deck, which must hold enough.
  std::vector<Card> draw(std::size_t count, Random& random) const;
};

/// The deck of 1 to `highest` under these rules.
Deck deck_up_to(std::int64_t highest, const Rules& rules);

inline constexpr Deck krypto_deck{.highest = 25, .is_krypto = true};

/// Cards for the puzzle's values, in which equal ones get different suits while suits last. In a
/// signed game, just the negative ones are red.
std::vector<Card> with_suits(const Puzzle& puzzle);

}  // namespace make24
