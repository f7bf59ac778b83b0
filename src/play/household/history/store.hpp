#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/text/message.hpp"

namespace SQLite {
class Database;
}

namespace make24 {

/// Work that must last, such as a saved game or a worksheet: texts by name.
using KeptTexts = std::map<std::string, std::string>;

/// Whether it would do as the name of a file on any system.
inline bool is_kept_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  return !name.empty() && name.size() <= longest && name.front() != '.' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") == name.npos;
}

/// Where the history's database, the settings' text and the kept texts are. It knows nothing of
/// their content.
class Store {
 public:
  enum class Part : std::uint8_t { history, settings };
  enum class Access : std::uint8_t { read, write };

  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  /// Keeps other games away from the part while the work runs.
  virtual void with_lock(Part part, Access access, const std::function<void()>& work) = 0;

  /// A connection for one piece of work, or null for a reader where there is no history yet.
  /// Throws as SQLiteCpp does.
  virtual std::shared_ptr<SQLite::Database> open_history(Access access) = 0;

  /// Holds no text where there are no settings yet. Fails if there are some that can't be read.
  virtual std::expected<std::optional<std::string>, Message> read_settings() = 0;
  /// Writes atomically.
  virtual std::expected<void, Message> write_settings(std::string_view text) = 0;

  /// The kept texts whose names start with `prefix`.
  virtual KeptTexts read_kept(std::string_view prefix) = 0;
  /// Writes atomically. An empty text removes the entry.
  virtual std::expected<void, Message> write_kept(const std::string& name,
                                                  std::string_view text) = 0;

  /// Moves a damaged part to where nothing overwrites it, and returns its name there.
  virtual std::optional<std::string> set_aside(Part part) = 0;
  /// What warnings call the part.
  virtual std::string name_of(Part part) const = 0;
};

}  // namespace make24
