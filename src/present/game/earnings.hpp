#pragma once

#include <vector>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

/// What a game's records have brought the player.
struct Earnings {
  std::vector<EarnedBadge> badges;
  int stars_before = 0;
  int stars = 0;
};

/// Stores the records for the current player, and adds what they earn.
void store_and_earn(Records records, Household& household, Earnings& earnings);

/// The new rank and prizes, for a finale.
void show_prizes(GameScreen& screen, const Earnings& earnings);

}  // namespace make24
