#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/formula.hpp"
#include "solver/modulus.hpp"

namespace make24 {

/// Vector code may read or write this many residues past the end of a list.
inline constexpr std::size_t list_padding = 16;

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
  // One pair would leave the vectors empty.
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

bool contains(const ResidueList& list, Residue residue);

}  // namespace make24
