#pragma once

#include <string>
#include <string_view>

namespace make24 {

/// Escapes the text for use between XML or SVG tags.
inline std::string xml_text(std::string_view text) {
  std::string markup;
  for (const char byte : text) {
    if (byte == '&' || byte == '<' || byte == '>') {
      markup += "&#" + std::to_string(int{byte}) + ';';
    } else {
      markup += byte;
    }
  }
  return markup;
}

}  // namespace make24
