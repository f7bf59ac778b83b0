#include "play/household/history/badges.hpp"

#include <array>

#include "play/household/history/progress.hpp"

namespace make24 {
namespace {

template <std::int64_t Feats::* feat>
std::int64_t count_of(const Achievements& achieved) {
  return achieved.feats.*feat;
}

std::int64_t wins(const Achievements& achieved) { return achieved.total.won; }
std::int64_t stars(const Achievements& achieved) { return achieved.stars(); }
std::int64_t days_in_a_row(const Achievements& achieved) { return achieved.best_run_of_days(); }
std::int64_t best_sprint(const Achievements& achieved) { return achieved.best_sprint; }

constexpr std::array badges{
    Badge{"ten_wins", phrase("Off and running"), phrase("Win 10 hands."), 10, wins},
    Badge{"streak", phrase("On a roll"), phrase("Win 10 hands in a row without a hint."), 10,
          count_of<&Feats::best_streak>},
    Badge{"stars", phrase("Star collector"), phrase("Collect 20 stars on the journey."), 20, stars},
    Badge{"daily", phrase("High five"), phrase("Win all five hands of a daily game."), 1,
          count_of<&Feats::perfect_dailies>},
    Badge{"week", phrase("A whole week"), phrase("Play on 7 days in a row."), 7, days_in_a_row},
    Badge{"quick", phrase("Quick as lightning"),
          phrase("Win a medium or harder hand within 10 seconds."), 1,
          count_of<&Feats::quick_wins>},
    Badge{"all_found", phrase("Treasure hunter"),
          phrase("Find all of a hand’s solutions without a hint."), 1, count_of<&Feats::all_found>},
    Badge{"impossible", phrase("Sharp eyes"), phrase("Spot a hand that has no solution."), 1,
          count_of<&Feats::impossible_hands>},
    Badge{"sprint", phrase("Sprinter"), phrase("Win 8 hands in one sprint."), 8, best_sprint},
    Badge{"countdown", phrase("Bullseye"),
          phrase("Hit the target exactly in Countdown without a hint."), 1,
          count_of<&Feats::exact_countdowns>},
    Badge{"fraction", phrase("Fraction tamer"),
          phrase("Win a hand that needs a fraction without a hint."), 1,
          count_of<&Feats::fraction_hands>},
    Badge{"expert", phrase("Mountain climber"), phrase("Win 10 expert hands without a hint."), 10,
          count_of<&Feats::expert_hands>},
};

}  // namespace

std::span<const Badge> all_badges() { return badges; }

std::vector<const Badge*> earned_badges(const Achievements& achieved) {
  std::vector<const Badge*> earned;
  for (const Badge& badge : badges) {
    if (badge.is_earned(achieved)) earned.push_back(&badge);
  }
  return earned;
}

}  // namespace make24
