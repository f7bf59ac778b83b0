#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace make24 {

enum class Mode : std::uint8_t {
  practice,
  sprint,
  daily,
  find_all,
  duel,
  countdown,
  lesson,
  set,
  level
};

/// What the game and the history know of a mode. Its `ModeDescriptor`, in present/game, has all the
/// rest.
struct ModeTraits {
  std::string_view name;  ///< As it is stored.
  /// The player may set cards and choose the pace, and new house rules hold from the next hand.
  bool is_free = false;
  bool keeps_score = true;   ///< It scores across rounds, so a restart loses something.
  bool is_timed = true;      ///< A round's time says how fast the player finds one solution.
  bool tells_skill = false;  ///< Its rounds move the player's rating.
  bool earns_badges = true;
  bool wants_every_way = false;   ///< A round takes all of a hand's solutions.
  bool closeness_counts = false;  ///< A near miss is worth something.
  bool earns_stars = false;       ///< Its matches score a stop of the journey.
  bool can_be_sent = false;       ///< Its hands and times make a challenge to a friend.
};

/// In the order of `Mode`.
inline constexpr auto mode_traits = std::to_array<ModeTraits>({
    {.name = "practice",
     .is_free = true,
     .keeps_score = false,
     .tells_skill = true,
     .can_be_sent = true},
    {.name = "sprint", .can_be_sent = true},
    {.name = "daily", .tells_skill = true, .can_be_sent = true},
    {.name = "find_all", .keeps_score = false, .is_timed = false, .wants_every_way = true},
    {.name = "duel"},
    {.name = "countdown", .is_timed = false, .closeness_counts = true},
    {.name = "lesson",
     .is_timed = false,
     .tells_skill = true,
     .earns_badges = false,
     .earns_stars = true},
    {.name = "set", .is_timed = false, .earns_badges = false, .can_be_sent = true},
    {.name = "level",
     .is_timed = false,
     .tells_skill = true,
     .earns_stars = true,
     .can_be_sent = true},
});

constexpr const ModeTraits& traits_of(Mode mode) {
  return mode_traits.at(std::to_underlying(mode));
}

/// A name that this release does not know counts as practice.
constexpr Mode read_mode(std::string_view name) {
  const auto found = std::ranges::find(mode_traits, name, &ModeTraits::name);
  return found == mode_traits.end() ? Mode::practice
                                    : static_cast<Mode>(found - mode_traits.begin());
}

}  // namespace make24
