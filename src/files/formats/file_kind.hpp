#pragma once

#include <string_view>

#include "engine/text/message.hpp"

namespace make24 {

// Tests the first bytes of a file, as `read_start` returns them.

bool is_a_zip_file(std::string_view start);

/// Advice on converting a file in an unsupported format. Empty for text and zip files.
Message advice_on_converting(std::string_view start);

}  // namespace make24
