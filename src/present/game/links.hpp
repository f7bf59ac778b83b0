#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"
#include "present/table/hand_link.hpp"

// From a link such as `#/play?cards=3,3,8,8` to a game's options.
namespace make24 {

/// The last one given.
std::optional<std::string> value_for(std::string_view key, const std::vector<FormValue>& values);

/// The link with this value in place of any that it had, or without the key.
GameLink with_value(GameLink link, const std::string& key, std::optional<std::string> value);
/// Whether the link says all that `part` does, and perhaps more.
bool includes(const GameLink& link, const GameLink& part);
std::string print_link(const GameLink& link);

Reply<ModeOptions> options_of(const GameLink& link);

/// Nothing for a screen that is not a game.
std::optional<Mode> mode_of(std::string_view screen);
std::string_view screen_of(Mode mode);
Message title_of(Mode mode);
Message title_of(const ModeOptions& options);

std::string link_to(const Lesson& lesson);

/// Whether a player with these rules is ready for the lessons, which need the times tables.
bool suits_the_path(const HouseRules& house);

/// These begin by merging, whatever the player has chosen. The keypad is still one tap away.
constexpr bool always_merges(Mode mode) { return mode == Mode::lesson || mode == Mode::countdown; }

/// Whether Daily offers the easier five first.
bool prefers_junior(const Choices& own);

}  // namespace make24
