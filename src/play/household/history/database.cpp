#include "play/household/history/database.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <algorithm>

#include "play/household/history/memory_store.hpp"
#include "play/household/history/schema.hpp"

namespace make24 {
namespace {

/// Our own SQL is right, so a plain error means that a table or column has gone.
bool means_damage(const SQLite::Exception& failure) {
  const int code = failure.getErrorCode();
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

/// A history may be an untrusted file, so disable its triggers and views.
void configure(SQLite::Database& connection) {
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
    sqlite3_db_config(connection.getHandle(), feature, 0, nullptr);
  }
  sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
}

}  // namespace

bool Database::transact(Access access, const Work& work) {
  Condition condition = Condition::unusable;
  store_->with_lock(Store::Part::history, access, [&] {
    condition = attempt(access, work);
    if (condition == Condition::damaged && set_aside()) {
      condition = access == Access::read ? Condition::sound : attempt(access, work);
    }
  });
  return condition == Condition::sound;
}

Database::Condition Database::attempt(Access access, const Work& work) {
  try {
    const auto connection = store_->open_history(access);
    if (!connection) return Condition::sound;
    configure(*connection);
    if (access == Access::read) {
      const int format = format_of(*connection).value_or(0);
      if (format > 0 && format < history_format) return read_old_format(*connection, work);
    }
    return run_checked(*connection, access, work);
  } catch (const SQLite::Exception& failure) {
    if (means_damage(failure)) return Condition::damaged;
    const std::string cause = failure.what();
    warn(access == Access::write
             ? message("Results cannot be saved in {} ({}). Play goes on, and saving is tried "
                       "again after each round.",
                       name(), cause)
             : message("The history in {} cannot be read ({}).", name(), cause));
    return Condition::unusable;
  }
}

Database::Condition Database::run_checked(SQLite::Database& connection, Access access,
                                          const Work& work) {
  SQLite::Transaction transaction(connection, access == Access::write
                                                  ? SQLite::TransactionBehavior::IMMEDIATE
                                                  : SQLite::TransactionBehavior::DEFERRED);
  const std::optional<int> format = format_of(connection);
  if (!format) return Condition::damaged;
  if (*format > history_format) {
    warn(
        message("The history in {} is from a newer make24. It is left untouched, so results are "
                "not saved until you upgrade.",
                name()));
    return Condition::unusable;
  }
  if (access == Access::read && *format == 0) return Condition::sound;

  if (access == Access::write) {
    // Check the whole file once: an insert touches few pages, and would miss damage elsewhere.
    if (!inspected_ && connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
      return Condition::damaged;
    }
    inspected_ = true;
    migrate(connection, *format);
  }
  work(connection);
  transaction.commit();
  return Condition::sound;
}

/// Migrating is a write, so a history on a full or read-only disk is read from a migrated copy.
Database::Condition Database::read_old_format(SQLite::Database& connection, const Work& work) {
  try {
    const Condition migrated = run_checked(connection, Access::write, [](SQLite::Database&) {});
    if (migrated != Condition::sound) return migrated;
  } catch (const SQLite::Exception& failure) {
    if (means_damage(failure)) throw;
    MemoryStore copy;
    copy.load(Store::Part::history, image_of(connection));
    const auto copied = copy.open_history(Access::write);
    configure(*copied);
    return run_checked(*copied, Access::write, work);
  }
  return run_checked(connection, Access::read, work);
}

bool Database::set_aside() {
  const auto kept = store_->set_aside(Store::Part::history);
  warn(kept ? message("The history was damaged. It is kept as {}, and a new one begins.", *kept)
            : message("The history in {} is damaged and cannot be moved, so results are not saved.",
                      name()));
  return kept.has_value();
}

void Database::warn(const Message& warning) {
  if (std::ranges::count(warned_, warning) > 0) return;
  warned_.push_back(warning);
  warnings_.push_back(warning);
}

std::string image_of(SQLite::Database& connection) {
  // sqlite3_serialize silently writes zeros for a page that it cannot read, so check first.
  if (connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw SQLite::Exception("damaged", SQLITE_CORRUPT);
  }
  sqlite3_int64 size = 0;
  const std::unique_ptr<void, void (*)(void*)> image(
      sqlite3_serialize(connection.getHandle(), "main", &size, 0), sqlite3_free);
  if (!image) throw SQLite::Exception(sqlite3_errstr(SQLITE_NOMEM), SQLITE_NOMEM);
  return {static_cast<const char*>(image.get()), static_cast<std::size_t>(size)};
}

}  // namespace make24
