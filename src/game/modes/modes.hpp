#pragma once

#include <memory>

#include "game/game.hpp"

namespace make24 {

std::unique_ptr<Game> make_practice(Setup setup);
std::unique_ptr<Game> make_sprint(Setup setup);
std::unique_ptr<Game> make_daily(Setup setup);
std::unique_ptr<Game> make_find_all(Setup setup);
std::unique_ptr<Game> make_duel(Setup setup);

}  // namespace make24
