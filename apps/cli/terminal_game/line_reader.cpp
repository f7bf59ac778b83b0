#include "cli/terminal_game/line_reader.hpp"

#include <cstdio>

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "make24/puzzle.hpp"
#include "platform/line_editor.hpp"

namespace make24::cli {

bool is_interactive() {
  return platform::File(Stream::input).is_terminal() && is_terminal(Stream::output);
}

std::optional<std::string> LineReader::next() {
  flush_output();
  if (is_endless_ || quit_.stop_requested()) return std::nullopt;
  if (!is_interactive()) return next_piped();
  auto line = platform::read_edited_line("> ", quit_);
  if (!line) write_output("\n");
  return line;
}

std::optional<std::string> LineReader::next_piped() {
  constexpr std::size_t endless = std::size_t{4} << 20U;
  std::string line;
  int byte = 0;
  for (std::size_t read = 0; !is_endless_ && (byte = std::getchar()) != EOF && byte != '\n';) {
    if (line.size() <= max_expression_bytes) line += static_cast<char>(byte);
    is_endless_ = ++read > endless;
  }
  return byte == EOF && line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace make24::cli
