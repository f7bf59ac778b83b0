#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "play/household/settings.hpp"

namespace make24 {

/// The values in a settings' file, or some changes to them.
struct SettingsContent {
  /// The settings, and the default choices for players who have not made their own. Format 1 had
  /// only these, so they still apply to the players from such a file.
  SettingValues shared;
  std::map<std::string, SettingValues> players;

  /// The player's own values, and the shared ones for the rest.
  SettingValues values_for(const std::string& player) const;
  bool operator==(const SettingsContent&) const = default;
};

struct ReadSettings {
  std::optional<SettingsContent> content;  ///< Empty if any value is not valid.
  bool is_from_a_newer_release = false;
  /// It has a format number and only known settings, like every file that make24 writes.
  bool is_ours = false;
};

/// Reads any format.
ReadSettings read_settings_json(std::string_view text);
std::string settings_json(const SettingsContent& content);

}  // namespace make24
