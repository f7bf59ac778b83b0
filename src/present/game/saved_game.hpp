#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/snapshot.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

inline std::span<const std::string_view> choices(Ending /*ending*/) { return ending_names.names; }
inline std::span<const std::string_view> choices(Origin /*origin*/) { return origin_names.names; }

/// A game between two visits. Later releases must be able to read the saved text.
struct SavedGame {
  GameLink link;      ///< With the answers to the opening's questions.
  std::string house;  ///< The player's rules, only for seeing that they have not changed.
  std::uint64_t seed = 0;
  std::chrono::year_month_day date{};  ///< When it was saved.
  std::string round_key;               ///< So that the round is stored once, whichever tab ends it.
  bool is_underway = false;            ///< Something would be lost if another game took its place.
  Snapshot snapshot;
  std::string player;  ///< Only in a text that a browser held outside the store.
};

std::string to_text(const SavedGame& game);

/// Returns nullopt unless the text is complete, and within the limits of a game on a screen.
std::optional<SavedGame> read_saved_game(std::string_view json);

}  // namespace make24
