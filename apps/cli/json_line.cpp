#include "cli/json_line.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace make24::cli {

void JsonLine::write_text(std::string_view text) {
  const auto needs_care = [](unsigned char byte) {
    return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  };
  out_ += '"';
  while (true) {
    const auto plain =
        static_cast<std::size_t>(std::ranges::find_if(text, needs_care) - text.begin());
    out_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    const std::size_t bytes = first_character(text).bytes;
    if (const std::size_t known = std::string_view("\"\\\n\r\t").find(text.front());
        known != std::string_view::npos) {
      out_.append({'\\', "\"\\nrt"[known]});
    } else {
      out_ += printable(text.substr(0, bytes));  // Its escapes are those of JSON.
    }
    text.remove_prefix(bytes);
  }
  out_ += '"';
}

}  // namespace make24::cli
