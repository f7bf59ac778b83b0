#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/text/message.hpp"
#include "play/household/history/store.hpp"
#include "play/household/settings_json.hpp"

namespace make24 {

/// The settings in a store, with this run's options on top. Every call picks up what other games
/// have saved. A faulty stored text is never fatal, and is never discarded.
class SettingsFile {
 public:
  using Edit = std::function<void(SettingsContent&)>;

  explicit SettingsFile(std::shared_ptr<Store> store) : store_(std::move(store)) {}

  Settings settings();
  Choices choices(const std::string& player);
  bool has_options(const std::string& player) { return !options_.players[player].empty(); }
  // These two leave out this run's options.
  Choices saved_choices(const std::string& player);
  const SettingsContent& content();

  /// These hold for this run even if they can't be saved, and take the place of its options.
  void change(const SettingValues& settings);
  void change(const std::string& player, const SettingValues& own);
  /// Saves many values at once, below this run's options.
  void merge(const SettingsContent& values);

  void rename(const std::string& from, const std::string& to);
  /// For a renaming that another game has saved.
  void move_options(const std::string& from, const std::string& to);
  void remove(const std::string& player);

  bool is_saved() const { return unsaved_.empty(); }
  /// Tries again what could not be saved.
  void save();

  /// For this run only.
  void adopt(const SettingValues& settings);
  void adopt(const std::string& player, const SettingValues& own);

  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  void catch_up();
  void read();
  void save(Edit edit);
  void warn(const Message& warning);

  std::shared_ptr<Store> store_;
  std::optional<std::string> text_;  ///< As last read or written.
  SettingsContent content_;          ///< That text, with the unsaved edits.
  SettingsContent options_;
  std::vector<Edit> unsaved_;
  bool may_write_ = true;
  std::vector<Message> warnings_;
  std::optional<Message> last_warning_;
};

}  // namespace make24
