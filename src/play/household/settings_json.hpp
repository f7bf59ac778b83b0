#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "play/household/settings.hpp"

namespace make24 {

/// The values in a settings' file, or some changes to them.
struct SettingsContent {
  /// The settings, and the choices of every player who has not made their own. Format 1 had only
  /// these, so they go on holding for each player of its time.
  SettingValues shared;
  std::map<std::string, SettingValues> players;

  /// The player's own values, and the shared ones for the rest.
  SettingValues values_for(const std::string& player) const;
  bool operator==(const SettingsContent&) const = default;
};

struct ReadSettings {
  std::optional<SettingsContent> content;  ///< Nothing if any value is not valid.
  bool is_from_a_newer_release = false;
  /// It names its format and holds only settings, as all that make24 writes.
  bool is_ours = false;
};

/// Reads any format.
ReadSettings read_settings_json(std::string_view text);
std::string settings_json(const SettingsContent& content);

}  // namespace make24
