#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "play/game/record.hpp"

namespace make24 {

/// An instant, with the date that it had where the player was.
struct Timestamp {
  std::chrono::sys_seconds instant;
  std::chrono::year_month_day date{};

  bool operator==(const Timestamp&) const = default;
};

struct StoredRound {
  RoundRecord round;
  Timestamp when;

  bool operator==(const StoredRound&) const = default;
};

struct StoredMatch {
  MatchRecord match;
  std::chrono::sys_seconds finished;
};

struct Player {
  std::string name;  ///< Empty until they choose one. No two players of a device share it.
  std::string key;   ///< It never changes, and no other player has it on any device.
};

/// Some of a player's results, in the order of play.
struct PlayerHistory {
  Player player;
  std::vector<StoredRound> rounds;
  std::vector<StoredMatch> matches;
};

}  // namespace make24
