#include "files/rows/hand.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>
#include <string>

#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "files/writing/spreadsheet.hpp"
#include "make24/check.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

/// No more of a text than this is needed to classify it.
constexpr std::size_t longest_glance = 1024;

/// The text with brackets, quotes and separators replaced by spaces.
std::string bare(std::string_view text) {
  std::string words;
  while (!text.empty()) {
    const Character next = first_character(text);
    const char32_t code = plain_form(next.code);
    if (U" ,;|[](){}\"'、【】“”\x1A"sv.contains(code)) {
      words += ' ';
    } else {
      words += code == '=' ? "=" : text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  return words;
}

Result<Puzzle> read_any_hand(std::string_view text, Rules rules, Limits limits) {
  const std::string words = bare(text);
  const std::size_t equals = words.find('=');
  auto puzzle = read_cards(std::string_view(words).substr(0, equals), rules, limits);
  if (!puzzle || equals == std::string::npos) return puzzle;
  const auto target = read_target(std::string_view(words).substr(equals + 1), limits);
  if (!target) return std::unexpected(target.error());
  puzzle->rules.target = *target;
  return puzzle;
}

/// Fast path of `read_hand`, for digits, spaces, commas, `[]` and `=`. For any other text it
/// returns false and leaves the target unchanged; the text may still be a hand.
bool read_simple_hand(std::string_view text, Puzzle& puzzle) {
  puzzle.cards.clear();
  std::size_t before_equals = 0;
  const auto digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  for (std::size_t at = 0; at < text.size();) {
    if (digit_at(at)) {
      std::int64_t number = 0;
      while (digit_at(at) && number <= max_target) number = number * 10 + (text[at++] - '0');
      if (number > (before_equals > 0 ? max_target : max_card) || puzzle.cards.size() > max_cards)
        return false;
      puzzle.cards.push_back(number);
    } else if (const char sign = text[at++];
               sign == '=' && before_equals == 0 && !puzzle.cards.empty()) {
      before_equals = puzzle.cards.size();
    } else if (sign != ' ' && sign != ',' && sign != '[' && sign != ']') {
      return false;
    }
  }
  const std::size_t count = before_equals > 0 ? before_equals : puzzle.cards.size();
  if (count < min_cards || count > max_cards) return false;
  if (before_equals == 0) return true;
  if (puzzle.cards.size() != count + 1) return false;
  puzzle.rules.target = puzzle.cards.back();
  puzzle.cards.pop_back();
  return true;
}

}  // namespace

Message read_hand(std::string_view text, Puzzle& puzzle, Limits limits) {
  if (read_simple_hand(text, puzzle)) return {};
  auto read = read_any_hand(text, puzzle.rules, limits);
  if (!read) return looks_like_a_date(text) ? turned_into_a_date(text) : to_message(read.error());
  puzzle = std::move(*read);
  return {};
}

void append_hand(const Puzzle& puzzle, std::string& out) {
  constexpr std::size_t longest_number = 20;
  std::array<char, (max_checked_cards + 2) * (longest_number + 1)> text;
  char* end = text.data();
  for (const std::int64_t card : puzzle.cards | std::views::take(max_checked_cards)) {
    if (end != text.data()) *end++ = ' ';
    end = std::to_chars(end, end + longest_number, card).ptr;
  }
  if (puzzle.rules.target != Rules{}.target) {
    end = std::copy_n(" = ", 3, end);
    end = std::to_chars(end, end + longest_number, puzzle.rules.target).ptr;
  }
  out.append(text.data(), static_cast<std::size_t>(end - text.data()));
}

std::string print_hand(const Puzzle& puzzle, bool always_with_target) {
  std::string hand;
  append_hand(puzzle, hand);
  if (always_with_target && !names_a_target(hand))
    hand += " = " + std::to_string(puzzle.rules.target);
  return hand;
}

std::size_t count_cards(std::string_view text) {
  if (text.size() > longest_glance) return 0;
  const auto puzzle = read_any_hand(text, {}, Limits::referee);
  return puzzle ? puzzle->cards.size() : 0;
}

bool is_one_card(std::string_view text) {
  if (text.size() > longest_glance) return false;
  const auto with_another = read_puzzle("1 " + std::string(text));
  return with_another && with_another->cards.size() == 2;
}

bool is_meant_as_a_hand(std::string_view text) {
  text = trim(text).substr(0, longest_glance);
  const auto puzzle = read_any_hand(text, {}, Limits::referee);
  if (puzzle || puzzle.error().code == ErrorCode::cards_run_together) return true;

  const std::string spaced = bare(text);
  std::size_t words = 0;
  std::size_t numbers = 0;
  bool starts_with_a_number = false;
  for (const auto part : std::views::split(spaced, ' ')) {
    const std::string_view word(part.begin(), part.end());
    if (word.empty() || word == "=") continue;
    const bool is_number = word.find_first_not_of("0123456789.-/") == std::string_view::npos
                               ? word.find_first_not_of(".-/") != std::string_view::npos
                               : is_one_card(word);
    starts_with_a_number |= is_number && words == 0;
    numbers += is_number ? 1 : 0;
    ++words;
  }
  return numbers * 2 > words || (starts_with_a_number && numbers >= 2);
}

bool is_a_date_in_numbers(std::string_view text) {
  Puzzle date;
  return read_simple_hand(text, date) && date.cards.size() == 3 && date.cards[0] > 1900 &&
         date.cards[0] < 2100 && date.cards[1] <= 12 && date.cards[2] <= 31;
}

bool holds_only_separators(std::string_view line) { return trim(bare(line)).empty(); }

Message turned_into_a_date(std::string_view shown) {
  return sentences({shown.empty() ? message("A spreadsheet turned a cell into a date or time.")
                                  : message("A spreadsheet turned a cell into a date or time ({}).",
                                            excerpt(shown)),
                    message("Format the column as text, and type it again.")});
}

}  // namespace make24
