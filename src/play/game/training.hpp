#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "play/game/house_rules.hpp"
#include "play/game/lessons/skill.hpp"
#include "play/game/record.hpp"

namespace make24 {

// Decides what practice deals next, from the player's latest rounds, oldest first.

Showing showing_of(Ending ending, int hints);

/// What the round says of the player's skill under these rules, if anything.
std::optional<SkillFact> skill_fact(const RoundRecord& round, const HouseRules& house);

/// Hands under these rules that were last missed at least three rounds ago, oldest miss first.
/// There are none just after a review, so that most hands are new.
std::vector<RoundRecord> due_for_review(std::span<const RoundRecord> rounds,
                                        const HouseRules& house);

}  // namespace make24
