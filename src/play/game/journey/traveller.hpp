#pragma once

#include <utility>

#include "play/game/journey/map.hpp"
#include "play/game/journey/stars.hpp"

namespace make24 {

/// Where a player stands on the map. It follows from their stars, and so is never stored.
class Traveller {
 public:
  /// A player whose rules have × sets out from the second world, and one with negative cards from
  /// theirs.
  Traveller(StarsByStop stars, const Rules& own);

  int stars() const;
  int stars_at(const Stop& stop) const;
  int stars_in(const World& world) const;

  /// By its gate: with a star at the end of the road, or at any time with every hand solved.
  /// Passing a world passes those before it.
  bool has_passed(const World& world) const;
  bool has_reached(const World& world) const;
  /// Lessons and gates are always open.
  bool is_open(const Stop& stop) const;
  /// What to play next, or null at the journey's end.
  const Stop* next() const;

 private:
  StarsByStop stars_;
  std::size_t present_;  ///< The first world that is not passed.
};

/// The sum over the map's stops.
int total_of(const StarsByStop& stars);
int most_stars_in(const World& world);

}  // namespace make24
