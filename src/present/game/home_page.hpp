#pragma once

#include "play/household/household.hpp"
#include "present/game/home_screen.hpp"

namespace make24 {

HomeScreen home_screen(Household& household);
}  // namespace make24
