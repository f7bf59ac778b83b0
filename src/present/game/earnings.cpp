#include "present/game/earnings.hpp"

#include <algorithm>
#include <utility>

#include "present/game/player/prizes_page.hpp"

namespace make24 {

void store_and_earn(Records records, Household& household, Earnings& earnings) {
  History& history = household.history();
  const std::vector<const Badge*> had = history.badges(household.player());
  const bool is_scored = !records.matches.empty();
  if (is_scored) earnings.stars_before = history.total_stars(household.player());
  household.store(std::move(records));
  if (is_scored) earnings.stars = history.total_stars(household.player());
  for (const Badge* badge : history.badges(household.player())) {
    if (std::ranges::count(had, badge) == 0) {
      earnings.badges.push_back({std::string(badge->key), badge->title});
    }
  }
}

void show_prizes(GameScreen& screen, const Earnings& earnings) {
  const auto is_new = [&](int stars) {
    return earnings.stars_before < stars && stars <= earnings.stars;
  };
  if (const Rank& rank = rank_at(earnings.stars); is_new(rank.stars)) {
    screen.rank = message("New rank: {}", rank.title);
  }
  for (const Prize& prize : prizes()) {
    if (is_new(prize.stars)) screen.prizes.push_back(prize_view(prize, earnings.stars));
  }
}

}  // namespace make24
