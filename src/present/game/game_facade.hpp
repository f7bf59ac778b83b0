#pragma once

#include "play/household/household.hpp"
#include "present/game/game_page.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

/// All that one window or browser tab asks for, but for the tools. It is for one thread at a time.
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
