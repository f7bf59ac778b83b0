#pragma once

#include <functional>
#include <string>

namespace make24::platform {

/// Stands for each byte that does not fit its encoding. It is never part of UTF-8.
inline constexpr char stray_byte = '\xFF';

/// Takes from `bytes` and appends to `text` as UTF-8, leaving a last character that is not whole.
using Decoder = std::function<void(std::string& bytes, std::string& text)>;

/// Empty if this system knows no such encoding.
Decoder decoder_for(const std::string& encoding);

}  // namespace make24::platform
