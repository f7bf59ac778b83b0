#include "play/game/owl.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace make24 {
namespace {

/// From 0 to 1. An impossible hand takes as long as a hard one.
double hardness_of(const RoundRecord& round) { return round.difficulty.value_or(75) / 100; }

}  // namespace

Message to_message(OwlSpeed speed) {
  constexpr std::array names{phrase("Sleepy owl"), phrase("Clever owl"), phrase("Quick owl")};
  return names.at(std::to_underlying(speed));
}

Duration usual_time(OwlSpeed speed, const RoundRecord& round) {
  constexpr std::array seconds_for_the_easiest{40.0, 18.0, 8.0};
  // People take about three times as long over the hardest hands as over the easiest.
  const double seconds = seconds_for_the_easiest.at(std::to_underlying(speed)) *
                         std::pow(3, hardness_of(round)) *
                         std::pow(1.4, static_cast<double>(round.puzzle.cards.size()) - 4);
  return std::chrono::seconds(std::lround(seconds));
}

OwlTry owl_tries(OwlSpeed speed, const RoundRecord& round, Random& random) {
  // Two draws make a time near the usual one likelier than half or twice that.
  const auto luck = static_cast<double>(random.below(101) + random.below(101)) / 100 - 1;
  const double hardness = hardness_of(round);
  return {std::chrono::round<Duration>(usual_time(speed, round) * std::pow(2, luck)),
          random.chance(0.05 + 0.25 * hardness * hardness)};
}

}  // namespace make24
