#include "engine/puzzle/cards.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/expression/grammar.hpp"
#include "engine/expression/lexer.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "make24/check.hpp"

namespace make24 {
namespace {

/// A part of a hand's text: a suit sign, or what stands between suit signs and separators.
struct Piece {
  Span span;
  bool is_suit = false;
  bool is_red = false;
};

/// Suit signs separate cards as spaces do, so that `♠3♥3` is two cards.
std::vector<Piece> pieces_of(std::string_view text) {
  std::vector<Piece> pieces;
  pieces.reserve(max_cards);
  bool in_word = false;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = first_character(text.substr(at));
    const char32_t code = plain_form(next.code);
    const auto is_among = [&](std::u32string_view signs) {
      return code > 0x7F && signs.contains(code);
    };
    const bool is_suit = is_among(U"♠♥♦♣♤♡♢♧");
    const bool is_selector = is_among(U"\uFE0E\uFE0F");
    const bool is_letter = !is_suit && !is_selector && code != ' ' && code != ',' && code != U'、';
    const Span span{at, at + next.bytes};
    if (is_letter ? in_word : is_selector && !pieces.empty() && pieces.back().is_suit) {
      pieces.back().span.end = span.end;
    } else if (is_letter || is_suit) {
      pieces.push_back({span, is_suit, is_among(U"♥♦♡♢")});
    }
    in_word = is_letter;
    at = span.end;
  }
  return pieces;
}

/// Whether the card in this piece has a red suit. A sign between two cards belongs to the one that
/// it touches. Where that does not decide, it follows its card if the hand ends with a sign.
bool is_red(std::span<const Piece> pieces, std::size_t card) {
  const auto closeness = [&](std::size_t suit, std::size_t word) {
    if (word >= pieces.size() || pieces[word].is_suit) return 0;
    return pieces[std::min(suit, word)].span.end == pieces[std::max(suit, word)].span.begin ? 2 : 1;
  };
  const auto owner = [&](std::size_t suit) {
    const int lead = closeness(suit, suit - 1) - closeness(suit, suit + 1);
    return lead > 0 || (lead == 0 && pieces.back().is_suit) ? suit - 1 : suit + 1;
  };
  return std::ranges::any_of(std::array{card - 1, card + 1}, [&](std::size_t suit) {
    return suit < pieces.size() && pieces[suit].is_red && owner(suit) == card;
  });
}

/// Takes the sign off `-3`, `+3` or `(-3)`, and returns it as 1 or -1.
std::int64_t take_sign(std::string_view& word) {
  const auto take = [](std::string_view& text, std::u32string_view signs) {
    const Character next = text.empty() ? Character{} : first_character(text);
    const bool is_there = signs.contains(plain_form(next.code));
    if (is_there) text.remove_prefix(next.bytes);
    return is_there;
  };
  std::string_view rest = word;
  if (take(rest, U"(")) {
    const std::string_view closing = rest.ends_with("）") ? "）" : ")";
    if (!rest.ends_with(closing)) return 1;
    rest.remove_suffix(closing.size());
  }
  const bool is_negative = take(rest, U"-−–");
  if ((is_negative || take(rest, U"+")) && !rest.empty()) word = rest;
  return is_negative ? -1 : 1;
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
  if (puzzle.cards.size() < min_cards || puzzle.cards.size() > most_cards) {
    return Error{.code = ErrorCode::wrong_card_count,
                 .detail = std::to_string(puzzle.cards.size())};
  }
  for (const std::int64_t card : puzzle.cards) {
    if (card < -max_card || card > max_card) {
      return Error{.code = ErrorCode::card_out_of_range, .detail = std::to_string(card)};
    }
  }
  if (puzzle.rules.target < -max_target || puzzle.rules.target > max_target) {
    return Error{.code = ErrorCode::target_out_of_range,
                 .detail = std::to_string(puzzle.rules.target)};
  }
  return find_contradiction(puzzle);
}

Result<Puzzle> read_puzzle(std::string_view cards, const Rules& rules) {
  return read_cards(cards, rules, Limits::solver);
}

Result<Puzzle> read_cards(std::string_view cards, const Rules& rules, Limits limits) {
  Puzzle puzzle{.rules = rules};
  puzzle.cards.reserve(max_cards);
  const std::vector<Piece> pieces = pieces_of(cards);
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].is_suit) continue;
    const Span span = pieces[at].span;
    std::string_view word = text_at(cards, span);
    if (puzzle.cards.empty() &&
        std::ranges::all_of(std::span(pieces).subspan(at + 1), &Piece::is_suit)) {
      if (auto apart = pull_apart(word)) {
        return std::unexpected(Error{ErrorCode::cards_run_together, span, std::move(*apart)});
      }
    }
    const bool is_negative =
        take_sign(word) < 0 || (has_negative_suits(rules) && is_red(pieces, at));
    const auto card = read_card(word, rules.faces);
    if (!card || *card > max_card) {
      const auto code = card ? ErrorCode::card_out_of_range : ErrorCode::not_a_card;
      return std::unexpected(error_at(code, span, cards));
    }
    puzzle.cards.push_back(is_negative ? -*card : *card);
  }
  if (auto fault = find_fault(puzzle, limits)) return std::unexpected(std::move(*fault));
  return puzzle;
}

Result<std::int64_t> read_target(std::string_view text) {
  std::string_view digits = trim(text);
  const std::int64_t sign = take_sign(digits);
  const auto target = read_whole(digits);
  if (target && *target <= max_target) return sign * *target;
  return std::unexpected(
      Error{ErrorCode::target_out_of_range, {0, text.size()}, std::string(trim(text))});
}

}  // namespace make24
