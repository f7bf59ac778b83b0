#include "platform/encoding.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <optional>
#include <vector>

#include "platform/windows/system.hpp"

namespace make24::platform {
namespace {

constexpr std::size_t longest_character = 4;

/// Gives the text of exactly one character's bytes, or nothing if they are not one.
using CharacterReader = std::function<std::string(std::string_view bytes)>;

struct Encoding {
  CharacterReader read;
  std::size_t unit_bytes = 1;
};

std::optional<Encoding> code_pages(std::vector<UINT> pages) {
  std::erase_if(pages, [](UINT page) { return IsValidCodePage(page) == 0; });
  if (pages.empty()) return std::nullopt;
  return Encoding{[pages](std::string_view bytes) {
    std::array<wchar_t, longest_character> wide{};
    for (const UINT page : pages) {
      const int size =
          MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                              static_cast<int>(bytes.size()), wide.data(), wide.size());
      if (size > 0) return narrowed({wide.data(), static_cast<std::size_t>(size)});
    }
    return std::string();
  }};
}

/// The system has no code page for UTF-16 or UTF-32.
Encoding unicode(std::size_t unit_bytes, bool is_big_endian) {
  const auto read = [=](std::string_view bytes) {
    std::wstring wide;
    for (; !bytes.empty(); bytes.remove_prefix(unit_bytes)) {
      std::uint32_t code = 0;
      for (std::size_t at = 0; at < unit_bytes; ++at) {
        code =
            code << 8U | static_cast<std::uint8_t>(bytes[is_big_endian ? at : unit_bytes - 1 - at]);
      }
      if (code > 0x10FFFF) return std::string();
      if (code > 0xFFFF) wide += static_cast<wchar_t>(0xD7C0 + (code >> 10U));
      wide += static_cast<wchar_t>(code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
    }
    const std::string text = narrowed(wide);
    return widened(text) == wide ? text : std::string();  // Half of a pair does not come back.
  };
  return {read, unit_bytes};
}

/// The name is in lower case, with only its letters and digits.
std::optional<Encoding> find_encoding(std::string_view name) {
  constexpr UINT gbk = 936;
  constexpr UINT gb18030 = 54936;
  // What Excel saves in China is GBK, which has a euro sign where GB18030 has none.
  if (name == "gb18030") return code_pages({gb18030, gbk});
  if (name == "utf16" || name == "utf16le" || name == "utf16be")
    return unicode(2, name.ends_with("be"));
  if (name == "utf32" || name == "utf32le" || name == "utf32be")
    return unicode(4, name.ends_with("be"));

  // A number after the name is added to its page.
  static constexpr auto names =
      std::to_array<std::pair<std::string_view, UINT>>({{"utf8", CP_UTF8},
                                                        {"gbk", gbk},
                                                        {"gb2312", gbk},
                                                        {"big5", 950},
                                                        {"shiftjis", 932},
                                                        {"sjis", 932},
                                                        {"euckr", 949},
                                                        {"eucjp", 20932},
                                                        {"koi8r", 20866},
                                                        {"koi8u", 21866},
                                                        {"macintosh", 10000},
                                                        {"ascii", 20127},
                                                        {"latin1", 28591},
                                                        {"latin2", 28592},
                                                        {"iso8859", 28590},
                                                        {"windows", 0},
                                                        {"cp", 0}});
  for (const auto& [start, base] : names) {
    if (!name.starts_with(start)) continue;
    UINT number = 0;
    const char* end = name.data() + name.size();
    const bool is_read = std::from_chars(name.data() + start.size(), end, number).ptr == end;
    if (is_read) return code_pages({base + number});
  }
  return std::nullopt;
}

/// The system cannot say where a text went wrong or was cut, so it gets one character at a time.
/// Gives the number of bytes used, or 0 if more must come first.
std::size_t take_character(const Encoding& encoding, std::string_view bytes, std::string& text) {
  const std::size_t unit = encoding.unit_bytes;
  for (std::size_t size = unit; size <= bytes.size(); size += unit) {
    if (const std::string character = encoding.read(bytes.substr(0, size)); !character.empty()) {
      text += character;
      return size;
    }
    // No code page has a comma or a line end inside a character.
    const bool is_past_it = unit == 1 && static_cast<std::uint8_t>(bytes[size - 1]) < '0';
    if (is_past_it || size == longest_character) {
      text += stray_byte;
      return unit;
    }
  }
  return 0;
}

}  // namespace

Decoder decoder_for(const std::string& encoding) {
  std::string name;
  for (const unsigned char letter : encoding) {
    if (std::isalnum(letter) != 0) name += static_cast<char>(std::tolower(letter));
  }
  const auto found = find_encoding(name);
  if (!found) return {};
  return [known = *found](std::string& bytes, std::string& text) {
    std::string_view rest = bytes;
    while (const std::size_t used = take_character(known, rest, text)) rest.remove_prefix(used);
    bytes.erase(0, bytes.size() - rest.size());
  };
}

}  // namespace make24::platform
