#include "files/formats/text_stream.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/formats/record.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

constexpr std::array byte_order_marks{
    std::pair{"\xEF\xBB\xBF"sv, "UTF-8"},    std::pair{"\x84\x31\x95\x33"sv, "GB18030"},
    std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"}, std::pair{"\0\0\xFE\xFF"sv, "UTF-32BE"},
    std::pair{"\xFF\xFE"sv, "UTF-16LE"},     std::pair{"\xFE\xFF"sv, "UTF-16BE"}};

/// The text's size if there is no line end from `from` on.
std::size_t find_line_end(std::string_view text, std::size_t from) {
  // Search in short windows. Otherwise a file without any LF would be scanned to its end per line.
  constexpr std::size_t window_bytes = 256;
  for (; from < text.size(); from += window_bytes) {
    const std::string_view window = text.substr(from, window_bytes);
    const std::size_t feed = window.find('\n');
    const std::size_t end = std::min(feed, window.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return from + end;
  }
  return text.size();
}

}  // namespace

TextStream::TextStream(Source& source, std::string start, std::string_view encoding)
    : source_(source), encoding_(encoding.empty() ? "UTF-8" : encoding), bytes_(std::move(start)) {
  for (const auto& [mark, name] : byte_order_marks) {
    if (!bytes_.starts_with(mark)) continue;
    bytes_.erase(0, mark.size());
    encoding_ = name;
    break;
  }
  if (encoding_ != "UTF-8") {
    decode_ = platform::decoder_for(encoding_);
    if (!decode_) source.fail(message("This system knows no encoding “{}”.", excerpt(encoding_)));
  }
  convert();
}

void TextStream::convert() {
  if (decode_) return decode_(bytes_, text_);
  text_ += bytes_;
  bytes_.clear();
}

bool TextStream::read_more() {
  text_.erase(0, released_ - dropped_);
  dropped_ = released_;
  const std::size_t before = text_.size();
  while (text_.size() == before && source_.read_into(bytes_)) convert();
  if (text_.size() == before && !std::exchange(bytes_, {}).empty()) text_ += platform::stray_byte;
  return text_.size() > before;
}

bool TextStream::prepare() {
  while (!source_.failure() && (!unread().empty() || read_more())) {
    if (!std::exchange(at_.after_return, false) || unread().front() != '\n') return true;
    ++at_.offset;
  }
  return false;
}

std::optional<std::string_view> TextStream::next_line() {
  if (!prepare()) return std::nullopt;
  std::size_t length = find_line_end(unread(), 0);
  while (length == unread().size()) {
    if (length > max_skipped_bytes) give_up_on_row(at_.line, source_);
    if (source_.failure() || !read_more()) break;
    length = find_line_end(unread(), length);
  }
  if (source_.failure()) return std::nullopt;
  const std::string_view rest = unread();
  const bool has_end = length < rest.size();
  at_ = {at_.offset + length + (has_end ? 1 : 0), at_.line + 1, has_end && rest[length] == '\r'};
  return rest.substr(0, length);
}

std::optional<char> TextStream::next_byte() {
  if (!prepare()) return std::nullopt;
  const char byte = unread().front();
  ++at_.offset;
  if (byte != '\n' && byte != '\r') return byte;
  ++at_.line;
  at_.after_return = byte == '\r';
  return '\n';
}

std::string TextStream::read_past(std::size_t limit) {
  while (unread().size() <= limit && read_more()) {
  }
  const std::string_view text = unread().substr(0, limit + 1);
  at_.offset += text.size();
  return std::string(text);
}

std::optional<TableFailure> TextStream::find_stray_bytes(std::string_view part) const {
  // A zero byte suggests UTF-16 or a binary file.
  if (is_utf8(part) && !part.contains('\0')) return std::nullopt;
  return TableFailure{
      .cause = message("This is not text in {}.", excerpt(encoding_)),
      .flag_advice = message("Name the file’s encoding with --encoding, such as gb18030, big5, "
                             "windows-1252 or utf-16le."),
      .doubt = TableFailure::Doubt::encoding};
}

void give_up_on_row(std::size_t line, Source& source) {
  source.fail(at_line(line, sentences({row_too_long(), message("No later row is read.")})));
}

}  // namespace make24
