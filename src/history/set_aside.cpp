#include "history/set_aside.hpp"

#include <fmt/core.h>

namespace make24 {

std::optional<std::filesystem::path> set_aside(const std::filesystem::path& file) {
  std::error_code error;
  std::filesystem::path kept = file;
  for (int number = 1; kept == file || exists(kept, error); ++number) {
    kept.replace_filename(
        fmt::format("{}.damaged-{}{}", file.stem().string(), number, file.extension().string()));
  }
  rename(file, kept, error);
  return error ? std::nullopt : std::optional(kept);
}

}  // namespace make24
