#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "platform/machine.hpp"

namespace make24::cli {
namespace {

/// The start of the character that holds the byte at `at`.
std::size_t character_start(std::string_view text, std::size_t at) {
  at = std::min(at, text.size());
  const std::size_t lowest = at - std::min<std::size_t>(at, 3);
  while (at > lowest && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
  return at;
}

}  // namespace

bool is_terminal(Stream stream) {
  static const bool dumb = platform::variable({"TERM"}) == "dumb";
  static const bool output = platform::File(Stream::output).is_terminal();
  static const bool error = platform::File(Stream::error).is_terminal();
  return !dumb && (stream == Stream::output ? output : error);
}

std::string paint(std::string_view text, Colour colour, Stream stream) {
  if (!is_terminal(stream) || !platform::variable({"NO_COLOR"}).empty()) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", std::to_underlying(colour), text);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code)));
    text.remove_prefix(next.bytes);
  }
  return width;
}

std::string point_at(Span place, std::string_view text, Stream stream) {
  constexpr std::size_t context_bytes = 48;
  const std::size_t begin = character_start(text, place.begin);
  const std::size_t first = character_start(text, begin - std::min(begin, context_bytes));
  const std::size_t last = character_start(text, begin + context_bytes);
  const std::size_t end = std::clamp(place.end, begin, last);

  const std::string before = (first > 0 ? "…" : "") + printable(text.substr(first, begin - first));
  const std::string fault = printable(text.substr(begin, end - begin));
  const std::string after =
      printable(text.substr(end, last - end)) + (last < text.size() ? "…" : "");
  const std::string carets(std::max<std::size_t>(display_width(fault), 1), '^');
  return fmt::format("  {}{}{}\n  {}{}\n", before, fault, after,
                     std::string(display_width(before), ' '), paint(carets, Colour::red, stream));
}

std::string align(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  // A cell wider than this pushes its own row out, rather than padding all the others.
  constexpr std::size_t widest = 40;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], std::min(display_width(row[column]), widest));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t width = std::min(display_width(row[column]), widths[column]);
      line.append(row[column]).append(widths[column] - width + 2, ' ');
    }
    lines.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  }
  return lines;
}

}  // namespace make24::cli
