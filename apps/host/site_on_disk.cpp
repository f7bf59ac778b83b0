#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <system_error>
#include <vector>

#include "host/files.hpp"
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

std::map<std::string, std::string> read_folder(const fs::path& folder) {
  std::map<std::string, std::string> texts;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    if (!fs::is_regular_file(at->symlink_status(error))) continue;
    std::ifstream file(at->path(), std::ios::binary);
    texts['/' + at->path().lexically_relative(folder).generic_string()].assign(
        std::istreambuf_iterator<char>(file), {});
  }
  return texts;
}

}  // namespace

std::span<const StaticFile> site_files() {
  static const auto texts = read_folder(find_site());
  static const auto files = [] {
    std::vector<StaticFile> views;
    views.reserve(texts.size());
    for (const auto& [path, content] : texts) views.push_back({path, content});
    return views;
  }();
  return files;
}

}  // namespace make24::host
