#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "make24/error.hpp"
#include "platform/file.hpp"

namespace make24::cli {

using platform::Stream;

/// Each value is its ANSI code.
enum class Colour : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

/// Takes a terminal back to the start of its line, and empties that.
inline constexpr std::string_view erase_line = "\r\x1B[K";

/// Whether the stream is a terminal that understands escapes; progress is shown only there.
bool is_terminal(Stream stream);

/// The text in colour on a terminal, unless NO_COLOR is set; elsewhere the text alone.
std::string paint(std::string_view text, Colour colour, Stream stream = Stream::output);

/// The columns that printable text takes up: two for a Chinese character.
std::size_t display_width(std::string_view text);

/// Two lines: the part of the user's text round `place`, and carets under that place.
std::string point_at(Span place, std::string_view text, Stream stream = Stream::output);

/// Lines in which the printable cells of each column start under each other.
std::string align(const std::vector<std::vector<std::string>>& rows, std::string_view indent = {});

}  // namespace make24::cli
