#include "native/store/folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace make24 {

std::error_code make_private_folder(const std::filesystem::path& folder) {
  std::filesystem::path made;
  for (const auto& name : folder) {
    const std::filesystem::path parent = made;
    made /= name;
    std::error_code unknown;
    if (std::filesystem::is_directory(made, unknown)) continue;
    if (mkdir(made.c_str(), S_IRWXU) == 0) {
      sync_folder(parent);
    } else if (errno != EEXIST) {
      return {errno, std::generic_category()};
    } else if (!std::filesystem::is_directory(made, unknown)) {
      return std::make_error_code(std::errc::not_a_directory);
    }
  }
  return {};
}

void sync_folder(const std::filesystem::path& folder) {
  const int opened =
      open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (opened < 0) return;
  fsync(opened);
  close(opened);
}

}  // namespace make24
