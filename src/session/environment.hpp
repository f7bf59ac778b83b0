#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "history/history.hpp"

namespace make24 {

/// All that a session takes from outside, so that a test can supply its own.
struct Environment {
  std::filesystem::path history_file;
  std::filesystem::path settings_file;
  std::uint64_t seed = 0;
  bool repeatable = false;  ///< Deals follow from the seed alone, not from earlier games too.
  std::function<Duration()> steady_clock;
  std::function<Timestamp()> calendar;

  /// The real clocks, a fresh seed unless one is chosen, and files in $MAKE24_HOME or else the XDG
  /// folders.
  static Environment of_this_computer(std::optional<std::uint64_t> chosen_seed = {});
};

}  // namespace make24
