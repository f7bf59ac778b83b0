#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/solver/formula.hpp"
#include "engine/solver/modulus.hpp"

namespace make24 {

/// Vector code may read or write this many residues past the end of a list.
inline constexpr std::size_t list_padding = 8;

/// Residues in unsigned form, none of them zero, and their inverses.
struct ResidueList {
  const Residue* values = nullptr;
  const Residue* inverses = nullptr;
  std::size_t size = 0;
};

/// A Bloom filter: each residue sets three bits of one word. It may claim a residue that was never
/// added, but never denies one that was.
struct Filter {
  std::uint32_t* words = nullptr;
  std::uint32_t mask = 0;  ///< The number of words, a power of two, less one.

  static constexpr std::uint32_t scramble = 0x9E3779B1;
  static std::uint32_t bits(Residue residue) {
    const std::uint32_t hash = residue * scramble;
    return 1U << (hash >> 27U) | 1U << (hash >> 22U & 31U) | 1U << (hash >> 17U & 31U);
  }
  void add(Residue residue) const { words[residue & mask] |= bits(residue); }
  bool may_hold(Residue residue) const { return (bits(residue) & ~words[residue & mask]) == 0; }
};

/// A filter for one residue.
struct Only {
  Residue residue;

  bool may_hold(Residue other) const { return other == residue; }
};

/// Which ways a join takes.
struct Ways {
  bool additive = true;  ///< Sum and difference.
  bool product = false;
  bool quotient = false;          ///< x / y
  bool inverse_quotient = false;  ///< y / x

  bool operator==(const Ways&) const = default;
};

/// Each x with each y, in each way. Vectors run along the xs, which should be the longer list.
struct Join {
  ResidueList xs;
  ResidueList ys;
  Ways ways;
};

struct Hit {
  Residue x = 0;
  Residue y = 0;
  Residue result = 0;
  Way way = Way::sum;

  auto operator<=>(const Hit&) const = default;
};

/// Writes the join's results in unsigned form, and returns their end.
Residue* write_results(const Modulus& modulus, const Join& join, Residue* out);

void find_hits_in_lanes(const Modulus& modulus, const Join& join, Filter filter,
                        std::vector<Hit>& hits);
void find_hits_in_lanes(const Modulus& modulus, const Join& join, Only only,
                        std::vector<Hit>& hits);

/// Appends the join's results that the filter lets through.
template <class AnyFilter>
[[gnu::always_inline]] inline void find_hits(const Modulus& modulus, const Join& join,
                                             AnyFilter filter, std::vector<Hit>& hits) {
  if (join.xs.size != 1 || join.ys.size != 1)
    return find_hits_in_lanes(modulus, join, filter, hits);
  // For a single pair, scalar code is faster than vectors.
  const Residue x = *join.xs.values;
  const Residue y = *join.ys.values;
  const auto test = [&](Residue signed_result, Way way) __attribute__((always_inline)) {
    const Residue result = modulus.unsigned_form(signed_result);
    if (filter.may_hold(result)) hits.push_back({x, y, result, way});
  };
  if (join.ways.additive) {
    test(modulus.minus(x, y), Way::difference);
    test(modulus.plus(x, y), Way::sum);
  }
  if (join.ways.product) test(modulus.times(x, y), Way::product);
  if (join.ways.quotient) test(modulus.times(x, *join.ys.inverses), Way::quotient);
  if (join.ways.inverse_quotient) test(modulus.times(y, *join.xs.inverses), Way::inverse_quotient);
}

/// Puts the hits from `first` on in an order that is the same for every width of vector.
void sort_hits(std::vector<Hit>& hits, std::size_t first = 0);

/// Removes zeros and nearly all repeats, without a branch. A repeat that stays costs only time.
std::span<Residue> thin_out(std::span<Residue> values);

/// Values of the small sides of a group's splits, each with the filter of the large side.
struct ProbeBlock {
  static constexpr std::size_t lanes = list_padding;
  /// The index of an all-ones filter word. Word 0 is empty, so a zeroed lane finds nothing.
  static constexpr std::uint32_t passes_all = 1;

  std::array<Residue, lanes> values;
  std::array<Residue, lanes> inverses;
  std::array<std::uint32_t, lanes> filter_starts;
  std::array<std::uint32_t, lanes> filter_masks;
  std::array<std::uint16_t, lanes> splits;
};

/// A candidate last step for a residue: the split, the residues of its sides, and how the large
/// side is joined with the small. Residues are unsigned, so `Way::sum` also covers the difference.
class Lead {
 public:
  Lead(std::size_t split, Residue large, Residue small, Way way)
      : high_(std::uint64_t{split} << 32U | large),
        low_(std::uint64_t{small} << 32U | std::to_underlying(way)) {}

  std::uint32_t split() const { return high_ >> 32U; }
  Residue large() const { return static_cast<Residue>(high_); }
  Residue small() const { return low_ >> 32U; }
  Way way() const { return static_cast<Way>(low_ & 0xFFU); }

  bool operator==(const Lead&) const = default;
  bool operator<(const Lead& other) const { return key() < other.key(); }

 private:
  __uint128_t key() const { return __uint128_t{high_} << 64U | low_; }

  // In words, for quick sorting.
  std::uint64_t high_;
  std::uint64_t low_;
};

struct Probes {
  std::span<const ProbeBlock> blocks;
  const std::uint32_t* filter_words;
};

/// Function pointers that are resolved once, since a listing makes very many short calls to them.
struct ListingLanes {
  /// `write_results`, which also adds each result to one of two filters of equal size.
  Residue* (*fill_filters)(const Modulus&, const Join&, Filter sums, Filter products, Residue* out);
  /// These two append a lead for each step whose large side passes its filter.
  void (*find_sums)(const Modulus&, const Probes&, Residue, std::vector<Lead>&);
  /// Given 0 for the residue's inverse, it leaves quotients out.
  void (*find_products)(const Modulus&, const Probes&, Residue, Residue inverse,
                        std::vector<Lead>&);
};
ListingLanes listing_lanes();

bool contains(const ResidueList& list, Residue residue);

}  // namespace make24
