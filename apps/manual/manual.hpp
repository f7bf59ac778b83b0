#pragma once

#include <string>

#include "cli/command.hpp"

namespace make24::cli {

// Generated from the commands' declarations during the build, so they cannot get out of date.

std::string man_page(Language language);
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

/// The text with `escape` before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special,
                    std::string_view escape = "\\");

}  // namespace make24::cli
