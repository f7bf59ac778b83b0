#include "play/household/settings_file.hpp"

namespace make24 {
namespace {

constexpr Store::Part part = Store::Part::settings;

void overwrite(SettingValues& values, const SettingValues& changes) {
  for (const auto& [key, value] : changes) values[key] = value;
}

void erase_keys(SettingValues& values, const SettingValues& changes) {
  for (const auto& [key, value] : changes) values.erase(key);
}

/// Players who have not chosen a face mostly get different ones.
Choices default_choices(const std::string& player) {
  std::size_t sum = 0;
  for (const char byte : player) sum += static_cast<unsigned char>(byte);
  return {.face = static_cast<Portrait>(sum % free_portraits)};
}

void move_player(SettingsContent& content, const std::string& from, const std::string& to) {
  auto own = content.players.extract(from);
  content.players.erase(to);
  if (own) content.players[to] = std::move(own.mapped());
}

}  // namespace

Settings SettingsFile::settings() {
  SettingValues values = content().shared;
  overwrite(values, options_.shared);
  return with_values(Settings{}, values).value_or(Settings{});
}

Choices SettingsFile::choices(const std::string& player) {
  const Choices saved = saved_choices(player);
  return with_values(saved, options_.players[player]).value_or(saved);
}

Choices SettingsFile::saved_choices(const std::string& player) {
  return with_values(default_choices(player), content().values_for(player)).value_or(Choices{});
}

const SettingsContent& SettingsFile::content() {
  catch_up();
  return content_;
}

void SettingsFile::change(const SettingValues& settings) {
  erase_keys(options_.shared, settings);
  merge(SettingsContent{.shared = settings});
}

void SettingsFile::change(const std::string& player, const SettingValues& own) {
  if (own.empty()) return;
  erase_keys(options_.players[player], own);
  merge(SettingsContent{.players = {{player, own}}});
}

void SettingsFile::merge(const SettingsContent& values) {
  if (values == SettingsContent{}) return;
  save([values](SettingsContent& edited) {
    overwrite(edited.shared, values.shared);
    for (const auto& [player, own] : values.players) overwrite(edited.players[player], own);
  });
}

void SettingsFile::move_options(const std::string& from, const std::string& to) {
  move_player(options_, from, to);
}

void SettingsFile::rename(const std::string& from, const std::string& to) {
  move_options(from, to);
  const std::string face(portrait_names.of(saved_choices(from).face));
  save([from, to, face](SettingsContent& edited) {
    move_player(edited, from, to);
    edited.players[to]["face"] = face;
    const auto current = edited.shared.find("player");
    if ((current == edited.shared.end() ? "" : current->second) == from) {
      edited.shared["player"] = to;
    }
  });
}

void SettingsFile::remove(const std::string& player) {
  options_.players.erase(player);
  save([player](SettingsContent& edited) { edited.players.erase(player); });
}

void SettingsFile::adopt(const SettingValues& settings) { overwrite(options_.shared, settings); }

void SettingsFile::adopt(const std::string& player, const SettingValues& own) {
  overwrite(options_.players[player], own);
}

/// The text is replaced atomically, so comparing it needs no lock. Setting it aside does.
void SettingsFile::catch_up() {
  if (const auto text = store_->read_settings(); text && *text == text_) return;
  store_->with_lock(part, Store::Access::read, [this] { read(); });
}

void SettingsFile::read() {
  const auto text = store_->read_settings();
  text_ = text.value_or(std::nullopt);
  const ReadSettings found = text_ ? read_settings_json(*text_) : ReadSettings{SettingsContent{}};
  may_write_ = text && !found.is_from_a_newer_release;
  if (found.is_from_a_newer_release) {
    warn(message("The settings in {} are from a newer make24, so changes are not saved.",
                 store_->name_of(part)));
  } else if (!text || !found.content) {
    may_write_ = text && store_->set_aside(part);
    if (may_write_) text_.reset();
    warn(message("The settings in {} could not be read, so the defaults are in use.",
                 store_->name_of(part)));
  }
  content_ = found.content.value_or(SettingsContent{});
  for (const Edit& edit : unsaved_) edit(content_);
}

void SettingsFile::save(Edit edit) {
  unsaved_.push_back(std::move(edit));
  save();
}

void SettingsFile::save() {
  if (is_saved()) return;
  store_->with_lock(part, Store::Access::write, [this] {
    read();
    if (!may_write_) return;
    std::string text = settings_json(content_);
    if (const auto written = store_->write_settings(text); !written) return warn(written.error());
    text_ = std::move(text);
    unsaved_.clear();
    last_warning_.reset();
  });
}

void SettingsFile::warn(const Message& warning) {
  if (std::exchange(last_warning_, warning) != warning) warnings_.push_back(warning);
}

}  // namespace make24
