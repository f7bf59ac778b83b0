#include "engine/text/unicode.hpp"

#include <fmt/format.h>

#include <boost/nowide/utf/utf.hpp>
#include <iterator>

namespace make24 {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;

bool is_space(char32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x202F ||
         (code >= 0x2000 && code <= 0x200B) || code == 0x3000 || code == 0xFEFF;
}

// Besides the C0 and C1 controls: line separators and the marks that reorder a line.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Character first_character(std::string_view text) {
  const char* next = text.data();
  const char32_t code = Utf8::decode(next, text.data() + text.size());
  if (!boost::nowide::utf::is_valid_codepoint(code)) return {replacement_character, 1};
  return {code, static_cast<std::size_t>(next - text.data())};
}

bool is_utf8(std::string_view bytes) {
  unsigned char all_bits = 0;
  for (const char byte : bytes) all_bits |= static_cast<unsigned char>(byte);
  const char* end = bytes.data() + bytes.size();
  for (const char* next = all_bits < 0x80 ? end : bytes.data(); next != end;) {
    if (!boost::nowide::utf::is_valid_codepoint(Utf8::decode(next, end))) return false;
  }
  return true;
}

void append_character(char32_t code, std::string& text) {
  Utf8::encode(boost::nowide::utf::is_valid_codepoint(code) ? code : replacement_character,
               std::back_inserter(text));
}

char32_t plain_form(char32_t code) {
  if (code >= U'！' && code <= U'～') return code - U'！' + '!';
  return is_space(code) ? U' ' : code;
}

std::string_view trim(std::string_view text) {
  const auto is_visible_ascii = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back())))
    return text;
  while (!text.empty()) {
    const Character first = first_character(text);
    if (!is_space(first.code)) break;
    text.remove_prefix(first.bytes);
  }
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && text.size() - start < 4 && Utf8::is_trail(text[start])) --start;
    const Character last = first_character(text.substr(start));
    if (!is_space(last.code) || start + last.bytes != text.size()) break;
    text.remove_suffix(last.bytes);
  }
  return text;
}

std::string ascii_lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == '\t' || code == '\n' || code == '\r') {
      safe += ' ';
    } else if (is_control(code)) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else if (code == replacement_character) {
      safe += "\uFFFD";
    } else {
      safe += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most_bytes = 48;
  std::size_t end = 0;
  while (end < text.size() && end < most_bytes) end += first_character(text.substr(end)).bytes;
  return printable(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

}  // namespace make24
