#pragma once

#include <string>
#include <vector>

#include "present/game/game_screen.hpp"

namespace make24 {

struct HomeTile {
  std::string key;  ///< The screen that it opens, for its picture.
  std::string link;
  Message title;
  Message note;
  bool done = false;  ///< Today's daily five, or the whole journey.
  MAKE24_FIELDS(HomeTile, key, link, title, note, done)
};

/// "home.show".
struct HomeScreen {
  std::vector<std::string> pictures;  ///< SVG of four cards, for the top of the screen.
  Message tagline;
  std::vector<HomeTile> tiles;  ///< The first is the main action.
  int stars = 0;
  int days = 0;       ///< In a row.
  Message days_text;  ///< Empty until there are two.
  MAKE24_FIELDS(HomeScreen, pictures, tagline, tiles, stars, days, days_text)
};

}  // namespace make24
