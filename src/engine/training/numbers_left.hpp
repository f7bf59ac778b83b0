#pragma once

#include <string>

#include "engine/expression/printer.hpp"
#include "engine/positions/next_steps.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// Smallest first: `8/3 3 8`.
inline void append_numbers(const Position& position, std::string& text) {
  for (std::size_t at = position.size(); at-- > 0;) {
    append_number(position[at], Notation::ascii, text);
    if (at > 0) text += ' ';
  }
}

inline std::string print_numbers(const Position& position) {
  std::string text;
  append_numbers(position, text);
  return text;
}

/// Traces and episodes show the table alike, so that what is learnt from one serves in the other.
inline Message with_numbers_left(const Message& line, const std::string& numbers) {
  return message("{} (left: {})", line, numbers);
}

}  // namespace make24
