#pragma once

#include <cstdint>
#include <span>

#include "make24/rate.hpp"

namespace make24 {

/// How a player did with one hand.
enum class Showing : std::uint8_t { unaided, hinted, missed };

/// What a round says about a player's skill.
struct SkillFact {
  double difficulty = 0;  ///< Of the hand, 0 to 100.
  Showing showing = Showing::missed;
};

/// An Elo rating on the scale of the hands' difficulty. It follows from the stored rounds, so it
/// is never stored itself.
class Skill {
 public:
  /// `facts` are the player's rounds, oldest first.
  explicit Skill(Level start, std::span<const SkillFact> facts = {});

  void learn(const SkillFact& fact);

  /// The difficulty, 0 to 100, at which the player wins three hands in four unaided. Deal near it.
  double rating() const;
  /// The level of hands with that difficulty.
  Level level() const;

 private:
  double rating_;
  int rounds_ = 0;
};

}  // namespace make24
