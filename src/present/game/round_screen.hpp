#pragma once

#include <optional>
#include <vector>

#include "play/game/game.hpp"
#include "present/game/game_screen.hpp"
#include "present/table/table.hpp"

namespace make24 {

/// All of the screen that follows from the game alone.
GameScreen round_screen(const Game& game, const View& view, CardLook look);

/// The expressions behind the screen's workings, in their order.
std::vector<Expression> shown_expressions(const View& view);

/// A cheer that says nothing of the hand.
Message plain_cheer(const View& view);

/// What Enter does, if anything.
std::optional<Action> main_action(const Game& game, const View& view);

}  // namespace make24
