#include "platform/line_editor.hpp"

#include <array>

#include "platform/file.hpp"

namespace make24::platform {

/// The console does the editing, and keeps the history.
std::optional<std::string> read_edited_line(const char* prompt, const std::stop_token& quit) {
  write_to(Stream::output, prompt);
  std::string line;
  std::array<char, 1024> piece{};
  while (!line.ends_with('\n')) {
    const std::size_t count = File(Stream::input).read(piece).value_or(0);
    if (count == 0 || quit.stop_requested()) return std::nullopt;
    line.append(piece.data(), count);
  }
  line.resize(line.find_first_of("\r\n"));
  return line;
}

}  // namespace make24::platform
