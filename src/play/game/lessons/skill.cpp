#include "play/game/lessons/skill.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/coach/rating/scale.hpp"

namespace make24 {
namespace {

/// A little below the middle of each level, so that the first hands are likely wins.
constexpr std::array<double, 4> starting_ratings{8, 30, 55, 78};

/// A hand this many points harder than another is won at a third of the odds.
constexpr double points_per_tripling = 20;
/// The odds of winning a hand whose difficulty equals the rating.
constexpr double aimed_odds = 3;

/// The Elo step size: large for a new player, and later small enough for a steady level.
double stride(int rounds) { return std::max(8.0, 260 / (5.0 + rounds)); }

/// A hinted win scores too little to keep a player on hands that always need hints.
double score_of(Showing showing) {
  if (showing == Showing::hinted) return 0.2;
  return showing == Showing::unaided ? 1 : 0;
}

}  // namespace

Skill::Skill(Level start, std::span<const SkillFact> facts)
    : rating_(starting_ratings.at(std::to_underlying(start))) {
  for (const SkillFact& fact : facts) learn(fact);
}

void Skill::learn(const SkillFact& fact) {
  const double odds = aimed_odds * std::pow(3, (rating_ - fact.difficulty) / points_per_tripling);
  const double surprise = score_of(fact.showing) - odds / (1 + odds);
  rating_ = std::clamp(rating_ + stride(rounds_++) * surprise, 0.0, 100.0);
}

// Rounded, so that differences in a platform's `pow` don't change a deal.
double Skill::rating() const { return std::round(rating_ * 10) / 10; }

Level Skill::level() const { return level_at(rating()); }

}  // namespace make24
