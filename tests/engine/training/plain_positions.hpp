#pragma once

#include <set>

#include "engine/positions/next_steps.hpp"
#include "engine/solver/helpers.hpp"
#include "engine/solver/plain.hpp"

// What the tests hold states and traces against.
namespace make24 {

inline bool is_plainly_solvable(const Position& position, const Rules& rules) {
  bool is_solvable = false;
  for_each_plain_solution(position, rules,
                          [&](const Expression&) { return !(is_solvable = true); });
  return is_solvable;
}

/// What any two numbers and any operator leave.
inline std::set<Position> plain_next_positions(const Position& position, const Rules& rules) {
  std::set<Position> all;
  for (std::size_t left = 0; left < position.size(); ++left) {
    for (std::size_t right = 0; right < position.size(); ++right) {
      for (const Operator op : every_operator) {
        const auto value = legal_step(position[left], op, position[right], rules);
        if (left == right || !value) continue;
        std::vector numbers{*value};
        for (std::size_t at = 0; at < position.size(); ++at) {
          if (at != left && at != right) numbers.push_back(position[at]);
        }
        all.insert(position_of(numbers));
      }
    }
  }
  return all;
}

}  // namespace make24
