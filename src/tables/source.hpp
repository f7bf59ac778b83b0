#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tables/table.hpp"

namespace make24 {

/// A file's bytes as they arrive. It also keeps the first failure, of reading or of any stage that
/// builds on it; after one, the input has ended.
class Source {
 public:
  /// The path `-` is standard input.
  Source(const std::string& path, std::function<void()> before_waiting);
  explicit Source(std::string_view bytes) : unread_(bytes) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// Appends some bytes, waiting for them if it must. False at the end.
  bool read_into(std::string& bytes);
  /// Whether `read_into` would return at once.
  bool ready() const;

  void fail(Message cause, bool of_the_system = false);
  const std::optional<TableFailure>& failure() const { return failure_; }

 private:
  void fail_to_read(int error);

  std::string path_;
  int descriptor_ = -1;  // Negative if the bytes are in memory.
  std::string_view unread_;
  bool ended_ = false;
  std::function<void()> before_waiting_;
  std::optional<TableFailure> failure_;
};

/// Reads enough to tell the format and the encoding, but never waits beyond the first line.
std::string read_start(Source& source);

}  // namespace make24
