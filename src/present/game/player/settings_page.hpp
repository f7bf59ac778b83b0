#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "present/game/player/app_screen.hpp"

namespace make24 {

struct SettingsPreset {
  std::string key;
  Message label;
  Message detail;
  bool chosen = false;
  MAKE24_FIELDS(SettingsPreset, key, label, detail, chosen)
};

/// The reply to "settings.show", "settings.change" and "settings.preset".
struct SettingsScreen {
  AppPlayer player;
  std::vector<SettingsPreset> presets;
  std::vector<FormField> rules;
  Message rules_note;
  std::vector<FormField> playing;  ///< The player's other choices.
  std::vector<FormField> device;   ///< What holds for everyone.
  MAKE24_FIELDS(SettingsScreen, player, presets, rules, rules_note, playing, device)
};

/// The fields that have changed, from any of the forms.
struct SettingsChange {
  std::vector<FormValue> values;
  MAKE24_FIELDS(SettingsChange, values)
};

struct SettingsPresetChoice {
  std::string key;
  MAKE24_FIELDS(SettingsPresetChoice, key)
};

/// The name of the preset that has these rules, or else "Own rules".
Message house_rules_label(const HouseRules& house);
/// A line about the preset with this name.
Message preset_detail(std::string_view name);

/// Which hands practice deals.
FormField pace_field(Pace pace);

/// Changes all of the values or, with the reason, none.
std::optional<Message> change_settings(Household& household, const std::vector<FormValue>& values);

void add_settings_routes(Routes& routes, Household& household);

}  // namespace make24
