#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "session/settings.hpp"
#include "text/message.hpp"

namespace make24 {

/// The settings and their file. What is wrong with the file is never fatal, and never loses it.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path file);

  const Settings& settings() const { return settings_; }
  /// The change holds for this run even if it can't be saved.
  void change(const Settings& settings);
  /// For this run only: later changes are saved without these.
  void adopt(const Settings& settings) { settings_ = settings; }
  std::optional<Message> take_warning() { return std::exchange(warning_, {}); }

 private:
  std::filesystem::path file_;
  Settings settings_;
  Settings saved_;
  bool may_write_ = true;
  bool last_write_failed_ = false;
  std::optional<Message> warning_;
};

}  // namespace make24
