#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace make24 {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;
};

/// The first character of non-empty UTF-8. A stray byte reads as the replacement character.
Character first_character(std::string_view text);

bool is_utf8(std::string_view bytes);

/// Half of a surrogate pair is no character, and becomes the replacement character.
void append_character(char32_t code, std::string& text);

/// Full-width forms as ASCII and every kind of space as ' '; other characters as they are.
char32_t plain_form(char32_t code);

/// The text without spaces of any kind at either end.
std::string_view trim(std::string_view text);

std::string ascii_lowercase(std::string_view text);

/// Valid UTF-8 in which no control character can drive a terminal: each becomes a visible escape.
std::string printable(std::string_view text);

/// The printable start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// These two know only ASCII.
constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool is_letter(char32_t code) { return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z'; }

}  // namespace make24
