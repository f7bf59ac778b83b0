#pragma once

#include <filesystem>
#include <system_error>

namespace make24 {

/// Makes the folder, and those missing above it, so that only their owner can open them. A folder
/// that is there already keeps its permissions.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Makes the names in the folder survive a power cut, as far as the disk can.
void sync_folder(const std::filesystem::path& folder);

}  // namespace make24
