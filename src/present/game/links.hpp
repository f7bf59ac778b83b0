#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/game/lessons/lesson.hpp"
#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"
#include "present/table/hand_link.hpp"

// Links such as `#/play?cards=3,3,8,8`.
namespace make24 {

/// The link with this value in place of any that it had, or without the key.
GameLink with_value(GameLink link, const std::string& key, std::optional<std::string> value);
/// Whether the link says all that `part` does, and perhaps more.
bool includes(const GameLink& link, const GameLink& part);
std::string print_link(const GameLink& link);

std::string link_to(const Lesson& lesson);

/// Whether a player with these rules is ready for the lessons, which need the times tables.
bool suits_the_path(const HouseRules& house);

/// Whether Daily offers the easier five first.
bool prefers_junior(const Choices& own);

}  // namespace make24
