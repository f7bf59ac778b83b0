#include "coach/position_text.hpp"

#include <optional>
#include <sstream>
#include <string>

#include "expression/lexer.hpp"
#include "puzzle/error_message.hpp"
#include "puzzle/rules.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

/// The text with its digits, signs and separators in ASCII.
std::string in_ascii(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character next = first_character(text);
    const char32_t code = plain_form(next.code);
    if (code == ',' || code == U'、') {
      plain += ' ';
    } else if (code == U'−') {
      plain += '-';
    } else if (code < 0x80) {
      plain += static_cast<char>(code);
    } else {
      plain += text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  return plain;
}

std::optional<Fraction> read_number(std::string_view word, Faces faces) {
  if (word.size() > max_number_bytes) return std::nullopt;
  if (auto number = Fraction::parse(word)) return number;
  if (word.size() > 1) return std::nullopt;
  return letter_value(static_cast<unsigned char>(word.front()), faces);
}

}  // namespace

std::expected<std::vector<Fraction>, Message> read_position(std::string_view text,
                                                            const Rules& rules) {
  const auto puzzle = read_puzzle(text, rules);
  if (puzzle) return to_fractions(puzzle->cards);
  if (puzzle.error().code == ErrorCode::cards_run_together &&
      trim(text) != std::to_string(rules.target)) {
    return std::unexpected(to_message(puzzle.error()));
  }

  std::vector<Fraction> numbers;
  std::istringstream words(in_ascii(text));
  for (std::string word; words >> word;) {
    auto number = read_number(word, rules.faces);
    if (!number) {
      return std::unexpected(
          message("“{}” is not a card, or a number like 12, -5 or 8/3 of up to {} characters.",
                  "“{}”不是牌，也不是 12、-5、8/3 这样的数（最多 {} 个字符）。", excerpt(word),
                  max_number_bytes));
    }
    numbers.push_back(std::move(*number));
  }
  if (numbers.empty() || numbers.size() > max_cards) {
    return std::unexpected(message("Give 1 to {} numbers, not {}.",
                                   "应有 1 到 {} 个数，这里有 {} 个。", max_cards, numbers.size()));
  }
  return numbers;
}

}  // namespace make24
