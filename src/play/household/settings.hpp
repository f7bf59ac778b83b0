#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/text/names.hpp"
#include "make24/error.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/setup.hpp"

namespace make24 {

enum class Theme : std::uint8_t { system, light, dark };
/// The picture that stands for a player.
enum class Portrait : std::uint8_t {
  fox,
  panda,
  cat,
  rabbit,
  bear,
  frog,
  lion,
  pig,
  owl,
  penguin,
  monkey,
  koala,
  chick,
  tiger,
  octopus,
  unicorn,
  dragon,
  robot
};
/// The rest are prizes.
inline constexpr std::size_t free_portraits = 12;
/// What the owl wears.
enum class Hat : std::uint8_t { none, party, straw, pirate, chef, wizard, helmet, crown };
enum class CardBack : std::uint8_t { classic, dots, stripes, waves, zigzag, rainbow, night, gold };

// These names are stored.
inline constexpr Names<Theme, 3> theme_names{"system", "light", "dark"};
inline constexpr Names<Portrait, 18> portrait_names{
    "fox",     "panda",  "cat",   "rabbit", "bear",  "frog",    "lion",    "pig",    "owl",
    "penguin", "monkey", "koala", "chick",  "tiger", "octopus", "unicorn", "dragon", "robot"};
inline constexpr Names<Hat, 8> hat_names{"none", "party",  "straw",  "pirate",
                                         "chef", "wizard", "helmet", "crown"};
inline constexpr Names<CardBack, 8> card_back_names{"classic", "dots",    "stripes", "waves",
                                                    "zigzag",  "rainbow", "night",   "gold"};

/// What holds for everyone on this device.
struct Settings {
  std::string player;                ///< Who is playing.
  std::optional<Language> language;  ///< Empty follows the system.
  Theme theme = Theme::system;
  bool less_motion = false;
  bool sound = true;

  bool operator==(const Settings&) const = default;
};

/// What each player chooses for themselves.
struct Choices {
  HouseRules house;
  Pace pace = Pace::adaptive;
  Input input = Input::keypad;
  Level starting_level = Level::easy;  ///< Where practice begins, before any round tells more.
  Portrait face = Portrait::fox;
  bool welcomed = false;  ///< The first question has been answered or skipped.
  Hat hat = Hat::none;
  CardBack card_back = CardBack::classic;
  bool large_numerals = false;  ///< A card shows one numeral, and no pips or picture.
  bool read_aloud = false;      ///< The owl speaks without being asked.

  bool operator==(const Choices&) const = default;
};

/// Settings or choices as text, by key, which is how forms and the settings' file spell them.
/// A switch is `0` or `1`.
using SettingValues = std::map<std::string, std::string, std::less<>>;

SettingValues values_of(const Settings& settings);
SettingValues values_of(const Choices& choices);
SettingValues values_of(const HouseRules& house);

/// `base` with those values whose keys it has, or nullopt if one of them is not valid.
std::optional<Settings> with_values(Settings base, const SettingValues& values);
std::optional<Choices> with_values(Choices base, const SettingValues& values);

enum class SettingKind : std::uint8_t { text, number, toggle };

/// Returns nullopt for a key that this release does not know.
std::optional<SettingKind> kind_of_setting(std::string_view key);

}  // namespace make24
