#pragma once

#include <span>

#include "native/server/static_files.hpp"

namespace make24::host {

/// The built files of web/, which cmake/StaticFiles.cmake puts into the program.
std::span<const StaticFile> interface_files();

inline constexpr const char* site_path = "/play/";

/// The game that runs in a browser by itself, as scripts/build-site.sh has built it. A portable
/// make24 has it inside, and any other reads it once from the disk. Empty if there is none.
std::span<const StaticFile> site_files();

}  // namespace make24::host
