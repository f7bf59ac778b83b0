#include "solver/join.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "solver/dispatch.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/join.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace make24::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Residue, list_padding>;
using SignedTag = hn::RebindToSigned<Tag>;
using Vector = hn::Vec<Tag>;

/// The unsigned form of values between -prime and prime.
HWY_INLINE Vector unsigned_form(Vector value, Vector prime) {
  const Vector size = hn::BitCast(Tag(), hn::Abs(hn::BitCast(SignedTag(), value)));
  return hn::Min(size, hn::Sub(prime, size));
}

/// `Modulus::times`, but between -prime and prime. `y_scaled` is y times the prime's inverse.
HWY_INLINE Vector times(Vector x, Vector y, Vector y_scaled, Vector prime) {
  const auto high_difference = [&](Vector even) HWY_ATTR {
#if HWY_TARGET == HWY_SCALAR
    return hn::Sub(hn::MulEven(even, y), hn::MulEven(hn::Mul(even, y_scaled), prime));
#else
    const Vector multiple = hn::BitCast(Tag(), hn::MulEven(even, y_scaled));
    return hn::BitCast(Tag(), hn::Sub(hn::MulEven(even, y), hn::MulEven(multiple, prime)));
#endif
  };
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Tag(), static_cast<Residue>(hn::GetLane(high_difference(x)) >> 32U));
#else
  // Both differences have only zeros in their low halves.
  return hn::Or(hn::Shuffle2301(high_difference(x)), high_difference(hn::Shuffle2301(x)));
#endif
}

/// Shows `take` each vector of results, with its way, the place of its first x, and its y.
template <class Take>
HWY_INLINE void for_each_vector(const Modulus& modulus, const Join& join, const Take& take) {
  const auto [xs, ys, ways] = join;
  const Vector prime = hn::Set(Tag(), modulus.prime());
  for (std::size_t place = 0; place < ys.size; ++place) {
    const Residue one_y = ys.values[place];
    const Vector y = hn::Set(Tag(), one_y);
    const Vector y_scaled = hn::Set(Tag(), one_y * modulus.inverse_of_prime());
    const Vector over_y = hn::Set(Tag(), ys.inverses[place]);
    const Vector over_y_scaled = hn::Set(Tag(), ys.inverses[place] * modulus.inverse_of_prime());
    for (std::size_t at = 0; at < xs.size; at += hn::Lanes(Tag())) {
      const Vector x = hn::LoadU(Tag(), xs.values + at);
      if (ways.additive) {
        take(unsigned_form(hn::Sub(x, y), prime), Way::difference, at, one_y);
        take(unsigned_form(hn::Add(x, y), prime), Way::sum, at, one_y);
      }
      if (ways.product) {
        take(unsigned_form(times(x, y, y_scaled, prime), prime), Way::product, at, one_y);
      }
      if (ways.quotient) {
        take(unsigned_form(times(x, over_y, over_y_scaled, prime), prime), Way::quotient, at,
             one_y);
      }
      if (ways.inverse_quotient) {
        const Vector over_x = hn::LoadU(Tag(), xs.inverses + at);
        take(unsigned_form(times(over_x, y, y_scaled, prime), prime), Way::inverse_quotient, at,
             one_y);
      }
    }
  }
}

HWY_FLATTEN Residue* write_result_lanes(const Modulus& modulus, const Join& join, Residue* out) {
  const std::size_t size = join.xs.size;
  for_each_vector(modulus, join, [&](Vector results, Way, std::size_t at, Residue) HWY_ATTR {
    hn::StoreU(results, Tag(), out);
    out += std::min(hn::Lanes(Tag()), size - at);
  });
  return out;
}

/// `Filter::may_hold`.
HWY_INLINE auto may_hold(Filter filter, Vector residues) {
  const auto places = hn::BitCast(SignedTag(), hn::And(residues, hn::Set(Tag(), filter.mask)));
  const Vector word = hn::GatherIndex(Tag(), filter.words, places);
  const Vector hash = hn::Mul(residues, hn::Set(Tag(), Filter::scramble));
  const Vector five_bits = hn::Set(Tag(), 31);
  const Vector first = hn::Shr(word, hn::ShiftRight<27>(hash));
  const Vector second = hn::Shr(word, hn::And(hn::ShiftRight<22>(hash), five_bits));
  const Vector third = hn::Shr(word, hn::And(hn::ShiftRight<17>(hash), five_bits));
  return hn::TestBit(hn::And(first, hn::And(second, third)), hn::Set(Tag(), 1));
}

/// Out of line, since hits are rare and the loop needs its registers.
HWY_NOINLINE void record(Vector results, hn::Mask<Tag> passed, const ResidueList& xs,
                         std::size_t at, Hit hit, std::vector<Hit>& hits) {
  std::array<Residue, list_padding> lanes;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreU(results, Tag(), lanes.data());
  hn::StoreMaskBits(Tag(), passed, bits.data());
  for (unsigned left = bits[0] | bits[1] << 8U; left != 0; left &= left - 1) {
    const std::size_t lane = std::countr_zero(left);
    if (at + lane < xs.size) hits.push_back({xs.values[at + lane], hit.y, lanes[lane], hit.way});
  }
}

template <class Test>
HWY_INLINE void find_passing(const Modulus& modulus, const Join& join, const Test& test,
                             std::vector<Hit>& hits) {
  for_each_vector(modulus, join, [&](Vector results, Way way, std::size_t at, Residue y) HWY_ATTR {
    const auto passed = test(results);
    if (HWY_UNLIKELY(!hn::AllFalse(Tag(), passed))) {
      record(results, passed, join.xs, at, {.y = y, .way = way}, hits);
    }
  });
}

HWY_FLATTEN void find_held_lanes(const Modulus& modulus, const Join& join, Filter filter,
                                 std::vector<Hit>& hits) {
  find_passing(
      modulus, join, [=](Vector results) HWY_ATTR { return may_hold(filter, results); }, hits);
}

HWY_FLATTEN void find_equal_lanes(const Modulus& modulus, const Join& join, Residue residue,
                                  std::vector<Hit>& hits) {
  const Vector wanted = hn::Set(Tag(), residue);
  find_passing(
      modulus, join, [=](Vector results) HWY_ATTR { return hn::Eq(results, wanted); }, hits);
}

bool contains_lanes(const ResidueList& list, Residue residue) {
  for (std::size_t at = 0; at < list.size; at += hn::Lanes(Tag())) {
    const auto equal = hn::Eq(hn::LoadU(Tag(), list.values + at), hn::Set(Tag(), residue));
    if (!hn::AllFalse(Tag(), equal)) return at + hn::FindFirstTrue(Tag(), equal) < list.size;
  }
  return false;
}

}  // namespace
}  // namespace make24::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace make24 {

Residue* write_results(const Modulus& modulus, const Join& join, Residue* out) {
  return MAKE24_DISPATCH(write_result_lanes)(modulus, join, out);
}

void find_hits_in_lanes(const Modulus& modulus, const Join& join, Filter filter,
                        std::vector<Hit>& hits) {
  MAKE24_DISPATCH(find_held_lanes)(modulus, join, filter, hits);
}

void find_hits_in_lanes(const Modulus& modulus, const Join& join, Only only,
                        std::vector<Hit>& hits) {
  MAKE24_DISPATCH(find_equal_lanes)(modulus, join, only.residue, hits);
}

void sort_hits(std::vector<Hit>& hits, std::size_t first) {
  const auto added =
      std::ranges::subrange(hits.begin() + static_cast<std::ptrdiff_t>(first), hits.end());
  std::ranges::sort(added);
  hits.erase(std::ranges::unique(added).begin(), hits.end());
}

bool contains(const ResidueList& list, Residue residue) {
  return MAKE24_DISPATCH(contains_lanes)(list, residue);
}

}  // namespace make24
#endif
