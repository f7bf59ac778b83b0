#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// How a solution works, in the terms that teachers use. Every solution has exactly one.
enum class Strategy : std::uint8_t {
  pair,                 ///< `12+12`: two cards, one step.
  three_eights,         ///< `(1+2)*8`
  four_sixes,           ///< `(9-5)*6`
  two_twelves,          ///< `(5+7)*2`
  factors,              ///< `(2+3)*4` for 20: any other product at the end.
  sums,                 ///< `5+6+6+7`
  one_and_zero,         ///< `4*6*(9/9)`
  product_then_adjust,  ///< `3*7+1+2`
  dividing,             ///< `7*6/3+10`
  two_products,         ///< `5*6-2*3`
  large_number,         ///< `(10*10-4)/4`
  fraction,             ///< `8/(3-8/3)`
  single_card,          ///< With spare cards: one of them is the target.
};
inline constexpr std::size_t strategy_count = 13;

/// Every strategy, in the order in which they are taught.
std::span<const Strategy> every_strategy();

/// The strategy's name in stored history and in flags, so fixed for good.
std::string_view name(Strategy strategy);
std::optional<Strategy> read_strategy(std::string_view name);

/// A short title: "Make 3 × 8".
Message to_message(Strategy strategy);
/// A line of advice for a child, which gives away no hand and names no sign that the rules lack.
Message tip_for(Strategy strategy, const Rules& rules);
/// Tells a winner what they used: "You made 3 × 8."
Message praise_for(const Expression& answer);

/// The strategy of a right answer, by the steps that it takes: `8*(6/2)` makes 3 × 8, and `8*6/2`
/// divides on the way.
Strategy strategy_of(const Expression& solution);

}  // namespace make24
