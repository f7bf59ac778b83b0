#pragma once

#include <expected>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "engine/text/message.hpp"

namespace make24 {

/// The system's error as a phrase. Those that people meet with files are translated.
Message system_error_message(std::error_code error);

Message cannot_write(const std::filesystem::path& path, std::error_code error);

/// Writes the whole file or leaves the earlier one as it was.
std::expected<void, Message> save_file(const std::filesystem::path& path, std::string_view content);

}  // namespace make24
