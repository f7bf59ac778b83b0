#include "play/household/settings_json.hpp"

#include <cstdint>
#include <nlohmann/json.hpp>

namespace make24 {
namespace {

using Json = nlohmann::json;

constexpr std::uint64_t settings_format = 3;

std::optional<std::string> text_of(const Json& value, SettingKind kind) {
  if (kind == SettingKind::toggle && value.is_boolean()) return value.get<bool>() ? "1" : "0";
  if (kind == SettingKind::number && value.is_number_integer()) return value.dump();
  if (kind == SettingKind::text && value.is_string()) return value.get<std::string>();
  return std::nullopt;
}

std::optional<SettingValues> read_values(const Json& object) {
  if (!object.is_object()) return std::nullopt;
  SettingValues values;
  for (const auto& item : object.items()) {
    const auto kind = kind_of_setting(item.key());
    if (!kind) continue;
    const auto text = text_of(item.value(), *kind);
    if (!text) return std::nullopt;
    values[item.key()] = *text;
  }
  const bool valid = with_values(Settings{}, values) && with_values(Choices{}, values);
  return valid ? std::optional(values) : std::nullopt;
}

std::optional<SettingsContent> read_content(const Json& object, std::uint64_t format) {
  const auto shared = read_values(object);
  if (!shared) return std::nullopt;
  SettingsContent content{.shared = *shared};
  if (format < 2) {
    // Format 1 defaulted to the dark theme, and its players need no welcome.
    content.shared.insert({{"theme", "dark"}, {"welcomed", "1"}});
  }
  const auto players = object.find("players");
  if (players == object.end()) return content;
  if (!players->is_object()) return std::nullopt;
  for (const auto& player : players->items()) {
    const auto own = read_values(player.value());
    if (!own) return std::nullopt;
    content.players[player.key()] = *own;
  }
  return content;
}

Json write_values(const SettingValues& values) {
  Json object = Json::object();
  for (const auto& [key, text] : values) {
    const auto kind = kind_of_setting(key);
    if (kind == SettingKind::toggle) object[key] = text == "1";
    if (kind == SettingKind::number) object[key] = std::stoll(text);
    if (kind == SettingKind::text) object[key] = text;
  }
  return object;
}

}  // namespace

SettingValues SettingsContent::values_for(const std::string& player) const {
  const auto own = players.find(player);
  SettingValues values = own == players.end() ? SettingValues{} : own->second;
  values.insert(shared.begin(), shared.end());
  return values;
}

ReadSettings read_settings_json(std::string_view text) {
  const Json object = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  const auto version = object.find("version");
  const bool has_version = version != object.end() && version->is_number_unsigned();
  const std::uint64_t format = has_version ? version->get<std::uint64_t>() : 1;
  bool is_ours = has_version && object.size() > 1;
  for (const auto& item : object.items()) {
    is_ours = is_ours && (item.key() == "version" || item.key() == "players" ||
                          kind_of_setting(item.key()).has_value());
  }
  return {read_content(object, format), format > settings_format, is_ours};
}

std::string settings_json(const SettingsContent& content) {
  Json object = write_values(content.shared);
  object["version"] = settings_format;
  for (const auto& [name, own] : content.players) object["players"][name] = write_values(own);
  return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace make24
