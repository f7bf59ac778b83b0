#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/random.hpp"

namespace make24 {

/// All hands of one size over the values in a deck, numbered in order: 1 1 1 1, 1 1 1 2, and so on.
/// Hands with more equal cards than the deck holds have numbers too.
class HandSpace {
 public:
  HandSpace(std::size_t size, const Deck& deck, Faces faces);

  /// Returns nullopt if there are too many to number.
  std::optional<std::uint64_t> count() const { return count_; }
  /// The values of a hand, lowest first. The number must be below the count.
  std::vector<std::int64_t> hand(std::uint64_t number) const;

 private:
  std::vector<std::int64_t> values_;
  /// `hands_[cards][kinds]` counts the hands of `cards` cards made from `kinds` different values.
  std::vector<std::vector<std::uint64_t>> hands_;
  std::optional<std::uint64_t> count_;
};

/// Cards of the deck that have these values, in random order; nothing if it holds too few.
std::optional<std::vector<Card>> cards_for(std::span<const std::int64_t> values, const Deck& deck,
                                           Faces faces, Random& random);

/// Visits each number below a count once, in an order that looks random, in constant memory.
class Tour {
 public:
  Tour(std::uint64_t count, Random& random);

  std::uint64_t visited() const { return visited_; }
  /// Returns nullopt once all were visited.
  std::optional<std::uint64_t> next();

 private:
  std::uint64_t scrambled(std::uint64_t number) const;

  std::uint64_t count_;
  unsigned half_bits_;
  std::uint64_t key_;
  std::uint64_t turn_ = 0;
  std::uint64_t visited_ = 0;
};

}  // namespace make24
