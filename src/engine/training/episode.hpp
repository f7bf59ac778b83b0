#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/positions/state.hpp"
#include "engine/text/message.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// One hand that a model plays a step at a time, in text.
struct Episode {
  std::vector<State> path;  ///< The hand, and the state after each step that was not undone.
  std::size_t turns = 0;
  std::size_t steps_paid = 0;  ///< The longest path so far that kept the target in reach.
  bool is_terminated = false;  ///< It was won or lost.
  bool is_truncated = false;   ///< It ran out of turns, or a claim could not be tested.
};

struct EpisodeOptions {
  /// For a step that keeps the target in reach. Each depth is paid once, so undoing earns nothing.
  double step_reward = 0;
  std::optional<std::uint64_t> max_turns;
  Budget budget;  ///< For each question to the solver.
};

struct Feedback {
  Message text;
  double reward = 0;
  Message fault;  ///< Why the action was refused; empty if it was not.
};

/// The task, the rules and the actions.
Message briefing(const State& hand, const EpisodeOptions& options);

/// Plays the action in a response: a step, `undo`, or a claim that the hand has no solution. A win
/// earns 1. Any other text uses up a turn, and changes nothing else.
Feedback take_turn(Episode& episode, std::string_view response, const EpisodeOptions& options);

}  // namespace make24
