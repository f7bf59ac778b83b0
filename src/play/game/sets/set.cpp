#include "play/game/sets/set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {

std::expected<std::vector<Puzzle>, Message> read_hands(std::string_view list, const Rules& rules) {
  std::vector<Puzzle> hands;
  for (const auto part : std::views::split(list, ';')) {
    const std::string_view text(part.begin(), part.end());
    if (trim(text).empty()) continue;
    const std::size_t equals = text.find('=');
    const auto target = equals == text.npos ? rules.target : read_target(text.substr(equals + 1));
    const auto cards = read_playing_cards(text.substr(0, equals), rules);
    if (!cards || !target) {
      return std::unexpected(sentences({message("Hand {} cannot be read.", hands.size() + 1),
                                        to_message(cards ? target.error() : cards.error())}));
    }
    hands.push_back(puzzle_of(*cards, rules));
    hands.back().rules.target = *target;
  }
  return hands;
}

std::optional<Message> find_fault(const SetOfHands& set) {
  if (set.hands.empty() || set.hands.size() > most_set_hands) {
    return message("A set to play on a screen has 1 to {} hands.", most_set_hands);
  }
  for (const Puzzle& hand : set.hands) {
    if (hand.cards.size() > HouseRules::most_cards) {
      return message("A game has at most {} cards.", HouseRules::most_cards);
    }
    if (const auto fault = find_fault(hand)) return to_message(*fault);
  }
  if (printable(set.title) != set.title) return message("A title cannot hold control characters.");
  return find_fault_in_title(set.title);
}

std::optional<Message> find_fault_in_title(std::string_view title) {
  if (title.size() <= max_title_bytes) return std::nullopt;
  return message("The title is too long: it may have {} letters, or {} Chinese characters.",
                 max_title_bytes, max_title_bytes / 3);
}

std::optional<Message> find_fault_in_name(std::string_view name, std::size_t most_characters) {
  if (trim(name).empty()) return message("Type a name.");
  if (printable(name) != name) return message("A name cannot hold control characters.");
  std::size_t characters = 0;
  for (; !name.empty(); ++characters) name.remove_prefix(first_character(name).bytes);
  if (characters <= most_characters) return std::nullopt;
  return message("A name has at most {} characters.", most_characters);
}

std::string digest_of(std::string_view text) {
  std::uint64_t mixed = 0;
  for (const char byte : text) mixed = Random(mixed + static_cast<unsigned char>(byte)).next();
  return fmt::format("{:012x}", mixed >> 16U);
}

std::size_t hands_right(const std::vector<SetAnswer>& answers) {
  return answers.size() -
         static_cast<std::size_t>(std::ranges::count(answers, 0U, &SetAnswer::ways));
}

Duration time_of(const std::vector<SetAnswer>& answers) {
  Duration total{};
  for (const SetAnswer& answer : answers) total += answer.time;
  return total;
}

}  // namespace make24
