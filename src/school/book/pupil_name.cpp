#include "school/book/pupil_name.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "play/game/sets/set.hpp"
#include "school/contest/names.hpp"

namespace make24 {

std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code >= U'①' && code <= U'⑳') {
      plain += std::to_string(code - U'①' + 1) + '.';
    } else if (code != 0xFEFF) {
      append_character(code == '\t' ? code : plain_form(code), plain);
    }
    text.remove_prefix(bytes);
  }
  return plain;
}

bool is_han(std::string_view word) {
  return !word.empty() && first_character(word).code >= 0x3400 &&
         first_character(word).code < 0xA000;
}

PupilName split_number(std::string_view typed, bool is_bare_too) {
  constexpr std::string_view digits = "0123456789";
  const std::string plain = plain_text(trim(typed));
  std::string_view text = plain;
  const auto drop_first = [&](std::string_view list) {
    text = trim(text.substr(start_among(text, list).size()));
  };
  if (const std::size_t first = text.find_first_not_of("(#");
      first <= 1 && digits.contains(text[first])) {
    const std::size_t end = std::min(text.find_first_not_of(digits, first), text.size());
    const std::string number(text.substr(first, end - first));
    text.remove_prefix(end);
    // `4B` is a class.
    if (text.size() > 1 && is_letter(static_cast<char32_t>(text[0])) && text[1] == ' ')
      return {plain};
    drop_first(vocabulary::after_class_or_number);
    drop_first(".|)|:|-|,|、");
    return {.name = std::string(text), .number = number};
  }
  const bool is_bracketed = text.ends_with(')');
  const std::size_t last = text.find_last_of(digits);
  if (last == text.npos || (!is_bracketed && !is_bare_too)) return {plain};
  const std::size_t start = text.find_last_not_of(digits, last) + 1;
  std::string_view name = trim(text.substr(0, start));
  const std::string number(text.substr(start, last + 1 - start));
  text.remove_prefix(last + 1);
  drop_first(vocabulary::after_class_or_number);
  if (text != (is_bracketed ? ")" : "") || name.ends_with('(') != is_bracketed) return {plain};
  if (is_bracketed) name.remove_suffix(1);
  return {.name = std::string(trim(name)), .number = number};
}

std::expected<PupilName, Message> tidy_pupil(const PupilName& typed) {
  constexpr std::size_t most_number_characters = 24;
  auto name = tidy_name(typed.name, most_pupil_name_characters);
  if (!name) return std::unexpected(name.error());
  // Without this, `张 三` would be printed with its padding.
  if (is_han(*name) && name->size() == std::string_view("张 三").size()) std::erase(*name, ' ');
  const std::string number(trim(typed.number));
  if (!number.empty() && find_fault_in_name(number, most_number_characters)) {
    return std::unexpected(
        message("A pupil's number has at most {} letters or digits.", most_number_characters));
  }
  return PupilName{.name = std::move(*name), .number = number};
}

}  // namespace make24
