#include "engine/positions/position_text.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>

#include "engine/expression/lexer.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

/// The text with its digits, signs and separators in ASCII.
std::string in_ascii(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character next = first_character(text);
    const char32_t code = plain_form(next.code);
    if (code == ',' || code == U'、' || (code >= '\t' && code <= '\r')) {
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
  // Digits that run together are one number here: the last on the table.
  if (puzzle.error().code == ErrorCode::cards_run_together &&
      !Fraction::parse(trim(in_ascii(text)))) {
    return std::unexpected(to_message(puzzle.error()));
  }

  std::vector<Fraction> numbers;
  const std::string plain = in_ascii(text);
  for (const auto piece : std::views::split(plain, ' ')) {
    const std::string_view word(piece.begin(), piece.end());
    if (word.empty()) continue;
    auto number = read_number(word, rules.faces);
    if (!number) {
      return std::unexpected(
          message("“{}” is not a card, or a number like 12, -5 or 8/3 of up to {} characters.",
                  excerpt(word), max_number_bytes));
    }
    numbers.push_back(std::move(*number));
  }
  if (numbers.empty() || numbers.size() > max_cards) {
    return std::unexpected(message("Give 1 to {} numbers, not {}.", max_cards, numbers.size()));
  }
  if (const auto fault = find_contradiction(rules, std::ranges::min(numbers))) {
    return std::unexpected(to_message(*fault));
  }
  return numbers;
}

}  // namespace make24
