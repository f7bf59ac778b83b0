#pragma once

#include <string_view>

namespace make24 {

/// A letter beyond ASCII, or a Chinese character.
constexpr bool is_other_letter(char32_t code) {
  return (code >= 0xC0 && code < 0x2000 && code != U'×' && code != U'÷') ||
         (code >= 0x3400 && code < 0xD800);
}

// A list is words in lower case with bars between them: `plus|take away|加`. Case does not matter
// in the text.

bool is_among(std::string_view word, std::string_view list);

/// The first word of the list that starts the text, or empty. `or` does not match in `order`.
std::string_view start_among(std::string_view text, std::string_view list);

}  // namespace make24
