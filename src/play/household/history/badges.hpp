#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/text/catalogue.hpp"

namespace make24 {

struct Achievements;

/// A feat. Badges are not stored: they follow from the rounds and matches.
struct Badge {
  std::string_view key;  ///< Also names its picture.
  Phrase title;
  Phrase feat;  ///< What to do to earn it, as a sentence.
  std::int64_t goal = 1;
  /// How far a player has come. It never falls.
  std::int64_t (*count)(const Achievements&) = nullptr;

  bool is_earned(const Achievements& achieved) const { return count(achieved) >= goal; }
};

/// Roughly in the order in which a child earns them.
std::span<const Badge> all_badges();
std::vector<const Badge*> earned_badges(const Achievements& achieved);

}  // namespace make24
