#pragma once

#include <optional>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

/// What is asked or shown before the first hand, if anything. A link that answers its own
/// questions has none.
std::optional<GameOpening> opening_of(const GameLink& link, Household& household);

}  // namespace make24
