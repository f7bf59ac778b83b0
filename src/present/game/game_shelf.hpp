#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/household/household.hpp"
#include "present/game/saved_game.hpp"

namespace make24 {

/// The current player's saved games. There is a place for each mode, and one of its own for each
/// lesson, strategy and daily game, and for a hand that a link sets.
class GameShelf {
 public:
  explicit GameShelf(Household& household) : household_(household) {}

  /// The game in this link's place, which may have another link.
  std::optional<SavedGame> find(const GameLink& link) const;
  /// One that is underway, for a link that leaves its opening's questions open.
  std::optional<SavedGame> find_underway(const GameLink& link) const;
  /// Whether the game is still under the player's rules, or has its own.
  bool suits_the_house(const SavedGame& game) const;

  /// Notes these rules and today's date in it.
  void put(SavedGame game, const HouseRules& house);
  void remove(const GameLink& link);
  /// Takes a text of format 2 for whichever player it names, unless its place is taken.
  void adopt(std::string_view text);

 private:
  std::string name_of(const GameLink& link) const;
  std::string house_text(const HouseRules& house) const;

  Household& household_;
};

}  // namespace make24
