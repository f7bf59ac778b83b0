#include "history/database.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <span>
#include <thread>

#include "history/schema.hpp"
#include "history/set_aside.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

constexpr int patience_ms = 5000;

/// SQLite's locks go with the file. This one, on the folder, keeps two games from both finding the
/// file damaged, after which the second would set aside the first one's new file.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder)
      : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    // A suspended game may hold the lock for good; SQLite's own locks still keep the data whole.
    for (int waited = 0; waited < patience_ms; ++waited) {
      if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

 private:
  int descriptor_;
};

int number(SQLite::Database& connection, const char* query) {
  return connection.execAndGet(query).getInt();
}

/// Our own SQL is right, so a plain error means that a table or column has gone.
bool means_damage(int code) {
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

}  // namespace

bool Database::transact(Access access, const Work& work) {
  // A folder that can't be made shows up below, as a file that can't be opened.
  std::error_code error;
  if (access == Access::write) create_directories(file_.parent_path(), error);
  const FolderLock lock(file_.parent_path());
  if (access == Access::read && !exists(file_, error) && !error) return true;

  const Condition condition = attempt(access, work);
  if (condition != Condition::damaged) return condition == Condition::sound;
  return move_damaged_file() &&
         (access == Access::read || attempt(access, work) == Condition::sound);
}

Database::Condition Database::attempt(Access access, const Work& work) {
  try {
    // Even a reader opens for writing where it may, to roll back what a killed game left half done.
    SQLite::Database connection(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                patience_ms);
    connection.exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF");
    return run_checked(connection, access, work);
  } catch (const SQLite::Exception& failure) {
    if (means_damage(failure.getErrorCode())) return Condition::damaged;
    const std::string path = printable(file_.string());
    const std::string cause = failure.what();
    warn(access == Access::write
             ? message("Results cannot be saved in {} ({}). Play goes on, and saving is tried "
                       "again after each round.",
                       "成绩无法保存到 {}（{}）。游戏可以继续，每局结束后会再试。", path, cause)
             : message("The history in {} cannot be read ({}).", "无法读取 {} 里的记录（{}）。",
                       path, cause));
    return Condition::unusable;
  }
}

Database::Condition Database::run_checked(SQLite::Database& connection, Access access,
                                          const Work& work) {
  SQLite::Transaction transaction(connection, access == Access::write
                                                  ? SQLite::TransactionBehavior::IMMEDIATE
                                                  : SQLite::TransactionBehavior::DEFERRED);
  const int id = number(connection, "PRAGMA application_id");
  const int version = number(connection, "PRAGMA user_version");
  if (id == application_id && version > std::ssize(migrations)) {
    warn(
        message("The history in {} is from a newer make24. It is left untouched, so results are "
                "not saved until you upgrade.",
                "{} 里的记录来自更新版本的 make24，已原样保留。升级之前不会保存成绩。",
                printable(file_.string())));
    return Condition::unusable;
  }

  const bool is_blank =
      id == 0 && version == 0 && number(connection, "SELECT count(*) FROM sqlite_schema") == 0;
  if (is_blank && access == Access::read) return Condition::sound;
  if (!is_blank && (id != application_id || version < 1)) return Condition::damaged;

  // An insert touches few pages, and would otherwise go on writing into a file damaged elsewhere.
  if (access == Access::write && !inspected_) {
    if (connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
      return Condition::damaged;
    }
    inspected_ = true;
  }
  if (version < std::ssize(migrations)) {
    for (const char* step : std::span(migrations).subspan(version)) connection.exec(step);
    connection.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                application_id, migrations.size()));
  }
  work(connection);
  transaction.commit();
  return Condition::sound;
}

bool Database::move_damaged_file() {
  const auto kept = set_aside(file_);
  if (!kept) {
    warn(message("The history in {} is damaged and cannot be moved, so results are not saved.",
                 "{} 里的记录已损坏，而且无法移走，成绩不会保存。", printable(file_.string())));
    return false;
  }
  // A journal belongs to its file, and must not be played back into the new one.
  std::error_code usually_none;
  std::filesystem::rename(file_.string() + "-journal", kept->string() + "-journal", usually_none);
  warn(message("The history was damaged. It is kept as {}, and a new one begins.",
               "记录文件已损坏，已另存为 {}，现在重新开始记录。", printable(kept->string())));
  return true;
}

void Database::warn(const Message& warning) {
  if (std::ranges::count(warned_, warning) > 0) return;
  warned_.push_back(warning);
  warnings_.push_back(warning);
}

}  // namespace make24
