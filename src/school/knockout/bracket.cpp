#include "school/knockout/bracket.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace make24 {

Bracket::Bracket(std::size_t entrants) {
  const std::size_t size = std::bit_ceil(entrants);
  std::vector<std::size_t> seeds{0};
  while (seeds.size() < size) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : seeds)
      doubled.insert(doubled.end(), {seed, (2 * seeds.size()) - 1 - seed});
    seeds = std::move(doubled);
  }
  for (std::size_t round = 0; size >> (round + 1) > 0; ++round)
    ties_.insert(ties_.end(), size >> (round + 1), {round});
  for (std::size_t tie = 0; tie < size / 2; ++tie) {
    ties_[tie].sides[0] = seeds[2 * tie];
    ties_[tie].is_bye = seeds[(2 * tie) + 1] >= entrants;
    if (ties_[tie].is_bye) {
      advance(tie, seeds[2 * tie]);
    } else {
      ties_[tie].sides[1] = seeds[(2 * tie) + 1];
    }
  }
}

std::size_t Bracket::first_of(std::size_t round) const {
  return ties_.size() + 1 - ((ties_.size() + 1) >> round);
}

void Bracket::advance(std::size_t tie, std::size_t entrant) {
  ties_[tie].winner = entrant;
  if (tie + 1 < ties_.size()) ties_[first_of(1) + (tie / 2)].sides.at(tie % 2) = entrant;
}

bool Bracket::decide(std::size_t tie, std::size_t side) {
  if (tie >= ties_.size() || side > 1 || !ties_[tie].is_ready()) return false;
  advance(tie, ties_[tie].sides.at(side).value());
  return true;
}

std::optional<std::size_t> Bracket::next_tie() const {
  const auto next = std::ranges::find_if(ties_, &Tie::is_ready);
  if (next == ties_.end()) return std::nullopt;
  return static_cast<std::size_t>(next - ties_.begin());
}

std::optional<std::size_t> Bracket::place_of(std::size_t entrant) const {
  if (champion() == entrant) return 1;
  for (const Tie& tie : ties_) {
    if (tie.winner && tie.winner != entrant && std::ranges::count(tie.sides, entrant) > 0)
      return (std::size_t{1} << (rounds() - 1 - tie.round)) + 1;
  }
  return std::nullopt;
}

Message Bracket::name_of(std::size_t round) const {
  const std::size_t players = std::size_t{1} << (rounds() - round);
  if (players == 2) return message_in("knockout", "Final");
  if (players == 4) return message("Semi-finals");
  return players == 8 ? message("Quarter-finals") : message("Round of {}", players);
}

}  // namespace make24
