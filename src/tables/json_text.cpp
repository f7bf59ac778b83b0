#include "tables/json_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace make24 {

void append_json_string(std::string_view text, std::string& out) {
  const auto needs_care = [](unsigned char byte) {
    return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  };
  out += '"';
  while (true) {
    const auto plain =
        static_cast<std::size_t>(std::ranges::find_if(text, needs_care) - text.begin());
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;

    const std::size_t bytes = first_character(text).bytes;
    const std::size_t known = std::string_view("\"\\\n\r\t").find(text.front());
    if (known != std::string_view::npos) {
      out.append({'\\', R"("\nrt)"[known]});
    } else {
      out += printable(text.substr(0, bytes));  // Its escapes are those of JSON.
    }
    text.remove_prefix(bytes);
  }
  out += '"';
}

}  // namespace make24
