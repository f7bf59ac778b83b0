#pragma once

#include <list>
#include <string>
#include <vector>

#include "native/server/static_files.hpp"

namespace make24::host {

/// The game that runs in a browser by itself, as scripts/build-site.sh has built it or a package
/// has installed it. It is read once, so no request ever opens a file.
class Site {
 public:
  static constexpr const char* path = "/play/";

  Site();
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;

  /// Empty if there is no site.
  const std::vector<StaticFile>& files() const { return files_; }

 private:
  std::list<std::string> texts_;  // The storage for the views in `files_`.
  std::vector<StaticFile> files_;
};

}  // namespace make24::host
