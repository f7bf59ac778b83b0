#include "platform/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "platform/windows/system.hpp"

namespace make24::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes_at_once = std::size_t{1} << 30U;

using OpenFile = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

/// A virus scanner or a reader may have a file open for a moment. `failure` may mean that too.
std::error_code patiently(const auto& attempt, DWORD failure = ERROR_SHARING_VIOLATION) {
  constexpr int most_tries = 50;
  for (int tries = 1; !attempt(); ++tries) {
    const DWORD cause = GetLastError();
    if (tries == most_tries || (cause != ERROR_SHARING_VIOLATION && cause != failure))
      return last_error();
    Sleep(20);
  }
  return {};
}

/// As on other systems, an open file stops nobody from reading, writing or deleting it.
std::expected<OpenFile, std::error_code> create(const fs::path& path, DWORD access, DWORD how,
                                                DWORD attributes = FILE_ATTRIBUTE_NORMAL,
                                                void* permissions = nullptr) {
  SECURITY_ATTRIBUTES security{sizeof(security), permissions};
  HANDLE handle = nullptr;
  const std::error_code error = patiently([&] {
    handle =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &security, how, attributes, nullptr);
    return handle != INVALID_HANDLE_VALUE;
  });
  if (!error) return OpenFile(handle);
  std::error_code unknown;
  return std::unexpected(
      fs::is_directory(path, unknown) ? std::make_error_code(std::errc::is_a_directory) : error);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

/// Ctrl-Z at the start of a line ends the input.
std::size_t read_console(HANDLE console, std::span<char> buffer) {
  constexpr wchar_t ctrl_z = 0x1A;
  std::wstring typed(std::min<std::size_t>(buffer.size() / 3, 4096), 0);
  DWORD count = 0;
  ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
  // Ctrl-C ends the read before its handler has run, and must not pass for the end of the input.
  if (count == 0) Sleep(200);
  typed.resize(count);
  return typed.starts_with(ctrl_z) ? 0 : narrowed(typed).copy(buffer.data(), buffer.size());
}

std::error_code write_console(HANDLE console, std::string_view& bytes) {
  const std::wstring text = widened(bytes);
  for (std::wstring_view rest = text; !rest.empty();) {
    DWORD written = 0;
    if (WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr) ==
        0)
      return last_error();
    rest.remove_prefix(written);
  }
  bytes = {};
  return {};
}

std::error_code write_all(HANDLE handle, std::string_view& bytes) {
  if (is_console(handle)) return write_console(handle, bytes);
  while (!bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), most_bytes_at_once));
    DWORD written = 0;
    if (WriteFile(handle, bytes.data(), size, &written, nullptr) == 0) {
      const bool has_no_reader = GetLastError() == ERROR_PIPE_NOT_CONNECTED;
      return has_no_reader ? std::make_error_code(std::errc::broken_pipe) : last_error();
    }
    bytes.remove_prefix(written);
  }
  return {};
}

/// A lock keeps others from reading what it covers, so it covers a byte that no file reaches.
OVERLAPPED locked_place() {
  OVERLAPPED place{};
  place.OffsetHigh = MAXLONG;
  return place;
}

/// Empty on a disk that has no permissions.
std::vector<char> permissions_of(HANDLE file) {
  DWORD size = 0;
  GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, permissions.data(), size, &size) ==
      0)
    return {};
  return permissions;
}

/// Past any links.
fs::path path_of(HANDLE file) {
  std::wstring path(GetFinalPathNameByHandleW(file, nullptr, 0, 0), 0);
  path.resize(GetFinalPathNameByHandleW(file, path.data(), static_cast<DWORD>(path.size()), 0));
  return path;
}

/// The temporary file goes beside the real one, because a move is atomic only within one disk.
std::error_code write_by_draft(const fs::path& path, std::string_view content,
                               std::vector<char> permissions) {
  for (int attempt = 0;; ++attempt) {
    const fs::path draft = fs::path(path).replace_filename(
        fmt::format(".make24-{}-{}.tmp", GetCurrentProcessId(), attempt));
    auto file = create(draft, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL,
                       permissions.empty() ? nullptr : permissions.data());
    if (!file && file.error() == std::errc::file_exists) continue;
    if (!file) return file.error();
    std::error_code error = write_all(file->get(), content);
    if (!error) error = error_of(FlushFileBuffers(file->get()));
    file->reset();
    const auto move = [&] {
      return MoveFileExW(draft.c_str(), path.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    };
    if (!error) error = patiently(move, ERROR_ACCESS_DENIED);
    if (error) DeleteFileW(draft.c_str());
    return error;
  }
}

}  // namespace

fs::path path_named(std::string_view name) { return widened(name); }

std::expected<File, std::error_code> File::open(const fs::path& path, Use use) {
  // A folder cannot be locked, so a hidden file in it stands for it.
  auto file = use == Use::lock_folder
                  ? create(path / ".lock", GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN)
                  : create(path, use == Use::read ? GENERIC_READ : GENERIC_WRITE,
                           use == Use::append_to_new ? CREATE_NEW : OPEN_EXISTING);
  if (!file) return std::unexpected(file.error());
  return File(file->release());
}

File::File(Stream stream) {
  constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  handle_ = GetStdHandle(names.at(std::to_underlying(stream)));
}

File::~File() {
  if (is_own_) CloseHandle(handle_);
}

std::expected<std::size_t, std::error_code> File::read(std::span<char> buffer) const {
  if (is_console(handle_)) return read_console(handle_, buffer);
  const auto size = static_cast<DWORD>(std::min(buffer.size(), most_bytes_at_once));
  if (DWORD count = 0; ReadFile(handle_, buffer.data(), size, &count, nullptr) != 0) return count;
  if (GetLastError() == ERROR_BROKEN_PIPE) return 0;
  return std::unexpected(last_error());
}

bool File::is_ready() const {
  if (GetFileType(handle_) != FILE_TYPE_PIPE) return !is_console(handle_);
  DWORD waiting = 0;
  return PeekNamedPipe(handle_, nullptr, 0, nullptr, &waiting, nullptr) == 0
             ? GetLastError() == ERROR_BROKEN_PIPE
             : waiting > 0;
}

std::error_code File::write(std::string_view& bytes) const {
  // A file opened only for appending could be neither locked nor cut short.
  if (is_own_) SetFilePointerEx(handle_, {}, nullptr, FILE_END);
  return write_all(handle_, bytes);
}

std::error_code File::truncate(std::size_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return error_of(SetFileInformationByHandle(handle_, FileEndOfFileInfo, &end, sizeof(end)));
}

void File::sync() const { FlushFileBuffers(handle_); }

bool File::try_lock() const {
  OVERLAPPED place = locked_place();
  return LockFileEx(handle_, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &place) != 0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

void File::unlock() const {
  OVERLAPPED place = locked_place();
  UnlockFileEx(handle_, 0, 1, 0, &place);
}

bool File::is_terminal() const {
  DWORD mode = 0;
  if (GetConsoleMode(handle_, &mode) == 0) return false;
  // A console follows the escape sequences of a terminal only when asked to.
  return handle_ == GetStdHandle(STD_INPUT_HANDLE) ||
         SetConsoleMode(handle_, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::error_code replace_file(const fs::path& path, std::string_view content) {
  auto earlier = create(path, GENERIC_WRITE, OPEN_EXISTING);
  if (!earlier) {
    const bool is_new = earlier.error() == std::errc::no_such_file_or_directory;
    return is_new ? write_by_draft(path, content, {}) : earlier.error();
  }
  if (GetFileType(earlier->get()) != FILE_TYPE_DISK) return write_all(earlier->get(), content);
  const fs::path real_path = path_of(earlier->get());
  std::vector<char> permissions = permissions_of(earlier->get());
  earlier->reset();
  return write_by_draft(real_path.empty() ? path : real_path, content, std::move(permissions));
}

/// A new folder has the permissions of the one above, and a user's own folders are private.
std::error_code make_private_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  return error;
}

void sync_folder(const fs::path& folder) {
  const auto opened = create(folder, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (opened) FlushFileBuffers(opened->get());
}

}  // namespace make24::platform
