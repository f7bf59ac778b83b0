#pragma once

#include <optional>

#include "play/game/view.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

/// The sound of an action that was allowed.
GameCue cue_of(const Action& action, const View& before, const View& now);

/// The sound of a round or a game that has begun or ended, by an action or by the clock. It
/// replaces the action's own sound.
std::optional<GameCue> cue_of_change(const View& before, const View& now);

}  // namespace make24
