#include "engine/text/words.hpp"

#include <algorithm>
#include <cstddef>

#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

char lowered(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte; }

/// The first word of the list that starts the text and satisfies `fits`.
template <class Fits>
std::string_view first_start(std::string_view text, std::string_view list, Fits fits) {
  if (text.empty()) return {};
  const char first = lowered(text.front());
  for (std::size_t at = list.find(first); at < list.size(); at = list.find(first, at + 1)) {
    if (at > 0 && list[at - 1] != '|') continue;
    const std::string_view word = list.substr(at, list.find('|', at) - at);
    if (std::ranges::equal(text.substr(0, word.size()), word, {}, lowered) && fits(word))
      return word;
  }
  return {};
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  const auto is_all = [word](std::string_view start) { return start.size() == word.size(); };
  return !first_start(word, list, is_all).empty();
}

std::string_view start_among(std::string_view text, std::string_view list) {
  return first_start(text, list, [text](std::string_view word) {
    return !is_letter(word.back()) || text.size() == word.size() || !is_letter(text[word.size()]);
  });
}

}  // namespace make24
