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
  bool done = false;  ///< Today's daily five, or the whole path.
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

struct PathStop {
  std::string key;
  std::string link;
  Message title;
  std::string sample;  ///< Its worked example's last step, such as `3 × 8`, for a picture.
  int stars = 0;       ///< Out of three.
  bool is_next = false;
  Message label;  ///< For screen readers: its number, title and stars.
  MAKE24_FIELDS(PathStop, key, link, title, sample, stars, is_next, label)
};

/// "learn.path". No lesson is locked.
struct PathScreen {
  Message summary;
  std::vector<PathStop> stops;
  MAKE24_FIELDS(PathScreen, summary, stops)
};

}  // namespace make24
