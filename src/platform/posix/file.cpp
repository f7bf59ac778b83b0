#include "platform/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <optional>

namespace make24::platform {
namespace {

namespace fs = std::filesystem;

/// The standard has no name for an exceeded quota, which means the same as a full disk to the user.
std::error_code last_error() { return {errno == EDQUOT ? ENOSPC : errno, std::generic_category()}; }

std::error_code error_of(int result) { return result == 0 ? std::error_code() : last_error(); }

bool wait_until(int file, short event, int milliseconds = -1) {
  pollfd wanted{file, event};
  return poll(&wanted, 1, milliseconds) > 0;
}

std::error_code write_all(int file, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      wait_until(file, POLLOUT);
    } else if (errno != EINTR) {
      return last_error();
    }
  }
  return {};
}

std::error_code write_directly(const fs::path& path, std::string_view content) {
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (file < 0) return last_error();
  const std::error_code error = write_all(file, content);
  return close(file) != 0 && !error ? last_error() : error;
}

/// The temporary file goes beside the real one, because a rename is atomic only within one disk.
std::error_code write_by_draft(const fs::path& path, std::string_view content,
                               std::optional<mode_t> mode) {
  fs::path draft;
  int file = -1;
  for (int attempt = 0; file < 0; ++attempt) {
    draft = path.parent_path() / fmt::format(".make24-{}-{}.tmp", getpid(), attempt);
    file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode.value_or(0666));
    if (file < 0 && errno != EEXIST) return last_error();
  }
  if (mode) fchmod(file, *mode);  // Some disks have no permissions, which is no reason to stop.
  std::error_code error = write_all(file, content);
  if (!error) error = error_of(fsync(file));
  if (close(file) != 0 && !error) error = last_error();
  if (!error) error = error_of(rename(draft.c_str(), path.c_str()));
  if (error) unlink(draft.c_str());
  if (!error) sync_folder(path.parent_path());
  return error;
}

/// Where the links lead, even if no file is there yet. They must not form a loop.
fs::path past_links(fs::path path) {
  for (std::error_code no_link;;) {
    const auto next = fs::read_symlink(path, no_link);
    if (no_link) return path;
    path = path.parent_path() / next;
  }
}

}  // namespace

fs::path path_named(std::string_view name) { return name; }

std::expected<File, std::error_code> File::open(const fs::path& path, Use use) {
  constexpr std::array flags{O_RDONLY, O_WRONLY | O_APPEND, O_WRONLY | O_APPEND | O_CREAT | O_EXCL,
                             O_RDONLY | O_DIRECTORY};
  const int handle =
      ::open(path.c_str(), flags.at(std::to_underlying(use)) | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (handle < 0) return std::unexpected(last_error());
  return File(handle);
}

File::File(Stream stream) : handle_(std::to_underlying(stream)) {}

File::~File() {
  if (is_own_) close(handle_);
}

std::expected<std::size_t, std::error_code> File::read(std::span<char> buffer) const {
  for (;; wait_until(handle_, POLLIN)) {
    const ssize_t count = ::read(handle_, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) return std::unexpected(last_error());
  }
}

bool File::is_ready() const { return wait_until(handle_, POLLIN, 0); }

std::error_code File::write(std::string_view& bytes) const { return write_all(handle_, bytes); }

std::error_code File::truncate(std::size_t size) const {
  return error_of(ftruncate(handle_, static_cast<off_t>(size)));
}

void File::sync() const { fdatasync(handle_); }

bool File::try_lock() const {
  return flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void File::unlock() const { flock(handle_, LOCK_UN); }

bool File::is_terminal() const { return isatty(handle_) == 1; }

std::error_code replace_file(const fs::path& path, std::string_view content) {
  struct stat earlier{};
  if (stat(path.c_str(), &earlier) != 0) {
    return errno == ENOENT ? write_by_draft(past_links(path), content, {}) : last_error();
  }
  if (!S_ISREG(earlier.st_mode)) return write_directly(path, content);
  if (access(path.c_str(), W_OK) != 0) return last_error();
  std::error_code error;
  const fs::path real_path = fs::canonical(path, error);
  return error ? error : write_by_draft(real_path, content, earlier.st_mode & 0777U);
}

std::error_code make_private_folder(const fs::path& folder) {
  fs::path made;
  for (const auto& name : folder) {
    const fs::path parent = made;
    made /= name;
    std::error_code unknown;
    if (fs::is_directory(made, unknown)) continue;
    if (mkdir(made.c_str(), S_IRWXU) == 0) {
      sync_folder(parent);
    } else if (errno != EEXIST) {
      return last_error();
    } else if (!fs::is_directory(made, unknown)) {
      return std::make_error_code(std::errc::not_a_directory);
    }
  }
  return {};
}

void sync_folder(const fs::path& folder) {
  const int file = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (file < 0) return;
  fsync(file);
  close(file);
}

}  // namespace make24::platform
