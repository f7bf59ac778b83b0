#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "engine/text/message.hpp"

namespace make24 {

inline constexpr std::size_t fewest_entrants = 2;
inline constexpr std::size_t most_entrants = 64;

/// Entrants are numbered by their seeds, from 0 for the best.
struct Tie {
  std::size_t round = 0;  ///< From 0.
  std::array<std::optional<std::size_t>, 2> sides;
  std::optional<std::size_t> winner;
  bool is_bye = false;

  bool is_ready() const { return sides[0] && sides[1] && !winner; }
};

/// A knockout's ties, round by round. The best seeds get the byes, and meet as late as they can.
class Bracket {
 public:
  explicit Bracket(std::size_t entrants);

  /// False, with nothing changed, unless the tie is ready.
  bool decide(std::size_t tie, std::size_t side);

  const std::vector<Tie>& ties() const { return ties_; }
  std::size_t rounds() const { return ties_.back().round + 1; }
  /// The index of the round's first tie.
  std::size_t first_of(std::size_t round) const;
  std::optional<std::size_t> next_tie() const;
  std::optional<std::size_t> champion() const { return ties_.back().winner; }
  /// 1, 2, 3 for both who lost a semi-final, 5 for a quarter-final, and so on. Empty while the
  /// entrant is still in.
  std::optional<std::size_t> place_of(std::size_t entrant) const;
  /// "Final", "Round of 16".
  Message name_of(std::size_t round) const;

 private:
  void advance(std::size_t tie, std::size_t entrant);

  std::vector<Tie> ties_;
};

}  // namespace make24
