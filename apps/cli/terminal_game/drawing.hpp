#pragma once

#include <string>

#include "game/view.hpp"
#include "history/progress.hpp"

namespace make24::cli {

/// The cards, and what to make of them.
std::string draw_hand(const View& view, Language language);

/// What the game has to say after an action; after giving up, the solution with its steps.
std::string draw_reply(const View& view, Language language);

std::string draw_progress(const Progress& progress, Language language);

}  // namespace make24::cli
