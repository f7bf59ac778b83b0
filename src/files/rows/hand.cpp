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
  const auto target = read_target(std::string_view(words).substr(equals + 1));
  if (!target) return std::unexpected(target.error());
  puzzle->rules.target = *target;
  if (auto fault = find_contradiction(puzzle->rules)) return std::unexpected(std::move(*fault));
  return puzzle;
}

/// Fast path of `read_hand`, for numbers, spaces, commas, `[]` and `=`. For any other text it
/// returns false and leaves the puzzle unchanged; the text may still be a hand.
bool read_simple_hand(std::string_view text, Puzzle& puzzle) {
  std::array<std::int64_t, max_cards + 1> numbers;
  std::size_t count = 0;
  std::size_t before_equals = 0;
  std::int64_t highest = max_card;
  const char* const end = text.data() + text.size();
  const auto is_digit_at = [end](const char* at) { return at != end && *at >= '0' && *at <= '9'; };
  for (const char* at = text.data(); at != end;) {
    const char first = *at++;
    if ((first >= '0' && first <= '9') || (first == '-' && is_digit_at(at))) {
      std::int64_t number = first == '-' ? 0 : first - '0';
      while (is_digit_at(at) && number <= highest) number = number * 10 + (*at++ - '0');
      if (number > highest || count == numbers.size()) return false;
      numbers[count++] = first == '-' ? -number : number;
      if (at != end && *at == '-') return false;
      if (at != end && *at == ' ') ++at;
    } else if (first == '=' && before_equals == 0 && count > 0) {
      before_equals = count;
      highest = max_target;
    } else if (first != ' ' && first != ',' && first != '[' && first != ']') {
      return false;
    }
  }
  const std::size_t cards = before_equals > 0 ? before_equals : count;
  if (cards < min_cards || cards > max_cards || (before_equals > 0 && count != cards + 1))
    return false;
  puzzle.cards.assign(numbers.begin(), numbers.begin() + cards);
  if (before_equals > 0) puzzle.rules.target = numbers[cards];
  return true;
}

}  // namespace

Message read_hand(std::string_view text, Puzzle& puzzle, Limits limits) {
  if (read_simple_hand(text, puzzle)) {
    const auto fault = find_contradiction(puzzle);
    return fault ? to_message(*fault) : Message{};
  }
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
         date.cards[0] < 2100 && std::ranges::min(date.cards) >= 0 && date.cards[1] <= 12 &&
         date.cards[2] <= 31;
}

bool holds_only_separators(std::string_view line) { return trim(bare(line)).empty(); }

Message turned_into_a_date(std::string_view shown) {
  return sentences({shown.empty() ? message("A spreadsheet turned a cell into a date or time.")
                                  : message("A spreadsheet turned a cell into a date or time ({}).",
                                            excerpt(shown)),
                    message("Format the column as text, and type it again.")});
}

}  // namespace make24
