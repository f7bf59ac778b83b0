#pragma once

#include <optional>
#include <stop_token>
#include <string>

namespace make24::platform {

/// A line that the user types at the terminal, with editing and history. Returns nullopt at the end
/// of the input, or once the token of `quit_on_signals` has been stopped.
std::optional<std::string> read_edited_line(const char* prompt, const std::stop_token& quit);

}  // namespace make24::platform
