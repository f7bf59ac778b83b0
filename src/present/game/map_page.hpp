#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/game/journey/traveller.hpp"
#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

/// "learn.map".
struct MapRequest {
  std::string world;  ///< A land's name. Any other asks for the world that the player is in.
  MAKE24_FIELDS(MapRequest, world)
};

/// A lesson, or a level's goal.
MAKE24_ENUM(StopKind, plain, targets, use, avoid, two_ways, maybe, race, gate, lesson)

struct MapStop {
  StopKind kind = StopKind::plain;
  std::string link;
  std::string face;  ///< A level's number, or the last step of a lesson's example: `3 × 8`.
  Message title;     ///< Of a lesson or a goal; a plain level has none.
  int stars = 0;
  bool is_open = false;
  bool is_next = false;
  Message label;  ///< For screen readers.
  MAKE24_FIELDS(MapStop, kind, link, face, title, stars, is_open, is_next, label)
};

struct MapWorld {
  Land land = Land::meadow;
  std::string link;
  Message title;
  bool is_reached = false;
  MAKE24_FIELDS(MapWorld, land, link, title, is_reached)
};

struct MapScreen {
  RankView rank;
  std::vector<MapWorld> worlds;
  MapWorld world;
  Message motto;
  Message stars;                  ///< In this world.
  std::optional<LinkOffer> test;  ///< To pass the world at once.
  std::vector<MapStop> stops;
  MAKE24_FIELDS(MapScreen, rank, worlds, world, motto, stars, test, stops)
};

/// The current player.
Traveller traveller_in(Household& household);

MapScreen map_screen(const MapRequest& request, Household& household);

}  // namespace make24
