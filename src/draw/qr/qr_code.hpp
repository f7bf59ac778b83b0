#pragma once

#include <string>
#include <vector>

namespace make24 {

/// A row of `0` and `1` for each row of the code, in which 1 is dark. It has no margin. Empty if
/// the text is too long.
std::vector<std::string> qr_code(const std::string& text);

}  // namespace make24
