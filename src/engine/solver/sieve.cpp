#include "engine/solver/sieve.hpp"

#include "engine/solver/dispatch.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/solver/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace make24::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t lane_count = 32;  // One for each opening, rounded up.
using Tag = hn::CappedTag<std::int16_t, lane_count>;
using Vector = hn::Vec<Tag>;
using Column = std::array<std::int16_t, lane_count>;

template <auto Field>
constexpr Column column = [] {
  Column values{};
  for (std::size_t lane = 0; lane < openings.size(); ++lane) {
    values[lane] = static_cast<std::int16_t>(openings[lane].*Field);
  }
  return values;
}();

struct Ratios {
  Vector top;
  Vector bottom;
};
using Five = std::array<Ratios, every_way.size()>;

HWY_INLINE Ratios broadcast(const Ratio& ratio) {
  return {hn::Set(Tag(), static_cast<std::int16_t>(ratio.numerator)),
          hn::Set(Tag(), static_cast<std::int16_t>(ratio.denominator))};
}

/// In each lane, the choice that the column names.
template <std::size_t Count>
HWY_INLINE Ratios pick(const std::array<Ratios, Count>& choices, const std::int16_t* places) {
  const Vector place = hn::LoadU(Tag(), places);
  Ratios picked = choices[0];
  HWY_UNROLL(4)
  for (std::size_t at = 1; at < Count; ++at) {
    const auto here = hn::Eq(place, hn::Set(Tag(), static_cast<std::int16_t>(at)));
    picked = {hn::IfThenElse(here, choices[at].top, picked.top),
              hn::IfThenElse(here, choices[at].bottom, picked.bottom)};
  }
  return picked;
}

/// The five results, in the order of `every_way`. The difference may have the wrong sign.
HWY_INLINE Five join(const Ratios& x, const Ratios& y) {
  const Vector left = hn::Mul(x.top, y.bottom);
  const Vector right = hn::Mul(y.top, x.bottom);
  const Vector bottom = hn::Mul(x.bottom, y.bottom);
  return {{{hn::Sub(left, right), bottom},
           {hn::Add(left, right), bottom},
           {hn::Mul(x.top, y.top), bottom},
           {left, right},
           {right, left}}};
}

/// A bit for each lane in which some value of `xs` equals some value of `ys`, ignoring signs.
HWY_INLINE std::uint32_t meet(const Five& xs, const Five& ys) {
  auto met = hn::FirstN(Tag(), 0);
  HWY_UNROLL(5)
  for (const Ratios& x : xs) {
    HWY_UNROLL(5)
    for (const Ratios& y : ys) {
      met =
          hn::Or(met, hn::Eq(hn::Abs(hn::Mul(x.top, y.bottom)), hn::Abs(hn::Mul(y.top, x.bottom))));
    }
  }
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), met, bits.data());
  return bits[0] | bits[1] << 8U | bits[2] << 16U | std::uint32_t{bits[3]} << 24U;
}

Leads sieve_lanes(const std::array<Ratio, 4>& numbers, std::int64_t target) {
  const std::array four{broadcast(numbers[0]), broadcast(numbers[1]), broadcast(numbers[2]),
                        broadcast(numbers[3])};
  const Ratios goal = broadcast({target, 1});
  constexpr std::uint32_t used = (1U << openings.size()) - 1;
  Leads leads;
  for (std::size_t lane = 0; lane < lane_count; lane += hn::Lanes(Tag())) {
    const Ratios a = pick(four, &column<&Opening::a>[lane]);
    const Ratios b = pick(four, &column<&Opening::b>[lane]);
    const Ratios c = pick(four, &column<&Opening::c>[lane]);
    const Ratios d = pick(four, &column<&Opening::d>[lane]);
    const Ratios x = pick(join(a, b), &column<&Opening::way>[lane]);
    leads.c_then_d |= meet(join(x, c), join(goal, d)) << lane & used;
    leads.d_then_c |= meet(join(x, d), join(goal, c)) << lane & used;
    leads.c_with_d |= meet(join(x, goal), join(c, d)) << lane & used;
  }
  return leads;
}

}  // namespace
}  // namespace make24::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace make24 {

Leads sieve(const std::array<Ratio, 4>& numbers, std::int64_t target) {
  return MAKE24_DISPATCH(sieve_lanes)(numbers, target);
}

}  // namespace make24
#endif
