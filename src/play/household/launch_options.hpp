#pragma once

#include "play/household/household.hpp"

// Settings and choices from the command line, which hold for one run.
namespace make24 {

/// Before any game. Nothing is saved.
void adopt_options(Household& household, const SettingValues& options);

/// Forgets the options that the player has overruled, so that a reload does not bring them back.
void drop_overruled(SettingValues& options, Household& household);

}  // namespace make24
