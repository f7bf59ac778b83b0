#include "present/game/player/prizes_page.hpp"

#include <iterator>

namespace make24 {

RankView rank_view(int stars) {
  const Rank& rank = rank_at(stars);
  if (&rank == &ranks().back()) return {rank.title, stars, message("The highest rank of all!")};
  const Rank& next = *std::next(&rank);
  return {rank.title, stars,
          plural("{0} more star to {1}", "{0} more stars to {1}", next.stars - stars, next.title),
          static_cast<double>(stars - rank.stars) / (next.stars - rank.stars)};
}

PrizeView prize_view(const Prize& prize, int stars) {
  return {prize.kind, std::string(prize.key), prize.title, prize.stars, stars >= prize.stars};
}

PrizesScreen prizes_screen(Household& household) {
  const int stars = household.history().total_stars(household.player());
  PrizesScreen screen{rank_view(stars)};
  for (const Rank& rank : ranks()) {
    screen.ranks.push_back({rank.title, rank.stars, stars >= rank.stars});
  }
  for (const Prize& prize : prizes()) screen.prizes.push_back(prize_view(prize, stars));
  return screen;
}

std::optional<Message> why_not_had(PrizeKind kind, std::string_view key, int stars) {
  const Prize* prize = find_prize(kind, key);
  if (prize == nullptr) return message("That is not one of the choices.");
  if (stars >= prize->stars) return std::nullopt;
  return plural("{} more star, and it is yours!", "{} more stars, and it is yours!",
                prize->stars - stars);
}

std::optional<Message> wear(PrizeKind kind, std::string_view key, Household& household) {
  const int stars = household.history().total_stars(household.player());
  if (auto fault = why_not_had(kind, key, stars)) return fault;
  const SettingValues chosen{{std::string(prize_kind_names.of(kind)), std::string(key)}};
  household.change(with_values(household.choices(), chosen).value());
  return std::nullopt;
}

}  // namespace make24
