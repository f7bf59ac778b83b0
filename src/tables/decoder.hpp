#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "tables/source.hpp"

namespace make24 {

/// Turns a file's bytes into UTF-8. A byte that fits no character stays a stray byte or becomes the
/// replacement character, so it spoils only its own row.
class Decoder {
 public:
  /// `start` comes from `read_start`.
  Decoder(Source& source, std::string start);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Appends some text, waiting for it if it must. False at the end.
  bool read_into(std::string& text);

  /// Whether a file that starts so is UTF-16 or UTF-32.
  static bool is_wide(std::string_view start);

 private:
  void decode(std::string& text, bool at_end);
  void weigh(std::string_view bytes);
  std::string_view likeliest_encoding() const;
  /// Returns how many bytes were used; the rest begin a character that has not fully arrived.
  std::size_t convert(std::string_view encoding, std::size_t count, std::string& text);

  Source& source_;
  std::string bytes_;
  std::string_view declared_;  // By a mark or by zero bytes; empty if the evidence decides.
  std::size_t unit_bytes_ = 1;

  // The evidence: characters that are valid UTF-8, and the high bytes that are not.
  std::size_t valid_ = 0;
  std::size_t strays_in_company_ = 0;
  std::size_t strays_alone_ = 0;

  std::string_view converting_from_;
  iconv_t converter_ = nullptr;
};

}  // namespace make24
