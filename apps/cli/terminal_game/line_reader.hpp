#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <utility>

namespace make24::cli {

/// Whether a person is typing, rather than a pipe or a file being read.
bool is_interactive();

class LineReader {
 public:
  explicit LineReader(std::stop_token quit) : quit_(std::move(quit)) {}

  /// The next line, with editing and history when a person types it; nothing at the end of input
  /// or after Ctrl-C. Of an overlong line only the start is kept, which is still too long for an
  /// answer.
  std::optional<std::string> next();

 private:
  std::optional<std::string> next_piped();

  std::stop_token quit_;
  bool is_endless_ = false;  ///< A line went on for megabytes, so what follows is no game either.
};

}  // namespace make24::cli
