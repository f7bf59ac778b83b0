#include "native/store/file_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include <array>
#include <chrono>
#include <thread>
#include <tuple>

#include "engine/text/unicode.hpp"
#include "native/store/save_file.hpp"
#include "platform/file.hpp"

namespace make24 {
namespace {

using platform::File;
using std::filesystem::path;

constexpr int patience_ms = 5000;
/// A text that is far too long comes back cut short, and so reads as damaged.
constexpr std::size_t most_text_bytes = 4U << 20U;
constexpr std::string_view kept_extension = ".json";

/// Locks the folder, since SQLite's locks move with a renamed file. Otherwise two games could both
/// find the file damaged, and the second would set aside the first one's new file.
auto lock_folder(const path& folder) {
  auto lock = File::open(folder, File::Use::lock_folder);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(patience_ms);
  // Go on without the lock if a suspended game holds it. SQLite's own locks still protect the data.
  while (lock && !lock->try_lock() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return lock;
}

bool is_missing(const path& file) {
  std::error_code error;
  return !exists(file, error) && !error;
}

std::expected<std::string, Message> read_text(const path& file) {
  // Opening a pipe would wait for ever.
  std::error_code error;
  if (std::ignore = file_size(file, error); error)
    return std::unexpected(system_error_message(error));
  const auto opened = File::open(file, File::Use::read);
  if (!opened) return std::unexpected(system_error_message(opened.error()));
  std::string text;
  std::array<char, std::size_t{1} << 14U> piece;
  while (text.size() < most_text_bytes) {
    const auto count = opened->read(piece);
    if (!count) return std::unexpected(system_error_message(count.error()));
    if (*count == 0) break;
    text.append(piece.data(), *count);
  }
  return text;
}

}  // namespace

FileStore::FileStore(const path& history_folder, const path& settings_folder)
    : history_(history_folder / "history.db"),
      settings_(settings_folder / "settings.json"),
      kept_(history_folder / "kept") {}

void FileStore::with_lock(Part part, Access access, const std::function<void()>& work) {
  const path folder = file(part).parent_path();
  // A folder that can't be made shows up later, as a file that can't be written.
  if (access == Access::write) std::ignore = platform::make_private_folder(folder);
  const auto lock = lock_folder(folder);
  work();
}

std::shared_ptr<SQLite::Database> FileStore::open_history(Access access) {
  if (access == Access::read && is_missing(history_)) return nullptr;
  // Even a reader opens for writing where it may, to roll back what a killed game left half done.
  return std::make_shared<SQLite::Database>(
      history_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
      patience_ms);
}

std::expected<std::optional<std::string>, Message> FileStore::read_settings() {
  if (is_missing(settings_)) return std::nullopt;
  return read_text(settings_);
}

std::expected<void, Message> FileStore::write_settings(std::string_view text) {
  return save_file(settings_, text);
}

KeptTexts FileStore::read_kept(std::string_view prefix) {
  KeptTexts found;
  std::error_code error;
  for (std::filesystem::directory_iterator at(kept_, error), end; !error && at != end;
       at.increment(error)) {
    const std::string name = at->path().stem().string();
    if (at->path().extension() != kept_extension || !name.starts_with(prefix)) continue;
    if (auto text = read_text(at->path()); text && is_kept_name(name))
      found[name] = std::move(*text);
  }
  return found;
}

std::expected<void, Message> FileStore::write_kept(const std::string& name, std::string_view text) {
  const path file = kept_ / (name + std::string(kept_extension));
  if (!text.empty()) {
    std::ignore = platform::make_private_folder(kept_);
    return save_file(file, text);
  }
  std::error_code error;
  if (remove(file, error) || !error) return {};
  return std::unexpected(cannot_write(file, error));
}

std::optional<std::string> FileStore::set_aside(Part part) {
  const path& damaged = file(part);
  std::error_code error;
  path kept = damaged;
  for (int number = 1; kept == damaged || exists(kept, error); ++number) {
    kept.replace_filename(fmt::format("{}.damaged-{}{}", damaged.stem().string(), number,
                                      damaged.extension().string()));
  }
  rename(damaged, kept, error);
  if (error) return std::nullopt;
  // A journal belongs to its file, and must not be played back into the new one.
  std::error_code usually_none;
  rename(path(damaged) += "-journal", path(kept) += "-journal", usually_none);
  return printable(kept.string());
}

std::string FileStore::name_of(Part part) const { return printable(file(part).string()); }

}  // namespace make24
