#pragma once

#include <span>
#include <string_view>

#include "native/server/web.hpp"

namespace make24 {

struct StaticFile {
  std::string_view path;  ///< Like `/assets/index.js`.
  std::string_view content;
};

/// Serves one of the files, with a policy that lets only their own scripts run. The path is only
/// compared with the list and never opened, so it cannot reach any other file.
WebResponse serve_file(std::span<const StaticFile> files, const WebRequest& request);

}  // namespace make24
