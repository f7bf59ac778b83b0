#include "tables/decoder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "text/unicode.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8 = "UTF-8";

struct Encoding {
  std::string_view name;
  std::string_view mark;
  std::size_t unit_bytes = 1;
};

constexpr std::array marked{Encoding{utf8, "\xEF\xBB\xBF"},
                            Encoding{"GB18030", "\x84\x31\x95\x33"},
                            Encoding{"UTF-32LE", "\xFF\xFE\0\0"sv, 4},
                            Encoding{"UTF-32BE", "\0\0\xFE\xFF"sv, 4},
                            Encoding{"UTF-16LE", "\xFF\xFE", 2},
                            Encoding{"UTF-16BE", "\xFE\xFF", 2}};

Encoding declared_encoding(std::string_view start) {
  for (const Encoding& encoding : marked) {
    if (start.starts_with(encoding.mark)) return encoding;
  }
  // Without a mark, UTF-16 shows by the zero byte beside every digit, always on the same side.
  start = start.substr(0, 1024);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros.at(at % 2) += start[at] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::ranges::minmax(zeros);
  if (more < 2 || more * 8 < start.size() || fewer * 8 > more) return {};
  return {zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE", "", 2};
}

bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// How much of the text surely holds only whole characters. In the encodings that the evidence
/// chooses between, an ASCII byte is a character if it is below `0` or follows another ASCII byte.
std::size_t whole_characters(std::string_view bytes) {
  std::size_t count = bytes.size();
  while (count > 0 && (is_high(bytes[count - 1]) ||
                       (bytes[count - 1] >= '0' && count > 1 && is_high(bytes[count - 2])))) {
    --count;
  }
  return count;
}

}  // namespace

Decoder::Decoder(Source& source, std::string start) : source_(source), bytes_(std::move(start)) {
  const Encoding encoding = declared_encoding(bytes_);
  declared_ = encoding.name;
  unit_bytes_ = encoding.unit_bytes;
  bytes_.erase(0, encoding.mark.size());
}

Decoder::~Decoder() {
  if (converter_ != nullptr) iconv_close(converter_);
}

bool Decoder::is_wide(std::string_view start) { return declared_encoding(start).unit_bytes > 1; }

bool Decoder::read_into(std::string& text) {
  const std::size_t before = text.size();
  decode(text, false);
  for (bool more = true; more && text.size() == before;) {
    more = source_.read_into(bytes_);
    decode(text, !more);
  }
  return text.size() > before;
}

void Decoder::decode(std::string& text, bool at_end) {
  constexpr std::size_t most_held_back = std::size_t{1} << 16;
  std::size_t count = bytes_.size();
  if (declared_.empty()) {
    if (const std::size_t whole = whole_characters(bytes_);
        !at_end && count - whole < most_held_back)
      count = whole;
    weigh(std::string_view(bytes_).substr(0, count));
  }
  const std::string_view encoding = declared_.empty() ? likeliest_encoding() : declared_;
  if (encoding == utf8) {
    text.append(bytes_, 0, count);
  } else {
    count = convert(encoding, count, text);
  }
  bytes_.erase(0, count);
  if (at_end && !std::exchange(bytes_, {}).empty()) text += "\uFFFD";
}

void Decoder::weigh(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!is_high(bytes[at])) continue;
    if (const std::size_t length = first_character(bytes.substr(at)).bytes; length > 1) {
      ++valid_;
      at += length - 1;
    } else if ((at > 0 && is_high(bytes[at - 1])) ||
               (at + 1 < bytes.size() && is_high(bytes[at + 1]))) {
      ++strays_in_company_;
    } else {
      ++strays_alone_;
    }
  }
}

/// Chinese characters take two high bytes. The × and é that Western Excel saves take one.
std::string_view Decoder::likeliest_encoding() const {
  if (valid_ >= strays_in_company_ + strays_alone_) return utf8;
  return strays_in_company_ >= strays_alone_ ? "GB18030" : "WINDOWS-1252";
}

std::size_t Decoder::convert(std::string_view encoding, std::size_t count, std::string& text) {
  if (encoding != converting_from_) {
    iconv_t opened = iconv_open("UTF-8", std::string(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
      source_.fail(message("This system cannot convert from {}. Save the file as UTF-8.",
                           "本系统无法转换 {} 编码，请把文件另存为 UTF-8。", encoding),
                   true);
      return count;
    }
    if (converter_ != nullptr) iconv_close(converter_);
    converter_ = opened;
    converting_from_ = encoding;
  }
  char* in = bytes_.data();
  std::size_t in_left = count;
  while (in_left > 0) {
    // Small, because glibc converts a whole buffer ahead again after each invalid byte.
    std::array<char, 1024> buffer;
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool stopped =
        iconv(converter_, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    const int error = stopped ? errno : 0;
    text.append(buffer.data(), out);
    // A line end is never part of a longer character, so a cut one before it is simply invalid.
    if (error == EINVAL && (unit_bytes_ > 1 || whole_characters({in, in_left}) == 0)) break;
    if (error == 0 || error == E2BIG) continue;
    const std::size_t skipped = std::min(unit_bytes_, in_left);
    in += skipped;
    in_left -= skipped;
    text += "\uFFFD";
  }
  return count - in_left;
}

}  // namespace make24
