#pragma once

#include <filesystem>
#include <optional>

namespace make24 {

/// Renames `history.db` to the first free `history.damaged-N.db`, so that nothing overwrites it.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& file);

}  // namespace make24
