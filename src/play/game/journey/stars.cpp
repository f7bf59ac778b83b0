#include "play/game/journey/stars.hpp"

#include <algorithm>

namespace make24 {

int stars_for(std::span<const Showing> hands) {
  const auto missed = static_cast<std::size_t>(std::ranges::count(hands, Showing::missed));
  if (hands.empty() || 2 * missed > hands.size()) return 0;
  if (missed > 0) return 1;
  return std::ranges::count(hands, Showing::hinted) > 0 ? 2 : most_stars;
}

Message stars_advice(int stars) {
  if (stars <= 0) return message("Solve half of the hands to earn a star. Hints are fine.");
  if (stars == 1) return message("Solve every hand to earn the second star. Hints are fine.");
  return message("Solve every hand without asking for a hint to earn the third star.");
}

}  // namespace make24
