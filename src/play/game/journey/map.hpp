#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/names.hpp"
#include "play/game/journey/goal.hpp"
#include "play/game/lessons/lesson.hpp"
#include "play/game/owl.hpp"
#include "play/game/sets/set.hpp"

// The journey's map: worlds, each a row of lessons and levels.
namespace make24 {

inline constexpr std::size_t levels_in_a_world = 20;

enum class Land : std::uint8_t { meadow, forest, sea, desert, volcano, clouds, space, ice };
inline constexpr Names<Land, 8> land_names{"meadow",  "forest", "sea",   "desert",
                                           "volcano", "clouds", "space", "ice"};

struct World {
  Land land;
  Phrase title;
  Phrase motto;     ///< What is learnt there.
  Phrase greeting;  ///< What the owl says as a plain level begins.
  Rules rules;
  OwlSpeed owl = OwlSpeed::sleepy;  ///< In its races.
};

/// In the order of `Land`.
std::span<const World> worlds();

/// A level as it is written down.
struct LevelRow {
  Goal goal;
  std::string_view hands;  ///< As `read_hands` takes them.
};

/// The levels in order. They never change, since stars are stored by their numbers.
std::span<const LevelRow> level_rows();

/// A lesson or a level.
struct Stop {
  const Lesson* lesson = nullptr;  ///< Null for a level.
  std::size_t number = 1;          ///< Of the level, or of the one that follows the lesson.

  /// Its stars are stored under this.
  std::string key() const;
  Message title() const;
  const World& world() const { return worlds()[(number - 1) / levels_in_a_world]; }

  // Of a level.
  const Goal& goal() const { return level_rows()[number - 1].goal; }
  SetOfHands set() const;

  bool operator==(const Stop&) const = default;
};

std::span<const Stop> stops();
/// These give null if there is none.
const Stop* find_stop(std::string_view key);
const Stop* stop_after(const Stop& stop);

Stop first_level_of(const World& world);
Stop gate_of(const World& world);

}  // namespace make24
