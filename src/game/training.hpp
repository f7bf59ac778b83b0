#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/house_rules.hpp"
#include "game/record.hpp"

namespace make24 {

// What practice deals next, from the player's latest rounds, oldest first.

/// One level up after three wins in a row without hints, and one down after two misses.
Level adapted_level(std::span<const RoundRecord> rounds);

/// Hands under these rules that were last missed at least three rounds ago, oldest miss first.
/// There are none just after a review, so that most hands are new.
std::vector<RoundRecord> due_for_review(std::span<const RoundRecord> rounds,
                                        const HouseRules& house);

}  // namespace make24
