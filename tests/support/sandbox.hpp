#pragma once

#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "play/household/history/stored_round.hpp"

namespace make24 {

/// A folder of a test's own, and a clock that moves only when told to.
class Sandbox {
 public:
  Sandbox() {
    std::string pattern = std::filesystem::temp_directory_path() / "make24-XXXXXX";
    folder_ = mkdtemp(pattern.data());
  }
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() {
    std::error_code ignored;
    remove_all(folder_, ignored);
  }

  std::filesystem::path path(std::string_view name = "") const { return folder_ / name; }
  void write(std::string_view name, std::string_view bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
  }
  std::string read(std::string_view name) const {
    return (std::ostringstream() << std::ifstream(path(name), std::ios::binary).rdbuf()).str();
  }

  void pass(Duration time) { milliseconds_ += time.count(); }
  Duration elapsed() const { return Duration(milliseconds_); }

  /// Noon on a Wednesday, or so many days before it.
  static Timestamp noon(int days_ago = 0) {
    using namespace std::chrono;
    const sys_days date = sys_days(2026y / March / 18) - days(days_ago);
    return {date + 12h, date};
  }

 private:
  std::filesystem::path folder_;
  std::atomic<std::int64_t> milliseconds_ = 0;
};

}  // namespace make24
