#include "native/store/file_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <thread>
#include <tuple>

#include "engine/text/unicode.hpp"
#include "native/store/folder.hpp"
#include "native/store/save_file.hpp"
#include "native/store/system_error.hpp"

namespace make24 {
namespace {

using std::filesystem::path;

constexpr int patience_ms = 5000;
/// A text that is far too long comes back cut short, and so reads as damaged.
constexpr std::uintmax_t most_text_bytes = 4U << 20U;
constexpr std::string_view kept_extension = ".json";

/// SQLite's locks go with the file. This one, on the folder, keeps two games from both finding a
/// file damaged, after which the second would set aside the first one's new file.
class FolderLock {
 public:
  explicit FolderLock(const path& folder)
      : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    // A suspended game may hold the lock for good; SQLite's own locks still keep the data whole.
    for (int waited = 0; descriptor_ >= 0 && waited < patience_ms; ++waited) {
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

bool is_missing(const path& file) {
  std::error_code error;
  return !exists(file, error) && !error;
}

std::expected<std::string, Message> read_text(const path& file) {
  std::error_code error;
  const std::uintmax_t size = file_size(file, error);
  if (error) return std::unexpected(system_error_message(error.value()));
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return std::unexpected(system_error_message(errno));

  // Not by the size alone: another game may have replaced the file since.
  std::string text;
  std::string piece(std::min(size + 1, most_text_bytes), '\0');
  while (stream && text.size() < most_text_bytes) {
    stream.read(piece.data(), std::ssize(piece));
    text.append(piece, 0, static_cast<std::size_t>(stream.gcount()));
  }
  if (stream.bad()) return std::unexpected(system_error_message(errno));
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
  if (access == Access::write) std::ignore = make_private_folder(folder);
  const FolderLock lock(folder);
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
  return save_file(settings_.string(), text);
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
    std::ignore = make_private_folder(kept_);
    return save_file(file.string(), text);
  }
  std::error_code error;
  if (remove(file, error) || !error) return {};
  return std::unexpected(message("Cannot write “{}”: {}.", printable(file.string()),
                                 system_error_message(error.value())));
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
  std::filesystem::rename(damaged.string() + "-journal", kept.string() + "-journal", usually_none);
  return printable(kept.string());
}

std::string FileStore::name_of(Part part) const { return printable(file(part).string()); }

}  // namespace make24
