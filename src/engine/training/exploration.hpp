#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <stop_token>
#include <vector>

#include "engine/positions/state.hpp"

namespace make24 {

/// Seven numbers lead to more states than memory holds.
inline constexpr std::size_t most_numbers_explored = 6;

struct Exploration {
  std::deque<State> states;
  std::vector<bool> solvable;  ///< For each state.
};

/// Each state that legal steps can lead to from the hands, once, and the hands themselves. A state
/// comes after the one from which it was first reached. The hands must have the same rules. A stop
/// leaves the list incomplete.
Exploration explore(std::span<const State> hands, const std::stop_token& stop = {});

}  // namespace make24
