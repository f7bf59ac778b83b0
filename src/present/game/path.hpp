#pragma once

#include <map>
#include <string>

#include "play/game/lessons/lesson.hpp"
#include "play/household/household.hpp"
#include "present/game/home_screen.hpp"

namespace make24 {

/// The player's stars along the path of lessons.
class Stars {
 public:
  explicit Stars(Household& household)
      : by_key_(household.history().lesson_stars(household.player())) {}

  int of(const Lesson& lesson) const;
  int total() const { return static_cast<int>(stars_on_the_path(by_key_)); }
  /// The first lesson that has not been finished, or null.
  const Lesson* next() const;
  Message summary() const;

 private:
  std::map<std::string, int> by_key_;
};

PathScreen path_screen(Household& household);

}  // namespace make24
