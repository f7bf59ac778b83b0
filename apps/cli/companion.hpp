#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/invocation.hpp"

namespace make24::cli {

// What needs Qt is a program of its own, so that make24 starts without loading Qt.

/// The path of such a program: beside the running one, or else in ../libexec/make24/. Empty if
/// there is none, as in a build without Qt.
std::string find_companion(std::string_view name);

/// Replaces this process with the program, which reads `input`, if any, on its standard input.
/// Returns only if that fails, after saying why.
Exit hand_over(const Invocation& invocation, const std::string& program,
               std::vector<std::string> arguments, std::string_view input = {});

}  // namespace make24::cli
