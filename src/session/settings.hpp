#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/house_rules.hpp"
#include "game/setup.hpp"

namespace make24 {

enum class LanguageChoice : std::uint8_t { system, english, chinese };
enum class Theme : std::uint8_t { light, dark };

/// What the players have chosen.
struct Settings {
  std::string player;
  LanguageChoice language = LanguageChoice::system;
  Theme theme = Theme::dark;
  bool less_motion = false;
  Input input = Input::keypad;
  Pace pace = Pace::adaptive;
  HouseRules house;

  bool operator==(const Settings&) const = default;
};

/// Settings as their file spells them, which is also how the window sees them.
std::string to_json(const Settings& settings);
std::string to_json(const HouseRules& house);

/// `base` with the values that a JSON object gives; nothing if one of them is not valid.
std::optional<Settings> with_json(Settings base, std::string_view text);

/// `base` with just those values changed that differ between `before` and `after`.
Settings with_changes(const Settings& base, const Settings& before, const Settings& after);

/// Whether the text is settings in a format that this release does not know yet.
bool is_from_a_newer_release(std::string_view text);

}  // namespace make24
