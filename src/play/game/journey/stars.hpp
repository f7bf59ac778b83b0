#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "engine/text/message.hpp"
#include "play/game/lessons/skill.hpp"

namespace make24 {

inline constexpr int most_stars = 3;

/// A player's most stars at each stop that they have finished, by the stop's key.
using StarsByStop = std::map<std::string, int, std::less<>>;

/// The stars for a lesson or a level that was played to its end. Help that came with a hand costs
/// nothing; `hinted` is for hints that were asked for.
int stars_for(std::span<const Showing> hands);

/// What earns one more star, for a player who lacks one.
Message stars_advice(int stars);

}  // namespace make24
