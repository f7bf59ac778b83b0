#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/game/lessons/lesson.hpp"
#include "play/household/household.hpp"
#include "present/game/game_screen.hpp"
#include "present/table/hand_link.hpp"
#include "present/table/table.hpp"

// Links such as `#/play?cards=3,3,8,8`.
namespace make24 {

/// The link with this value in place of any that it had, or without the key.
GameLink with_value(GameLink link, const std::string& key, std::optional<std::string> value);
/// Whether the link says all that `part` does, and perhaps more.
bool includes(const GameLink& link, const GameLink& part);
std::string print_link(const GameLink& link);

std::string link_to(const Lesson& lesson);
std::string link_to(const Stop& stop);
std::string link_to(const World& world);

/// The five that Daily offers first.
Five usual_five(const Choices& own);

CardLook look_for(const Choices& own);

}  // namespace make24
