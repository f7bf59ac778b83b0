#pragma once

#include "play/household/household.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

/// "app.*", "settings.*", "players.*", "progress.*" and "kept.*". The household must outlive the
/// routes.
void add_player_routes(Routes& routes, Household& household);

}  // namespace make24
