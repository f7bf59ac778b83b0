#include "native/store/save_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>

#include "engine/text/unicode.hpp"
#include "native/store/folder.hpp"
#include "native/store/system_error.hpp"

namespace make24 {
namespace {

// Each of these returns 0 or an errno.

int write_directly(const std::string& path, std::string_view content) {
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (file < 0) return errno;
  const int error = write_all(file, content);
  return close(file) != 0 && error == 0 ? errno : error;
}

/// The draft is made beside the file, because only a rename within one disk is atomic.
int replace(const std::filesystem::path& path, std::string_view content,
            std::optional<mode_t> mode) {
  std::filesystem::path draft;
  int file = -1;
  for (int attempt = 0; file < 0; ++attempt) {
    draft = path.parent_path() / fmt::format(".make24-{}-{}.tmp", getpid(), attempt);
    file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode.value_or(0666));
    if (file < 0 && errno != EEXIST) return errno;
  }
  if (mode) fchmod(file, *mode);  // Some disks have no permissions, which is no reason to stop.
  int error = write_all(file, content);
  if (error == 0 && fsync(file) != 0) error = errno;
  if (close(file) != 0 && error == 0) error = errno;
  if (error == 0 && rename(draft.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) unlink(draft.c_str());
  if (error == 0) sync_folder(path.parent_path());
  return error;
}

/// Where the links lead, even if no file is there yet. They must not form a loop.
std::filesystem::path past_links(std::filesystem::path path) {
  for (std::error_code no_link;;) {
    const auto next = std::filesystem::read_symlink(path, no_link);
    if (no_link) return path;
    path = path.parent_path() / next;
  }
}

int save(const std::string& path, std::string_view content) {
  struct stat earlier{};
  if (stat(path.c_str(), &earlier) != 0) {
    return errno == ENOENT ? replace(past_links(path), content, {}) : errno;
  }
  if (!S_ISREG(earlier.st_mode)) return write_directly(path, content);
  if (access(path.c_str(), W_OK) != 0) return errno;
  std::error_code error;
  const auto real_path = std::filesystem::canonical(path, error);
  return error ? error.value() : replace(real_path, content, earlier.st_mode & 0777U);
}

}  // namespace

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd room{descriptor, POLLOUT};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

std::expected<void, Message> save_file(const std::string& path, std::string_view content) {
  const int error = save(path, content);
  if (error == 0) return {};
  return std::unexpected(
      message("Cannot write “{}”: {}.", printable(path), system_error_message(error)));
}

}  // namespace make24
