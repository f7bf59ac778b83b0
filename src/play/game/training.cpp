#include "play/game/training.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/coach/rating/scale.hpp"

namespace make24 {

std::optional<SkillFact> skill_fact(const RoundRecord& round, const HouseRules& house) {
  // A hand proves little if it came with help or a goal, or if the player chose it or has seen it.
  const bool tells = round.origin == Origin::dealt && traits_of(round.mode).tells_skill;
  // Difficulty ranks a hand only among those of its size, with the same signs.
  const bool is_comparable = round.puzzle.cards.size() == house.cards &&
                             round.puzzle.rules.operators == house.rules.operators;
  if (!tells || !is_comparable || !round.level) return std::nullopt;
  // A round of format 1 has only its level.
  return SkillFact{round.difficulty.value_or(middle_of(*round.level)),
                   showing_of(round.ending, round.hints)};
}

Showing showing_of(Ending ending, int hints) {
  if (ending != Ending::won) return Showing::missed;
  return hints > 0 ? Showing::hinted : Showing::unaided;
}

std::vector<RoundRecord> due_for_review(std::span<const RoundRecord> rounds,
                                        const HouseRules& house) {
  constexpr std::size_t rest = 3;
  std::vector<RoundRecord> due;
  std::set<std::vector<std::int64_t>> seen_since;
  for (std::size_t age = 0; age < rounds.size(); ++age) {
    const RoundRecord& round = rounds[rounds.size() - 1 - age];
    if (age < rest - 1 && round.origin == Origin::review) return {};
    if (!house.deals(round.puzzle)) continue;

    std::vector<std::int64_t> values = round.puzzle.cards;
    std::ranges::sort(values);
    const bool is_latest = seen_since.insert(values).second;
    const bool is_missed =
        round.origin == Origin::guided ? round.ending != Ending::won : !round.won_unaided();
    const bool fits = round.level || house.impossible_hands;
    if (is_latest && fits && age >= rest && is_missed) due.push_back(round);
  }
  std::ranges::reverse(due);
  return due;
}

}  // namespace make24
