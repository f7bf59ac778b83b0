#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/game.hpp"
#include "play/household/household.hpp"
#include "present/game/home_screen.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

struct DayRules;

/// The game that a link asks for.
struct GamePlan {
  std::function<std::unique_ptr<Game>(const Setup&)> make;
  Message title;      ///< If it is not the mode's own.
  std::string topic;  ///< Games on different topics, such as two lessons, are saved side by side.
  bool is_single_hand = false;  ///< One hand under the house rules, with no score.
  /// Each name has a game of its own, which is kept with its finale until it is restarted.
  bool is_homework = false;
  std::optional<Land> land;  ///< Of its opening.
};

/// The plan for a `ModeGame` that is made with these options.
template <class ModeGame>
GamePlan plan_for(const auto&... options) {
  return {[=](const Setup& setup) { return std::make_unique<ModeGame>(setup, options...); }};
}

/// All that the screens know of one mode. Each has a file in modes/. Of the functions only `plan`
/// is required; `dress` is called with the game that the plan has made.
struct ModeDescriptor {
  Mode mode;
  std::string_view screen;  ///< Its link is `#/` and this.
  Phrase title;
  Phrase tile_note;                ///< On the home screen.
  Phrase goal;                     ///< For "How to play", if it is not the house rules' own.
  Phrase rules;                    ///< For "How to play": what is special about the mode.
  bool has_own_rules = false;      ///< The house rules do not apply.
  bool always_merges = false;      ///< It begins by merging, whatever the player has chosen.
  bool has_tile = true;            ///< Or else only a link opens it.
  const DayRules* days = nullptr;  ///< If it has a game for each day.

  Reply<GamePlan> (*plan)(const LinkValues& query);
  /// What is asked or shown before the first hand. Questions that the link answers are left out.
  std::optional<GameOpening> (*opening)(const LinkValues& query, Household& household) = nullptr;
  /// Adds its own part to what every game shows, and the finale once the game has finished.
  void (*dress)(GameScreen& screen, const Game& game, const View& view) = nullptr;
  /// Brings its tile up to date for the player.
  void (*dress_tile)(HomeTile& tile, Household& household) = nullptr;
};

/// In the order of the home screen.
std::span<const ModeDescriptor* const> mode_descriptors();
const ModeDescriptor& descriptor_of(Mode mode);
/// Null for a screen that is not a game.
const ModeDescriptor* find_descriptor(std::string_view screen);

/// The link's plan, with its title filled in.
Reply<GamePlan> plan_of(const GameLink& link);
/// The link must have a plan. Returns nullopt if the game can begin at once.
std::optional<GameOpening> opening_of(const GameLink& link, Household& household);
/// The link without its answers to the opening's questions.
GameLink unanswered(GameLink link, Household& household);

}  // namespace make24
