#pragma once

#include <cstddef>
#include <string>

#include "play/game/house_rules.hpp"

namespace make24 {

/// More would not fit on a phone.
inline constexpr std::size_t most_cards_on_screen = HouseRules::most_cards;

/// A link that plays this hand under its own rules, not the reader's house rules.
std::string link_to(const Puzzle& puzzle);

}  // namespace make24
