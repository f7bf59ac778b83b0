#pragma once

#include <optional>
#include <string_view>

#include "play/household/household.hpp"
#include "present/game/player/prizes_screen.hpp"

namespace make24 {

RankView rank_view(int stars);
PrizeView prize_view(const Prize& prize, int stars);
PrizesScreen prizes_screen(Household& household);

/// Why a player with these stars cannot choose it, if so.
std::optional<Message> why_not_had(PrizeKind kind, std::string_view key, int stars);
/// Makes it the current player's choice, or says why not.
std::optional<Message> wear(PrizeKind kind, std::string_view key, Household& household);

}  // namespace make24
