#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// What stands out in the easiest way to solve a hand: why it is hard, or what kind it is.
enum class Trait : std::uint8_t {
  sums,          ///< `5+6+6+7`
  spare_cards,   ///< `4*6*(9/9)`, `(10+10+4)*1`
  factors,       ///< `(1+2)*(3+5)`
  near_product,  ///< `3*7+1+2`
  division,      ///< `7*6/3+10`
  two_products,  ///< `5*6-2*3`
  large_number,  ///< `(10*10-4)/4`
  fraction,      ///< `8/(3-8/3)`
};
inline constexpr std::size_t trait_count = 8;

bool has_fraction(const Expression& solution);

/// Whether a step goes far beyond both the target and the cards: for 24, above 60.
bool has_large_number(const Expression& solution);

/// The trait of a solution. It is `fraction` only if the caller knows that the hand needs one.
Trait trait_of(const Expression& solution, bool needs_fraction);

/// A short phrase that also works as a chart's label: "needs a fraction".
Message to_message(Trait trait);

/// The trait's name in stored history, so fixed for good.
std::string_view name(Trait trait);
std::optional<Trait> read_trait(std::string_view name);

}  // namespace make24
