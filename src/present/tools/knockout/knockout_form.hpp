#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "play/game/house_rules.hpp"
#include "present/tools/knockout/knockout_screens.hpp"

namespace make24 {

/// How the ties are played.
struct TieRules {
  int points = 0;
  std::optional<Level> level;  ///< If empty, it rises towards the final.
  HouseRules house;

  /// `left` counts the rounds after this one.
  Level level_with(std::size_t left) const;
};

Reply<TieRules> read_tie_rules(const std::vector<FormValue>& values);

Reply<KnockoutForm> knockout_form(const KnockoutChoices& choices, const Call& call);

}  // namespace make24
