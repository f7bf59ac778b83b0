#pragma once

#include <cstdint>
#include <string_view>

#include "make24/puzzle.hpp"

namespace make24 {

/// Reads a target as people write it: `100`, ` 24.0 `, `２４`.
Result<std::int64_t> read_target(std::string_view text);

}  // namespace make24
