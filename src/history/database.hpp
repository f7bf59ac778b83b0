#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <utility>
#include <vector>

#include "text/message.hpp"

namespace SQLite {
class Database;
}

namespace make24 {

/// The history's file, and all that can go wrong with it. Each piece of work gets a connection and
/// a transaction of its own, so no lock or stale handle outlives it.
class Database {
 public:
  enum class Access : std::uint8_t { read, write };
  using Work = std::function<void(SQLite::Database&)>;

  explicit Database(std::filesystem::path file) : file_(std::move(file)) {}

  /// Does the work wholly or not at all; on failure it leaves a warning and returns false. A
  /// damaged file is set aside, and writing starts again on a new one. Reading where there is no
  /// history yet succeeds without the work being done.
  bool transact(Access access, const Work& work);

  /// Each warning comes once, however often its cause recurs.
  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  enum class Condition : std::uint8_t { sound, damaged, unusable };

  Condition attempt(Access access, const Work& work);
  Condition run_checked(SQLite::Database& connection, Access access, const Work& work);
  bool move_damaged_file();
  void warn(const Message& warning);

  std::filesystem::path file_;
  bool inspected_ = false;
  std::vector<Message> warnings_;
  std::vector<Message> warned_;
};

}  // namespace make24
