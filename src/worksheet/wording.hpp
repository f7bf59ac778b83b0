#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/deck.hpp"
#include "text/message.hpp"

namespace make24 {

/// What the hands of a worksheet have in common, which is what its words must cover.
struct Scope {
  Rules rules;
  bool targets_differ = false;
  bool has_aces = false;
  bool has_faces = false;
  bool has_impossible = false;

  void include(std::span<const Card> cards, std::int64_t target, bool solvable);
};

/// The teacher's title on one line, or else the name of the game.
Message title(std::string_view chosen, const Scope& scope);
Message instructions(const Scope& scope);
Message footer(std::uint64_t seed);
/// Empty if there is only one version.
Message version_name(std::size_t index, std::size_t versions);
Message no_solution();

}  // namespace make24
