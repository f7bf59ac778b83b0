#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/puzzle/deck.hpp"
#include "engine/text/names.hpp"
#include "make24/deal.hpp"

namespace make24 {

/// Playing cards, the digits from 0 to 9, or Krypto's deck, from which each target is drawn too.
enum class Pack : std::uint8_t { cards, digits, krypto };
inline constexpr Names<Pack, 3> pack_names{"cards", "digits", "krypto"};

/// What is dealt, and under which rules. The defaults are the classic game.
struct HouseRules {
  static constexpr std::size_t fewest_cards = 3;
  static constexpr std::size_t most_cards = 6;
  static constexpr std::array<std::int64_t, 3> highest_choices{9, 10, 13};
  static constexpr std::int64_t highest_target = 999;

  std::size_t cards = 4;
  std::int64_t highest = 13;
  bool impossible_hands = false;
  Rules rules;
  Pack pack = Pack::cards;  ///< The others have no highest card to choose.

  bool is_valid() const;
  DealOptions deal_options() const;
  /// Whether such a hand could be dealt here.
  bool deals(const Puzzle& puzzle) const;
  bool operator==(const HouseRules&) const = default;
};

/// What a child of eight has met: no step is a fraction or below zero.
inline constexpr Rules school_rules{.whole_steps = true, .no_negatives = true};

/// For a child who has not met × and ÷.
constexpr Rules adding_to(std::int64_t target) {
  return {.target = target,
          .whole_steps = true,
          .operators = Operators::add_subtract,
          .no_negatives = true};
}

/// For a pupil who is learning negative numbers.
inline constexpr Rules signed_rules{.whole_steps = true, .red_negative = true};

struct Preset {
  std::string_view name;
  HouseRules house;
};

inline constexpr std::array presets{
    Preset{"young", {.cards = 3, .highest = 9, .rules = adding_to(10)}},
    Preset{"school", {.highest = 10, .rules = school_rules}},
    Preset{"classic", {}},
    Preset{"expert", {.impossible_hands = true}},
    Preset{"signed", {.highest = 10, .rules = signed_rules}},
    Preset{"krypto", {.cards = 5, .rules = {.whole_steps = true}, .pack = Pack::krypto}},
    Preset{"make10", {.rules = {.target = 10}, .pack = Pack::digits}},
};

/// Null if there is none of that name.
const Preset* find_preset(std::string_view name);

/// Reads the cards of a player who sets the hand. `3388` is four cards.
Result<std::vector<Card>> read_playing_cards(std::string_view text, const Rules& rules);

}  // namespace make24
