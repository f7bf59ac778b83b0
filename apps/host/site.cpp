#include "host/site.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

#include "platform/process.hpp"

namespace make24::host {
namespace {

namespace fs = std::filesystem;

/// This program is in PREFIX/bin, or in build/PRESET/bin.
fs::path find_site() {
  std::error_code error;
  const fs::path above = platform::program_folder().parent_path();
  for (const fs::path& folder : {above / "share/make24/site", above.parent_path() / "site"}) {
    // credits.txt tells make24's site from another folder of that name.
    if (fs::exists(folder / "index.html", error) && fs::exists(folder / "credits.txt", error)) {
      return folder;
    }
  }
  return {};
}

}  // namespace

Site::Site() {
  const fs::path folder = find_site();
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    if (!fs::is_regular_file(at->symlink_status(error))) continue;
    std::ifstream file(at->path(), std::ios::binary);
    files_.push_back(
        {texts_.emplace_back(path + at->path().lexically_relative(folder).generic_string()),
         texts_.emplace_back(std::istreambuf_iterator<char>(file),
                             std::istreambuf_iterator<char>())});
  }
}

}  // namespace make24::host
