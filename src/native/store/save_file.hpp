#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "engine/text/message.hpp"

namespace make24 {

/// Writes the whole file or leaves the earlier one as it was. A link is followed, even to a file
/// that is not there yet; an earlier file
/// keeps its permissions, and a pipe or device is written directly.
std::expected<void, Message> save_file(const std::string& path, std::string_view content);

/// Writes all the bytes to an open file. Returns 0, or the `errno` that stopped it.
int write_all(int descriptor, std::string_view bytes);

}  // namespace make24
