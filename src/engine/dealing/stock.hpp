#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/dealing/hand_space.hpp"
#include "make24/deal.hpp"

namespace make24 {

/// A hand as it is dealt: the cards with their suits, and their values with the target.
struct DealtHand {
  std::vector<Card> cards;
  Puzzle puzzle;
};

/// What a deal takes its hands from: a deck or Countdown's tiles, and one target or a range.
class Stock {
 public:
  /// The options must be within their limits. Of mixed sizes, it takes the smallest.
  explicit Stock(const DealOptions& options);

  const DealOptions& options() const { return options_; }

  /// How many different hands there are, ignoring targets, or nullopt if too many to number.
  std::optional<std::uint64_t> hands() const;
  std::uint64_t targets() const;
  /// Whether there are enough cards for one hand.
  bool fills_a_hand() const;
  /// The magnitudes of the hand that comes to the most.
  std::vector<std::int64_t> best_hand() const;

  /// Any target, as often as a deal would bring it.
  std::int64_t draw_target(Random& random) const;
  /// Any hand, as often as shuffling would bring it.
  DealtHand draw(Random& random) const;
  /// A hand and a target, each by its number from 0.
  Puzzle puzzle(std::uint64_t hand, std::uint64_t target) const;
  /// Cards for one of these puzzles; nothing if the deck holds too few of some value.
  std::optional<DealtHand> deal(Puzzle puzzle, Random& random) const;

 private:
  /// Krypto's target is a card, so the hand comes from the rest of the deck.
  Deck deck_beside(std::int64_t target) const;

  DealOptions options_;
  TargetRange targets_;
  Deck deck_;
  std::optional<HandSpace> space_;  ///< Empty for tiles.
  std::vector<std::vector<std::int64_t>> tile_sets_;
};

/// Visits each puzzle of a numbered stock once, in an order that looks random. Every hand comes
/// before any comes again with another target. The stock must outlive it.
class StockTour {
 public:
  StockTour(const Stock& stock, Random& random);

  std::uint64_t visited() const { return visited_; }
  /// Returns nullopt once all were visited.
  std::optional<Puzzle> next();

 private:
  const Stock* stock_;
  Tour fresh_round_;
  Tour round_;   ///< Of the hands.
  Tour shifts_;  ///< Each round moves every hand's target by another amount.
  std::uint64_t salt_;
  std::optional<std::uint64_t> shift_;
  std::uint64_t visited_ = 0;
};

}  // namespace make24
