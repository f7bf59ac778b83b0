#pragma once

#include "play/household/household.hpp"
#include "present/game/game_page.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

/// All the routes of one window or browser tab, except the tools. For one thread at a time.
class GameFacade {
 public:
  explicit GameFacade(Environment environment);

  Household& household() { return household_; }
  const Routes& routes() const { return routes_; }

 private:
  Household household_;
  GameShelf shelf_;
  GamePage game_;
  Routes routes_;
};

}  // namespace make24
