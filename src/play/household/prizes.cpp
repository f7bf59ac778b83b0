#include "play/household/prizes.hpp"

#include <algorithm>
#include <array>

namespace make24 {

std::span<const Rank> ranks() {
  static constexpr auto all = std::to_array<Rank>({
      {0, phrase("Little Sprout")},
      {9, phrase("Card Cub")},
      {24, phrase("Pair Spotter")},
      {48, phrase("Number Scout")},
      {80, phrase("Sum Sailor")},
      {125, phrase("Puzzle Ranger")},
      {180, phrase("Card Captain")},
      {245, phrase("Number Wizard")},
      {315, phrase("Grand Master")},
      {380, phrase("Legend of 24")},
  });
  return all;
}

const Rank& rank_at(int stars) {
  return *std::prev(std::ranges::upper_bound(ranks(), std::max(stars, 0), {}, &Rank::stars));
}

// The first world has 78 stars, so the youngest earn a third of all without going further.
std::span<const Prize> prizes() {
  using enum PrizeKind;
  static constexpr auto all = std::to_array<Prize>({
      {hat, "none", phrase("No hat")},
      {hat, "party", phrase("Party hat"), 5},
      {hat, "straw", phrase("Sun hat"), 30},
      {hat, "pirate", phrase("Pirate hat"), 66},
      {hat, "chef", phrase("Chef's hat"), 115},
      {hat, "wizard", phrase("Wizard's hat"), 195},
      {hat, "helmet", phrase("Space helmet"), 285},
      {hat, "crown", phrase("Crown"), 365},
      {card_back, "classic", phrase_in("card back", "Classic")},
      {card_back, "dots", phrase("Ladybird"), 13},
      {card_back, "stripes", phrase("Candy stripes"), 40},
      {card_back, "waves", phrase("Waves"), 90},
      {card_back, "zigzag", phrase("Zigzag"), 145},
      {card_back, "rainbow", phrase("Rainbow"), 220},
      {card_back, "night", phrase("Starry night"), 300},
      {card_back, "gold", phrase("Pure gold"), 390},
      {face, "fox", phrase("Fox")},
      {face, "panda", phrase("Panda")},
      {face, "cat", phrase("Cat")},
      {face, "rabbit", phrase("Rabbit")},
      {face, "bear", phrase("Bear")},
      {face, "frog", phrase("Frog")},
      {face, "lion", phrase("Lion")},
      {face, "pig", phrase("Pig")},
      {face, "owl", phrase("Owl")},
      {face, "penguin", phrase("Penguin")},
      {face, "monkey", phrase("Monkey")},
      {face, "koala", phrase("Koala")},
      {face, "chick", phrase("Chick"), 20},
      {face, "tiger", phrase("Tiger"), 55},
      {face, "octopus", phrase("Octopus"), 102},
      {face, "unicorn", phrase("Unicorn"), 165},
      {face, "dragon", phrase("Dragon"), 260},
      {face, "robot", phrase("Robot"), 340},
  });
  return all;
}

const Prize* find_prize(PrizeKind kind, std::string_view key) {
  const auto found = std::ranges::find_if(
      prizes(), [&](const Prize& prize) { return prize.kind == kind && prize.key == key; });
  return found == prizes().end() ? nullptr : &*found;
}

}  // namespace make24
