#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/sets/set.hpp"

// A set or a result as one word of letters and digits, with a checksum. Later releases must read
// these codes, which docs/design/homework.md describes.
namespace make24 {

inline constexpr std::string_view set_marker = "M24UX";
inline constexpr std::string_view result_marker = "M24UZ";
inline constexpr std::size_t max_chat_bytes = std::size_t{4} << 20;

/// The set must have no fault.
std::string code_of(const SetOfHands& set);
/// An answer must be empty, `none`, or an expression of its cards in ASCII. `ways` is left out.
std::string code_of(const SetResult& result);

/// Where a marker stands in a text.
struct FoundCode {
  std::size_t offset = 0;
  std::string digits;  ///< Of its content. Empty if the code is damaged.
};

/// Looks only at letters and digits, of any case and width, so that a code may be broken into
/// lines, quoted or hyphenated.
std::vector<FoundCode> find_codes(std::string_view text, std::string_view marker);

std::expected<SetOfHands, Message> read_set(const FoundCode& code);
std::expected<SetResult, Message> read_result(const FoundCode& code);
/// The last set in a message or a link.
std::expected<SetOfHands, Message> find_set(std::string_view text);

/// A result for a parent to read, with its code on the last line.
Message result_text(const SetResult& result);
/// What that text starts with, before a colon.
Phrase result_heading();

}  // namespace make24
