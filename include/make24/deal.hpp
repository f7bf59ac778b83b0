#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/rate.hpp"

namespace make24 {

inline constexpr std::size_t max_deal = 10'000'000;  ///< The most hands in one deal.

/// Whole targets from `from` to `to`, both included.
struct TargetRange {
  std::int64_t from = 0;
  std::int64_t to = 0;

  bool operator==(const TargetRange&) const = default;
};

/// Which hands `deal` draws.
struct DealOptions {
  std::size_t count = 1;
  std::uint64_t seed = 0;       ///< Equal options give equal hands on every platform.
  std::size_t size = 4;         ///< Cards in a hand.
  std::int64_t highest = 13;    ///< The highest rank in the deck, which has four of each.
  std::optional<Level> level;   ///< Deals by level may change when the rating improves.
  double impossible_share = 0;  ///< The share of hands, 0 to 1, that have no solution.
  Rules rules;
  /// Each hand's target is drawn from these, in place of `rules.target`.
  std::optional<TargetRange> targets;
  /// Six of Countdown's tiles in place of cards, so that the deck and `size` are ignored.
  bool tiles = false;
  std::optional<std::size_t> large_tiles;  ///< With `tiles`: 0 to 4, or else left to chance.
  std::int64_t lowest = 1;                 ///< The lowest rank in the deck, which may be 0 or less.
  std::optional<std::size_t> largest_size;  ///< Mixes the sizes from `size` up to this one.
  /// Krypto's 56 cards from 1 to 25 in place of `lowest` to `highest`. The target is one of them.
  bool krypto = false;
};

/// The options that deal Countdown games: tiles, its rules, and targets from 101 to 999.
DealOptions countdown_deal();

/// The options that deal Krypto: five cards and a target from its deck, and whole steps.
DealOptions krypto_deal();

/// Deals hands, none twice. If too few exist, the error says how many: exactly, or like `≈51000`
/// where counting them would take long.
Result<std::vector<Puzzle>> deal(const DealOptions& options = {});

}  // namespace make24
