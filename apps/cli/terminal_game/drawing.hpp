#pragma once

#include <span>
#include <string>

#include "present/game/game_screen.hpp"
#include "present/game/player/progress_page.hpp"

namespace make24::cli {

/// The cards, and what to make of them.
std::string draw_hand(const TableScreen& table, Language language);

/// What the game has to say after an action; after giving up, the solution with its steps.
std::string draw_reply(const GameScreen& screen, Language language);

std::string draw_figures(std::span<const ProgressFigure> figures, Language language);

}  // namespace make24::cli
