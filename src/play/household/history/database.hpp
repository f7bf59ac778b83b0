#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/text/message.hpp"
#include "play/household/history/store.hpp"

namespace make24 {

/// The history's database, and all that can go wrong with it. Each piece of work gets a connection
/// and a transaction of its own, so no lock or stale handle outlives it.
class Database {
 public:
  using Access = Store::Access;
  using Work = std::function<void(SQLite::Database&)>;

  explicit Database(std::shared_ptr<Store> store) : store_(std::move(store)) {}

  /// Runs the work in a transaction; on failure it leaves a warning and returns false. A damaged
  /// history is set aside, and a write starts a new one. A read with no history yet succeeds
  /// without running the work.
  bool transact(Access access, const Work& work);

  /// Each warning comes once, however often its cause recurs.
  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  enum class Condition : std::uint8_t { sound, damaged, unusable };

  Condition attempt(Access access, const Work& work);
  Condition run_checked(SQLite::Database& connection, Access access, const Work& work);
  Condition read_old_format(SQLite::Database& connection, const Work& work);
  bool set_aside();
  std::string name() const { return store_->name_of(Store::Part::history); }
  void warn(const Message& warning);

  std::shared_ptr<Store> store_;
  bool inspected_ = false;
  std::vector<Message> warnings_;
  std::vector<Message> warned_;
};

/// The bytes that a file of this database would hold.
std::string image_of(SQLite::Database& connection);

}  // namespace make24
