#include "engine/solver/join.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "engine/solver/dispatch.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/solver/join.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace make24::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Residue, ProbeBlock::lanes>;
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

/// Calls `take` with each vector of results, its way, the index of its first x, and its y.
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

HWY_INLINE unsigned bits_of(hn::Mask<Tag> lanes) {
  std::array<std::uint8_t, 8> bits;
  hn::StoreMaskBits(Tag(), lanes, bits.data());
  return bits[0];
}

/// `Filter::bits`.
HWY_INLINE Vector filter_bits(Vector residues) {
  const Vector hash = hn::Mul(residues, hn::Set(Tag(), Filter::scramble));
  const Vector one = hn::Set(Tag(), 1);
  const Vector five_bits = hn::Set(Tag(), 31);
  const Vector first = hn::Shl(one, hn::ShiftRight<27>(hash));
  const Vector second = hn::Shl(one, hn::And(hn::ShiftRight<22>(hash), five_bits));
  const Vector third = hn::Shl(one, hn::And(hn::ShiftRight<17>(hash), five_bits));
  return hn::Or(first, hn::Or(second, third));
}

/// `Filter::may_hold`, given the place of each residue's word.
HWY_INLINE auto may_hold(const std::uint32_t* words, Vector places, Vector residues) {
  const Vector word = hn::GatherIndex(Tag(), words, hn::BitCast(SignedTag(), places));
  return hn::Eq(hn::AndNot(word, filter_bits(residues)), hn::Zero(Tag()));
}

/// Out of line, since hits are rare and the loop needs its registers.
HWY_NOINLINE void record(Vector results, hn::Mask<Tag> passed, const ResidueList& xs,
                         std::size_t at, Hit hit, std::vector<Hit>& hits) {
  std::array<Residue, list_padding> lanes;
  hn::StoreU(results, Tag(), lanes.data());
  for (unsigned left = bits_of(passed); left != 0; left &= left - 1) {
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
  const Vector mask = hn::Set(Tag(), filter.mask);
  const auto is_held = [=](Vector results) HWY_ATTR {
    return may_hold(filter.words, hn::And(results, mask), results);
  };
  find_passing(modulus, join, is_held, hits);
}

HWY_FLATTEN void find_equal_lanes(const Modulus& modulus, const Join& join, Residue residue,
                                  std::vector<Hit>& hits) {
  const Vector wanted = hn::Set(Tag(), residue);
  find_passing(
      modulus, join, [=](Vector results) HWY_ATTR { return hn::Eq(results, wanted); }, hits);
}

HWY_FLATTEN Residue* fill_filter_lanes(const Modulus& modulus, const Join& join, Filter sums,
                                       Filter products, Residue* out) {
  const std::size_t size = join.xs.size;
  const Vector mask = hn::Set(Tag(), sums.mask);
  for_each_vector(modulus, join, [&](Vector results, Way way, std::size_t at, Residue) HWY_ATTR {
    std::array<std::uint32_t, list_padding> places;
    std::array<std::uint32_t, list_padding> bits;
    hn::StoreU(results, Tag(), out);
    hn::StoreU(hn::And(results, mask), Tag(), places.data());
    hn::StoreU(filter_bits(results), Tag(), bits.data());
    std::uint32_t* const words = way <= Way::sum ? sums.words : products.words;
    const std::size_t count = std::min(hn::Lanes(Tag()), size - at);
    for (std::size_t lane = 0; lane < count; ++lane) words[places[lane]] |= bits[lane];
    out += count;
  });
  return out;
}

/// Tests the residues that `undo` computes for the large sides against each block's filters, for up
/// to three ways from `first_way` on.
template <class Undo>
HWY_INLINE void probe(const Probes& probes, Vector prime, Way first_way, const Undo& undo,
                      std::vector<Lead>& leads) {
  constexpr std::size_t lanes = ProbeBlock::lanes;
  const std::uint32_t* const filter_words = probes.filter_words;
  for (const ProbeBlock& block : probes.blocks) {
    std::array<Residue, 3 * lanes> needed;  // By way, then lane.
    std::uint32_t passed = 0;
    for (std::size_t at = 0; at < lanes; at += hn::Lanes(Tag())) {
      const Vector starts = hn::LoadU(Tag(), &block.filter_starts[at]);
      const Vector masks = hn::LoadU(Tag(), &block.filter_masks[at]);
      const auto ask = [&](std::size_t way, Vector signed_residues) HWY_ATTR {
        const Vector residues = unsigned_form(signed_residues, prime);
        hn::StoreU(residues, Tag(), &needed[way * lanes + at]);
        const Vector words = hn::Add(starts, hn::And(residues, masks));
        passed |= bits_of(may_hold(filter_words, words, residues)) << (way * lanes + at);
      };
      undo(hn::LoadU(Tag(), &block.values[at]), hn::LoadU(Tag(), &block.inverses[at]), ask);
    }
    for (; passed != 0; passed &= passed - 1) {
      const std::size_t place = std::countr_zero(passed);
      const Residue small = block.values[place % lanes];
      if (first_way != Way::sum && small == 0) continue;
      const Way way = first_way == Way::sum
                          ? Way::sum
                          : every_way[std::to_underlying(first_way) + place / lanes];
      const Lead lead{block.splits[place % lanes], needed[place], small, way};
      leads.push_back(lead);
    }
  }
}

HWY_FLATTEN void find_sum_lanes(const Modulus& modulus, const Probes& probes, Residue residue,
                                std::vector<Lead>& leads) {
  const Vector goal = hn::Set(Tag(), residue);
  const auto undo = [&](Vector y, Vector, const auto& ask) HWY_ATTR {
    ask(0, hn::Sub(goal, y));
    ask(1, hn::Add(goal, y));
  };
  probe(probes, hn::Set(Tag(), modulus.prime()), Way::sum, undo, leads);
}

HWY_FLATTEN void find_product_lanes(const Modulus& modulus, const Probes& probes, Residue residue,
                                    Residue inverse, std::vector<Lead>& leads) {
  const Vector prime = hn::Set(Tag(), modulus.prime());
  const Vector goal = hn::Set(Tag(), residue);
  const Vector goal_scaled = hn::Set(Tag(), residue * modulus.inverse_of_prime());
  const Vector over_goal = hn::Set(Tag(), inverse);
  const Vector over_goal_scaled = hn::Set(Tag(), inverse * modulus.inverse_of_prime());
  const auto undo = [&](Vector y, Vector over_y, const auto& ask) HWY_ATTR {
    ask(0, times(over_y, goal, goal_scaled, prime));
    if (inverse == 0) return;
    ask(1, times(y, goal, goal_scaled, prime));
    ask(2, times(y, over_goal, over_goal_scaled, prime));
  };
  probe(probes, prime, Way::product, undo, leads);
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

std::span<Residue> thin_out(std::span<Residue> values) {
  constexpr std::size_t most_remembered = 1U << 16U;
  thread_local std::vector<Residue> recent;
  recent.assign(std::min(std::bit_ceil(values.size() * 4), most_remembered), 0);
  Residue* const slots = recent.data();
  const std::size_t mask = recent.size() - 1;
  std::size_t kept = 0;
  for (const Residue value : values) {
    values[kept] = value;
    kept += static_cast<std::size_t>(std::exchange(slots[value & mask], value) != value) &
            static_cast<std::size_t>(value != 0);
  }
  return values.first(kept);
}

ListingLanes listing_lanes() {
  return {MAKE24_DISPATCH(fill_filter_lanes), MAKE24_DISPATCH(find_sum_lanes),
          MAKE24_DISPATCH(find_product_lanes)};
}

bool contains(const ResidueList& list, Residue residue) {
  return MAKE24_DISPATCH(contains_lanes)(list, residue);
}

}  // namespace make24
#endif
