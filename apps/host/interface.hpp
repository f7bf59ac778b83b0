#pragma once

#include <span>

#include "native/server/static_files.hpp"

namespace make24::host {

/// The built files of web/, which cmake/Interface.cmake puts into the program.
std::span<const StaticFile> interface_files();

}  // namespace make24::host
