#include "game/training.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "game/game.hpp"

namespace make24 {

Level adapted_level(std::span<const RoundRecord> rounds) {
  constexpr int wins_to_rise = 3;
  constexpr int misses_to_fall = 2;
  std::optional<Level> played;
  int wins = 0;
  int misses = 0;
  for (const RoundRecord& round : rounds) {
    if (round.mode != Mode::practice || round.origin != Origin::dealt || !round.level) continue;
    if (played != round.level) wins = misses = 0;
    played = round.level;
    wins = round.won_unaided() ? wins + 1 : 0;
    misses = round.won_unaided() ? 0 : misses + 1;
  }
  const int change = wins >= wins_to_rise ? 1 : misses >= misses_to_fall ? -1 : 0;
  const int level = std::to_underlying(played.value_or(Level::easy)) + change;
  return static_cast<Level>(std::clamp<int>(level, 0, std::to_underlying(Level::expert)));
}

std::vector<RoundRecord> due_for_review(std::span<const RoundRecord> rounds,
                                        const HouseRules& house) {
  constexpr std::size_t rest = 3;
  std::vector<RoundRecord> due;
  std::set<std::vector<std::int64_t>> seen_since;
  for (std::size_t age = 0; age < rounds.size(); ++age) {
    const RoundRecord& round = rounds[rounds.size() - 1 - age];
    if (age < rest - 1 && round.origin == Origin::review) return {};
    if (round.puzzle.rules != house.rules || round.puzzle.cards.size() != house.cards) continue;

    const std::vector<std::int64_t> values = sorted_values(round.puzzle);
    const bool is_latest = seen_since.insert(values).second;
    const bool fits = values.front() >= 1 && values.back() <= house.highest &&
                      (round.level || house.impossible_hands);
    if (is_latest && fits && age >= rest && !round.won_unaided()) due.push_back(round);
  }
  std::ranges::reverse(due);
  return due;
}

}  // namespace make24
