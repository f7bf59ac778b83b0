#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/invocation.hpp"

namespace make24::cli {

/// Fills in `invocation` from the program's arguments, and returns the mistake in them, if any.
/// The command stays null when none is named; the options are then those of `play`.
std::optional<Message> parse_arguments(std::vector<std::string> arguments, Invocation& invocation);

/// The command that runs when none is named.
inline constexpr std::string_view default_command = "play";

}  // namespace make24::cli
