#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>

namespace make24::platform {

/// From UTF-8. On Windows, a path that is made straight from a string takes each byte for a letter.
std::filesystem::path path_named(std::string_view name);

enum class Stream : std::uint8_t { input, output, error };

/// An open file, pipe or terminal. No program that we start inherits it.
class File {
 public:
  enum class Use : std::uint8_t {
    read,
    append,
    append_to_new,  ///< Makes the file for its owner alone, and fails if it is there already.
    lock_folder,    ///< The path is a folder's, and only the lock is of use.
  };

  static std::expected<File, std::error_code> open(const std::filesystem::path& path, Use use);
  /// The stream stays open after this has gone. A signal handler may write to it.
  explicit File(Stream stream);
  File(File&& other) noexcept : handle_(other.handle_), is_own_(std::exchange(other.is_own_, {})) {}
  ~File();

  /// Waits for some bytes, and gives their number: 0 at the end.
  std::expected<std::size_t, std::error_code> read(std::span<char> buffer) const;
  /// Whether `read` would return at once.
  bool is_ready() const;
  /// Writes all the bytes. After a failure, `bytes` are those that were not written.
  std::error_code write(std::string_view& bytes) const;
  std::error_code truncate(std::size_t size) const;
  /// Waits until what was written would survive a power cut.
  void sync() const;

  /// False only if another `File` holds the lock, since some disks have no locks.
  bool try_lock() const;
  void unlock() const;
  bool is_terminal() const;

 private:
#ifdef _WIN32
  using Handle = void*;
#else
  using Handle = int;
#endif

  explicit File(Handle handle) : handle_(handle), is_own_(true) {}

  Handle handle_;
  bool is_own_ = false;
};

/// For when nothing could be done about a failure.
inline void write_to(Stream stream, std::string_view bytes) {
  std::ignore = File(stream).write(bytes);
}

/// Writes the whole file durably, or leaves the earlier one as it was. An earlier file keeps its
/// permissions, a link is followed, and a pipe or device is written directly.
std::error_code replace_file(const std::filesystem::path& path, std::string_view content);

/// Makes the folder, and those missing above it, so that only their owner can open them. A folder
/// that is there already keeps its permissions.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Makes the names in the folder survive a power cut, as far as the disk can.
void sync_folder(const std::filesystem::path& folder);

}  // namespace make24::platform
