#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/rate.hpp"

namespace make24 {

inline constexpr std::size_t max_deal = 10'000'000;  ///< The most hands in one deal.

/// Which hands `deal` draws.
struct DealOptions {
  std::size_t count = 1;
  std::uint64_t seed = 0;       ///< Equal options give equal hands on every platform.
  std::size_t size = 4;         ///< Cards in a hand.
  std::int64_t highest = 13;    ///< The highest rank in the deck, which has four of each.
  std::optional<Level> level;   ///< Deals by level may change when the rating improves.
  double impossible_share = 0;  ///< The share of hands, 0 to 1, that have no solution.
  Rules rules;
};

/// Deals hands, none twice. If too few exist, the error says how many: exactly, or like `≈51000`
/// where counting them would take long.
Result<std::vector<Puzzle>> deal(const DealOptions& options = {});

}  // namespace make24
