#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/household.hpp"
#include "present/game/saved_game.hpp"

namespace make24 {

/// The current player's saved games. There is one slot for each mode, and a separate one for each
/// lesson, level, strategy, set and daily game, and for a hand that a link sets.
class GameShelf {
 public:
  explicit GameShelf(Household& household) : household_(household) {}

  /// The game in this link's slot, which may have been started by another link.
  std::optional<SavedGame> find(const GameLink& link) const;
  /// Those whose slots' names start like this.
  std::vector<SavedGame> all(const std::string& prefix) const;
  /// A saved game in progress, for a link that does not answer its opening's questions.
  std::optional<SavedGame> find_underway(const GameLink& link) const;
  /// Whether the game has its own rules, or was saved under the player's current house rules.
  bool suits_the_house(const SavedGame& game) const;

  /// Saves the game, with these rules and today's date.
  void put(SavedGame game, const HouseRules& house);
  void remove(const GameLink& link);
  /// Imports a saved game of format 2 for the player that it names, unless its slot is taken.
  void adopt(std::string_view text);

 private:
  std::string name_of(const GameLink& link) const;
  std::string house_text(const HouseRules& house) const;

  Household& household_;
};

}  // namespace make24
