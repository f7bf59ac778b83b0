#include "play/game/sets/code.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <charconv>
#include <cstdlib>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "play/game/sets/bits.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t code_format = 1;
constexpr unsigned format_bits = 3;
constexpr unsigned length_digits = 3;
constexpr unsigned checksum_digits = 6;
constexpr std::size_t longest_coded_answer = 100;

enum class AnswerKind : std::uint8_t { blank, claim, expression };

// A symbol of an answer takes three bits. Where an operand is due, 0 to 5 are the cards' places.
constexpr unsigned symbol_bits = 3;
constexpr std::string_view before_operands = "012345(-";
constexpr std::string_view after_operands = "+-*/)$";

std::string as_digits(std::uint64_t number, unsigned digits) {
  BitWriter bits;
  bits.put(number, digits * bits_in_a_digit);
  return bits.finish();
}

std::string checksum_of(std::string_view digits) {
  boost::crc_basic<32> sum(0x04C11DB7, 0xFFFFFFFF, 0xFFFFFFFF, true, true);
  sum.process_bytes(digits.data(), digits.size());
  return as_digits(sum.checksum(), checksum_digits);
}

std::string sealed(std::string_view marker, BitWriter& bits) {
  const std::string content = bits.finish();
  return std::string(marker) + as_digits(content.size(), length_digits) + content +
         checksum_of(content);
}

void put_rules(Rules rules, BitWriter& bits) {
  rules.target = Rules{}.target;
  for (std::size_t at = 0; at < rule_fields().size(); ++at) {
    const RuleField& rule = rule_fields()[at];
    if (rule.get(rules) == rule.get({})) continue;
    bits.put(1, 1);
    bits.put_number(at);
    bits.put_signed(rule.get(rules));
  }
  bits.put(0, 1);
}

Rules take_rules(BitReader& bits) {
  Rules rules;
  while (bits.take(1) == 1) {
    const RuleField& rule = rule_fields()[bits.take_number(rule_fields().size() - 1)];
    const std::int64_t value = bits.take_signed();
    if (bits.require(value >= rule.lowest && value <= rule.highest)) rule.set(rules, value);
  }
  return rules;
}

void put_set(const SetOfHands& set, BitWriter& bits) {
  std::int64_t lowest = max_card;
  std::int64_t highest = -max_card;
  for (const Puzzle& hand : set.hands) {
    lowest = std::min(lowest, std::ranges::min(hand.cards));
    highest = std::max(highest, std::ranges::max(hand.cards));
  }
  const auto width =
      static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(highest - lowest)));
  bits.put(code_format, format_bits);
  bits.put_text(set.title);
  put_rules(set.hands.front().rules, bits);
  bits.put_signed(lowest);
  bits.put_number(width);
  bits.put_number(set.hands.size());
  std::pair shape{std::size_t{4}, Rules{}.target};
  for (const Puzzle& hand : set.hands) {
    const bool differs = std::exchange(shape, {hand.cards.size(), hand.rules.target}) != shape;
    bits.put(differs ? 1 : 0, 1);
    if (differs) {
      bits.put_number(shape.first);
      bits.put_signed(shape.second);
    }
    for (const std::int64_t card : hand.cards)
      bits.put(static_cast<std::uint64_t>(card - lowest), width);
  }
}

SetOfHands take_set(BitReader& bits) {
  bits.require(bits.take(format_bits) == code_format);
  SetOfHands set{bits.take_text(max_title_bytes)};
  Puzzle hand{std::vector<std::int64_t>(4), take_rules(bits)};
  const std::int64_t lowest = bits.take_signed();
  const auto width = static_cast<unsigned>(bits.take_number(32));
  for (std::uint64_t left = bits.take_number(most_set_hands); left > 0; --left) {
    if (bits.take(1) == 1) {
      hand.cards.resize(bits.take_number(max_cards));
      hand.rules.target = bits.take_signed();
    }
    for (std::int64_t& card : hand.cards)
      card = lowest + static_cast<std::int64_t>(bits.take(width));
    set.hands.push_back(hand);
  }
  bits.require(!find_fault(set));
  return set;
}

void put_answer(std::string_view text, const Puzzle& hand, BitWriter& bits) {
  using enum AnswerKind;
  const AnswerKind kind = text.empty() ? blank : text == "none" ? claim : expression;
  bits.put(std::to_underlying(kind), 2);
  if (kind != expression) return;
  const auto cards = magnitudes_of(hand.cards);
  for (bool has_operand = false; !text.empty();) {
    std::int64_t number = 0;
    std::size_t symbol = (has_operand ? after_operands : before_operands).find(text.front());
    const char* end = text.data() + 1;
    if (is_digit(static_cast<char32_t>(text.front()))) {
      end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
      symbol = static_cast<std::size_t>(std::ranges::find(cards, number) - cards.begin());
    }
    bits.put(symbol, symbol_bits);
    has_operand = is_digit(static_cast<char32_t>(text.front())) || text.front() == ')';
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  }
  bits.put(after_operands.find('$'), symbol_bits);
}

std::string take_answer(const Puzzle& hand, BitReader& bits) {
  const auto kind = static_cast<AnswerKind>(bits.take(2));
  bits.require(kind <= AnswerKind::expression);
  if (kind != AnswerKind::expression) return kind == AnswerKind::claim ? "none" : "";
  std::string text;
  for (bool has_operand = false; bits.require(text.size() <= longest_coded_answer);) {
    const std::string_view symbols = has_operand ? after_operands : before_operands;
    const std::size_t place = bits.take(symbol_bits);
    if (!bits.require(place < symbols.size()) || symbols[place] == '$') break;
    const bool is_card = is_digit(static_cast<char32_t>(symbols[place]));
    if (!is_card) {
      text += symbols[place];
    } else if (bits.require(place < hand.cards.size())) {
      text += std::to_string(std::abs(hand.cards[place]));
    }
    has_operand = is_card || symbols[place] == ')';
  }
  return text;
}

/// The content of the code whose length starts these letters, or nothing.
std::string unsealed(std::string_view letters) {
  std::string digits;
  std::size_t wanted = length_digits;
  for (; digits.size() < wanted && digits.size() < letters.size();) {
    // Somebody may have typed the code again.
    const char letter = letters[digits.size()];
    const char digit = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
    if (!code_digits.contains(digit)) return {};
    digits += digit;
    if (digits.size() != length_digits) continue;
    wanted += BitReader(digits).take(length_digits * bits_in_a_digit) + checksum_digits;
  }
  if (digits.size() < wanted) return {};
  std::string content = digits.substr(length_digits, wanted - length_digits - checksum_digits);
  return digits.ends_with(checksum_of(content)) ? content : "";
}

std::unexpected<Message> why_unread(const FoundCode& code) {
  return std::unexpected(code.digits.empty()
                             ? message("Its code is cut short or changed. Ask for it again.")
                             : message("Its code needs a later release of make24."));
}

}  // namespace

std::string code_of(const SetOfHands& set) {
  BitWriter bits;
  put_set(set, bits);
  return sealed(set_marker, bits);
}

std::string code_of(const SetResult& result) {
  BitWriter bits;
  put_set(result.set, bits);
  bits.put_text(result.name);
  for (std::size_t at = 0; at < result.answers.size(); ++at) {
    const SetAnswer& answer = result.answers[at];
    put_answer(answer.text, result.set.hands[at], bits);
    bits.put_number(static_cast<std::uint64_t>(answer.time / std::chrono::seconds(1)));
  }
  return sealed(result_marker, bits);
}

std::vector<FoundCode> find_codes(std::string_view text, std::string_view marker) {
  std::string letters;
  std::vector<std::pair<std::size_t, std::size_t>> markers;  // In the letters, and in the text.
  for (std::size_t at = 0; at < text.size();) {
    const auto [written, bytes] = first_character(text.substr(at));
    const char32_t code = plain_form(written);
    if (is_digit(code) || is_letter(code)) {
      letters += static_cast<char>(is_digit(code) ? code : code & ~0x20U);
      if (letters.ends_with(marker)) markers.emplace_back(letters.size(), at);
    }
    at += bytes;
  }
  // The U of the next marker is no digit, so no letter is read twice.
  std::vector<FoundCode> codes;
  codes.reserve(markers.size());
  for (const auto& [start, offset] : markers)
    codes.push_back({offset, unsealed(std::string_view(letters).substr(start))});
  return codes;
}

std::expected<SetOfHands, Message> read_set(const FoundCode& code) {
  BitReader bits(code.digits);
  SetOfHands set = take_set(bits);
  if (bits.has_failed()) return why_unread(code);
  return set;
}

std::expected<SetResult, Message> read_result(const FoundCode& code) {
  constexpr std::size_t most_name_bytes = 4 * most_pupil_name_characters;
  constexpr std::uint64_t most_seconds = UINT32_MAX / 1000;
  BitReader bits(code.digits);
  SetResult result{take_set(bits), bits.take_text(most_name_bytes)};
  for (const Puzzle& hand : result.set.hands) {
    result.answers.push_back(
        {take_answer(hand, bits), std::chrono::seconds(bits.take_number(most_seconds))});
  }
  if (bits.has_failed() || find_fault_in_name(result.name, most_pupil_name_characters))
    return why_unread(code);
  return result;
}

std::expected<SetOfHands, Message> find_set(std::string_view text) {
  if (text.size() > max_chat_bytes)
    return std::unexpected(message("The text is larger than {} MB.", max_chat_bytes >> 20));
  const std::vector<FoundCode> codes = find_codes(text, set_marker);
  if (codes.empty()) {
    return std::unexpected(message(
        "There is no homework in this text. Copy the whole message, with the code that starts with "
        "{}.",
        set_marker));
  }
  auto set = read_set(codes.back());
  if (set) return set;
  return std::unexpected(sentences({message("This homework cannot be opened."), set.error()}));
}

Phrase result_heading() { return phrase("make24 result"); }

Message result_text(const SetResult& result) {
  std::string marks;
  for (const SetAnswer& answer : result.answers) marks += answer.ways > 0 ? "✓" : "✗";
  return message("{}: {}\n{}\n{} of {} right in {}\n{}\n{}", result_heading(), result.name,
                 result.set.title.empty() ? message("A set of hands") : verbatim(result.set.title),
                 hands_right(result.answers), result.answers.size(),
                 print_minutes(time_of(result.answers)), marks, code_of(result));
}

}  // namespace make24
