#include "engine/puzzle/cards.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "engine/expression/grammar.hpp"
#include "engine/expression/lexer.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "make24/check.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

/// Suit signs separate cards as spaces do, so that `♠3♥3` is two cards.
bool is_separator(char32_t code) {
  return code == ' ' || code == ',' || (code > 0x7F && U"、♠♥♦♣♤♡♢♧\uFE0E\uFE0F"sv.contains(code));
}

/// Moves `at` past all separators, or past all that is not a separator.
void skip(std::string_view text, std::size_t& at, bool separators) {
  while (at < text.size()) {
    const Character next = first_character(text.substr(at));
    if (is_separator(plain_form(next.code)) != separators) return;
    at += next.bytes;
  }
}

/// Digits, then perhaps `.0` as spreadsheets add it. Values past every limit stop growing.
std::optional<std::int64_t> read_whole(std::string_view word) {
  std::optional<std::int64_t> value;
  bool after_point = false;
  while (!word.empty()) {
    const Character next = first_character(word);
    const char32_t code = plain_form(next.code);
    word.remove_prefix(next.bytes);
    if (code == '.' && value && !after_point && !word.empty()) {
      after_point = true;
    } else if (code < '0' || code > (after_point ? '0' : '9')) {
      return std::nullopt;
    } else if (!after_point) {
      value = std::min(value.value_or(0) * 10 + (code - '0'), max_target + 1);
    }
  }
  return value;
}

std::optional<std::int64_t> read_card(std::string_view word, Faces faces) {
  if (const auto number = read_whole(word)) return number;
  const Character letter = first_character(word);
  return letter.bytes == word.size() ? letter_value(plain_form(letter.code), faces) : std::nullopt;
}

/// `3 3 8 8` for `3388`, and `10 10 4 4` for `101044`; nothing if the word is not such a run.
std::optional<std::string> pull_apart(std::string_view word) {
  std::string cards;
  std::size_t count = 0;
  for (; !word.empty() && count <= max_cards; ++count) {
    const std::size_t bytes = word.starts_with("10") ? 2 : first_character(word).bytes;
    if (!read_card(word.substr(0, bytes), {})) return std::nullopt;
    cards.append(count == 0 ? "" : " ").append(word.substr(0, bytes));
    word.remove_prefix(bytes);
  }
  if (count <= min_cards || count > max_cards) return std::nullopt;
  return cards;
}

}  // namespace

std::optional<Error> find_fault(const Puzzle& puzzle, Limits limits) {
  const std::size_t most_cards = limits == Limits::solver ? max_cards : max_checked_cards;
  const std::int64_t lowest_target = limits == Limits::solver ? 0 : -max_target;
  if (puzzle.cards.size() < min_cards || puzzle.cards.size() > most_cards) {
    return Error{.code = ErrorCode::wrong_card_count,
                 .detail = std::to_string(puzzle.cards.size())};
  }
  for (const std::int64_t card : puzzle.cards) {
    if (card < 0 || card > max_card) {
      return Error{.code = ErrorCode::card_out_of_range, .detail = std::to_string(card)};
    }
  }
  if (puzzle.rules.target < lowest_target || puzzle.rules.target > max_target) {
    return Error{.code = ErrorCode::target_out_of_range,
                 .detail = std::to_string(puzzle.rules.target)};
  }
  return std::nullopt;
}

Result<Puzzle> read_puzzle(std::string_view cards, const Rules& rules) {
  return read_cards(cards, rules, Limits::solver);
}

Result<Puzzle> read_cards(std::string_view cards, const Rules& rules, Limits limits) {
  Puzzle puzzle{.rules = rules};
  puzzle.cards.reserve(max_cards);
  std::size_t at = 0;
  for (skip(cards, at, true); at < cards.size();) {
    Span span{.begin = at};
    skip(cards, at, false);
    span.end = at;
    skip(cards, at, true);

    const std::string_view word = cards.substr(span.begin, span.end - span.begin);
    if (puzzle.cards.empty() && at == cards.size()) {
      if (auto apart = pull_apart(word)) {
        return std::unexpected(Error{ErrorCode::cards_run_together, span, std::move(*apart)});
      }
    }
    const auto card = read_card(word, rules.faces);
    if (!card || *card > max_card) {
      const auto code = card ? ErrorCode::card_out_of_range : ErrorCode::not_a_card;
      return std::unexpected(error_at(code, span, cards));
    }
    puzzle.cards.push_back(*card);
  }
  if (auto fault = find_fault(puzzle, limits)) return std::unexpected(std::move(*fault));
  return puzzle;
}

Result<std::int64_t> read_target(std::string_view text, Limits limits) {
  std::string_view digits = trim(text);
  const Character first = digits.empty() ? Character{} : first_character(digits);
  const bool negative = limits == Limits::referee && U"-−"sv.contains(plain_form(first.code));
  if (negative) digits.remove_prefix(first.bytes);
  const auto target = read_whole(digits);
  if (target && *target <= max_target) return negative ? -*target : *target;
  return std::unexpected(
      Error{ErrorCode::target_out_of_range, {0, text.size()}, std::string(trim(text))});
}

}  // namespace make24
