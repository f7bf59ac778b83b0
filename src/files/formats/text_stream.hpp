#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "files/formats/source.hpp"
#include "platform/encoding.hpp"

namespace make24 {

/// A file as UTF-8, by lines or by bytes. A line ends with LF, CR or both. The reader may go back
/// to any position since it last called `release`.
class TextStream {
 public:
  struct Position {
    std::size_t offset = 0;
    std::size_t line = 1;
    bool after_return = false;  ///< After a CR, so a LF that follows is part of that line end.
  };

  /// `start` comes from `read_start`. The encoding is that of a byte order mark, else the named
  /// one, else UTF-8. Bytes that do not fit it come out as bytes that are not UTF-8.
  TextStream(Source& source, std::string start, std::string_view encoding = {});

  /// The next line without its end, valid until the next call.
  std::optional<std::string_view> next_line();
  /// The next byte, with every line end as a line feed.
  std::optional<char> next_byte();
  /// The rest of the text, but no more than a byte past the limit.
  std::string read_past(std::size_t limit);

  const Position& position() const { return at_; }
  void seek(const Position& position) { at_ = position; }
  void release() { released_ = at_.offset; }

  /// Returns a failure if this part of the text had bytes that are invalid in the encoding.
  std::optional<TableFailure> find_stray_bytes(std::string_view part) const;

  Source& source() const { return source_; }

 private:
  std::string_view unread() const { return std::string_view(text_).substr(at_.offset - dropped_); }
  void convert();
  bool read_more();
  /// Makes sure that there is unread text, skipping the LF of a CRLF. False at the end.
  bool prepare();

  Source& source_;
  std::string encoding_;
  platform::Decoder decode_;  // Empty for UTF-8.
  std::string bytes_;         // Input that is not yet converted to UTF-8.
  std::string text_;
  std::size_t dropped_ = 0;  // The offset of the start of text_.
  std::size_t released_ = 0;
  Position at_;
};

/// Ends the reading at a row that may never end.
void give_up_on_row(std::size_t line, Source& source);

}  // namespace make24
