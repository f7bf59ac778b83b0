#include "files/rows/heading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "engine/expression/lexer.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/rows/hand.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t usual_cards = 4;

/// A number or a card's letter, and the text between it and its neighbours.
struct Item {
  std::string text;
  std::size_t value = 0;  ///< 0 for a letter.
  std::string before;     ///< In lower case, without spaces.
  std::string after;
  bool is_negative = false;
  /// The same texts with only their suit signs, and spaces for the rest.
  std::string suits_before;
  std::string suits_after;

  std::string signed_text() const { return (is_negative ? "-" : "") + text; }
  std::int64_t signed_value() const {
    const auto size = static_cast<std::int64_t>(std::min<std::size_t>(value, max_target + 1));
    return is_negative ? -size : size;
  }
};
using Items = std::span<const Item>;

/// Normalises a heading: full-width forms to ASCII, suits to ♥ or ♠, `②` and `第十二` to digits.
std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    const bool may_count = !start_among(text, vocabulary::before_counts).empty();
    text.remove_prefix(bytes);
    if (code >= U'①' && code <= U'⑳') {
      plain += fmt::format("({})", static_cast<unsigned>(code - U'①' + 1));
    } else if (U"♠♥♦♣♤♡♢♧"sv.contains(code)) {
      plain += U"♥♦♡♢"sv.contains(code) ? "♥" : "♠";
    } else if (!U"\uFE0E\uFE0F"sv.contains(code)) {
      append_character(code == U'−' ? U'-' : plain_form(code), plain);
    }
    std::size_t number = 0;
    for (std::string_view digit;
         may_count && !(digit = start_among(text, vocabulary::counting_words)).empty();) {
      const std::size_t value = 1 + vocabulary::counting_words.find(digit) / (digit.size() + 1);
      number = value == 10 ? std::max<std::size_t>(number, 1) * 10 : number + value;
      text.remove_prefix(digit.size());
    }
    if (number > 0) plain += std::to_string(number);
  }
  return plain;
}

/// Whether the text ends in the sign of the number that follows. A dash that hangs on what comes
/// before it is a hyphen, as in `1-2-3-4`, `Q-1` and `第1题-3`.
bool ends_in_a_sign(std::string_view text) {
  if (!text.ends_with('-') && !text.ends_with('+')) return false;
  text.remove_suffix(1);
  if (text.empty()) return true;
  return !is_digit(text.back()) && !is_letter(text.back()) && !")-"sv.contains(text.back()) &&
         !text.ends_with("题") && !text.ends_with("点");
}

/// In a bare hand, letters in either case are cards. Among words, only capitals are.
std::vector<Item> items_of(std::string_view text, bool is_bare) {
  std::vector<Item> items;
  std::string gap;
  std::string suits;
  const auto end_item = [&] {
    if (items.empty()) return;
    items.back().after = gap;
    items.back().suits_after = suits;
  };
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const auto is_alike = is_digit(text[at]) ? is_digit : is_letter;
    for (end = at + 1; is_alike(text[at]) && end < text.size() && is_alike(text[end]);) ++end;
    const std::string_view word = text.substr(at, end - at);
    const bool is_card = word.size() == 1 && (is_bare || word.front() <= 'Z') &&
                         letter_value(word.front(), {}) &&
                         (end == text.size() || !is_digit(text[end]));
    if (is_digit(word.front()) || is_card) {
      const bool has_sign = ends_in_a_sign(text.substr(0, at));
      if (has_sign) gap.pop_back();
      if (has_sign && gap.ends_with('(') && text.substr(end).starts_with(')')) {
        gap.pop_back();
        ++end;
      }
      end_item();
      Item& item = items.emplace_back(std::string(word), 0, std::exchange(gap, {}));
      item.is_negative = has_sign && text[at - 1] == '-';
      item.suits_before = std::exchange(suits, {});
      std::from_chars(word.data(), word.data() + word.size(), item.value);
    } else if (const std::string_view suit = start_among(text.substr(at), "♥|♠"); !suit.empty()) {
      suits += suit;
      end = at + suit.size();
    } else {
      suits += ' ';
      if (word != " ") gap += ascii_lowercase(word);
    }
  }
  end_item();
  return items;
}

bool is_labelled(const Item& item) {
  static const Pattern label(fmt::format("… ({})", vocabulary::before_question_numbers));
  return item.signed_value() > 0 && label.matches(item.before);
}

bool is_cued(const Item& item) {
  static const Pattern cue(fmt::format("… ({}) (:|=)?", vocabulary::before_targets));
  static const Pattern link(fmt::format("({}) …", vocabulary::between_target_and_hand));
  static const Pattern ending(fmt::format("({}) …", vocabulary::after_targets));
  return is_digit(item.text.front()) &&
         (link.matches(item.after) ||
          (cue.matches(item.before) &&
           (item.after.empty() || item.after.starts_with('(') || item.after.starts_with(')') ||
            ending.matches(item.after))));
}

/// The longest run of items that may be cards. Items joined by `-`, `/` or `.` may be a date or a
/// range, so such a run needs at least four.
Items find_cards(Items items) {
  Items cards;
  for (const std::string_view sign : {""sv, "-"sv, "/"sv, "."sv}) {
    const auto parts = [&](const Item& item) {
      if (!sign.empty()) return item.before != sign;
      std::string_view gap = item.before;
      gap.remove_prefix(start_among(gap, ",|、|;").size());
      const bool has_unit = !start_among(item.after, vocabulary::units).empty();
      return has_unit || (!gap.empty() && !is_among(gap, vocabulary::between_cards));
    };
    for (Items rest = items; !rest.empty();) {
      const Items run(rest.begin(), std::ranges::find_if(rest.subspan(1), parts));
      if (run.size() > cards.size() && run.size() >= (sign.empty() ? min_cards : usual_cards))
        cards = run;
      rest = rest.subspan(run.size());
    }
  }
  return cards;
}

/// Whether the run's first item is a question number or a target, as in `Q2 1 5 5 5`.
bool starts_with_no_card(Items run, bool starts_the_heading, std::size_t likely_number) {
  const Item& first = run.front();
  const bool is_numbered = starts_the_heading && first.after == "、";
  if (run.size() < 3) return is_numbered && run.back().text.size() == usual_cards;
  const bool stands_apart =
      run.size() > 3 && !run[1].before.empty() && run[1].before != run[2].before;
  const bool is_one_too_many = run.size() > usual_cards;
  if (is_cued(first) && std::cmp_greater(first.value, king)) return stands_apart || is_one_too_many;
  if (is_labelled(first) && first.before == "q") return true;
  return (is_labelled(first) || is_numbered) &&
         (stands_apart || (is_one_too_many && first.value == likely_number));
}

}  // namespace

Heading read_heading(std::string_view text, const Rules& rules, std::size_t likely_number) {
  constexpr std::size_t longest = 1024;
  std::string plain = plain_text(trim(text).substr(0, longest));
  const bool is_bare =
      count_cards(plain) > min_cards || (count_cards(plain) > 0 && !plain.starts_with("Q "));
  if (!is_bare && (plain.starts_with("Q ") || plain.starts_with("Q."))) plain.erase(1, 1);
  const std::vector<Item> all = items_of(plain, is_bare);
  const auto starts_the_heading = [&](const Item& item) {
    return &item == all.data() && (item.before.empty() || is_among(item.before, "(|[|【|*"));
  };
  Items run = find_cards(all);
  if (!run.empty() && starts_with_no_card(run, starts_the_heading(run.front()), likely_number))
    run = run.subspan(1);
  if (run.size() < min_cards) run = {};

  Heading heading;
  Puzzle hand{.rules = rules};
  std::string cards;
  std::optional<std::int64_t> target;
  for (const Item& item : all) {
    const bool is_equated = !run.empty() && &item == &run.back() + 1 &&
                            is_among(item.before, "=|→|->|=>|⇒|]=|)=") && is_digit(item.text[0]);
    const bool is_run_together = run.empty() && cards.empty() && !item.is_negative &&
                                 item.text.size() == usual_cards && !item.text.contains('0');
    if (!run.empty() && &item >= &run.front() && &item <= &run.back()) {
      cards += (cards.empty() ? item.suits_before : "") + item.signed_text() + item.suits_after;
      if (item.suits_after.empty()) cards += ' ';
    } else if ((is_equated || is_cued(item)) &&
               target.value_or(item.signed_value()) == item.signed_value()) {
      target = item.signed_value();
      heading.is_worded = heading.is_worded || !is_equated;
    } else if (is_run_together) {
      for (const char digit : item.text) cards += {digit, ' '};
    } else if (!heading.is_labelled && is_labelled(item)) {
      heading.number = item.value;
      heading.is_worded = heading.is_labelled = true;
    } else if (starts_the_heading(item) && item.signed_value() > 0 &&
               start_among(item.after, vocabulary::units).empty()) {
      heading.number = item.value;
      heading.is_labelled =
          all.size() == 1 && (item.after.empty() || is_among(item.after, ")|.|、|]"));
    } else if (is_digit(item.text.front()) && heading.stray.empty()) {
      // A 24 may just name the game, so it is stray only if the rules alone set another target.
      const bool is_the_name =
          item.signed_value() == Rules{}.target && (target || rules.target == Rules{}.target);
      if (!is_the_name) heading.stray = item.signed_text();
    }
  }

  // Two numbers, a possible date, or digits run together are a hand only with more evidence.
  const bool is_plain = run.size() > 3 || (run.size() == 3 && !is_a_date_in_numbers(cards));
  if (target && std::abs(*target) <= max_target) heading.target = target;
  if (cards.empty()) return {{}, heading.number, heading.is_labelled, false, {}, heading.target};
  const bool is_set = target || (run.empty() ? all.size() <= 2 && all.back().after.empty()
                                             : (is_bare || heading.number > 0) && run.size() == 2 &&
                                                   run.back().after.empty());
  if (target) cards += fmt::format("= {}", *target);
  if ((is_plain || is_set) && read_hand(cards, hand).empty()) heading.hand = std::move(hand);
  if (!heading.hand) heading.stray.clear();
  return heading;
}

}  // namespace make24
