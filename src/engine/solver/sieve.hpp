#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/solver/formula.hpp"

namespace make24 {

/// A fraction that is not reduced. Its denominator is not negative.
struct Ratio {
  std::int64_t numerator;
  std::int64_t denominator;
};

/// The first step on four numbers: it joins `a` and `b` to some x, and leaves `c` and `d`.
struct Opening {
  std::uint8_t a, b, c, d;
  Way way;
};

/// Each pair in each way, in the order of `every_way`.
inline constexpr auto openings = [] {
  constexpr std::array<Opening, 6> pairs{
      {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}};
  std::array<Opening, pairs.size() * every_way.size()> all{};
  for (std::size_t at = 0; at < all.size(); ++at) {
    all[at] = pairs[at % pairs.size()];
    all[at].way = every_way[at / pairs.size()];
  }
  return all;
}();

/// The openings that may lead to the target, a bit for each, by the shape of the rest.
struct Leads {
  std::uint32_t c_then_d = 0;  ///< (x ∘ c) ∘ d
  std::uint32_t d_then_c = 0;  ///< (x ∘ d) ∘ c
  std::uint32_t c_with_d = 0;  ///< x ∘ (c ∘ d)
};

/// Tries every expression on four numbers at once, in 16-bit vector lanes.
///
/// It loses no solution. If w ∘ d is the target, then w is one of the five ways to join the target
/// and d; or w may be anything, and one of those ways gives 0/0. Either way the cross products of
/// the two fractions are equal but for sign, and what holds for whole numbers also holds modulo
/// 2^16. A few false leads pass as well, so the caller must confirm each.
Leads sieve(const std::array<Ratio, 4>& numbers, std::int64_t target);

}  // namespace make24
