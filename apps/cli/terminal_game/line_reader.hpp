#pragma once

#include <optional>
#include <string>

namespace make24::cli {

/// Whether a person is typing, rather than a pipe or a file being read.
bool is_interactive();

/// The next line, with editing and history when a person types it; nothing at the end of input or
/// after Ctrl-C. Of an overlong line only the start is kept, which is still too long for an answer.
std::optional<std::string> read_line();

}  // namespace make24::cli
