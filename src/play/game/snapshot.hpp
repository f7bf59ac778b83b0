#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/game/action.hpp"
#include "play/game/setup.hpp"

namespace make24 {

/// A round that has ended. A mode's standing follows from the list of these.
struct PlayedRound {
  std::vector<std::int64_t> cards;
  Ending ending = Ending::left;
  Duration time{};
  int hints = 0;
  int points = 0;        ///< In a duel or Countdown; or 1 for a lesson's way, or a race won.
  std::size_t side = 0;  ///< In a duel: the side that got the points.
  std::string answer;    ///< As in its record.
  Rules rules;
};

struct TimedAction {
  Duration before{};  ///< The time that went by since the last one.
  Action action;
};

/// With a Setup, enough to resume a game: its state at the last deal, and the actions since. It
/// holds the cards themselves, so it still works in a release that deals differently.
struct Snapshot {
  std::size_t round_number = 0;
  std::vector<PlayedRound> played;
  int streak = 0;
  std::optional<int> best_score;
  Hand hand;
  Input input = Input::keypad;
  std::vector<TimedAction> actions;
  Duration idle{};  ///< Since the last action.
};

}  // namespace make24
