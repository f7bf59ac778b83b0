#include "game/house_rules.hpp"

#include <algorithm>

#include "puzzle/error_message.hpp"
#include "text/unicode.hpp"

namespace make24 {

bool HouseRules::is_valid() const {
  return cards >= fewest_cards && cards <= most_cards &&
         std::ranges::count(highest_choices, highest) > 0 && rules.target >= 0 &&
         rules.target <= highest_target;
}

DealOptions HouseRules::deal_options() const {
  constexpr double one_in_five = 0.2;
  return {.size = cards,
          .highest = highest,
          .impossible_share = impossible_hands ? one_in_five : 0,
          .rules = rules};
}

std::expected<std::vector<Card>, Message> read_playing_cards(std::string_view text,
                                                             std::size_t count) {
  const auto not_in_a_deck = [](const auto& card) {
    return std::unexpected(message("There is no card “{}”. Use 1 to 13, or A, J, Q and K.",
                                   "没有“{}”这张牌。请用 1 到 13，或 A、J、Q、K。", card));
  };
  const auto puzzle = read_puzzle(text);
  if (!puzzle && puzzle.error().code == ErrorCode::cards_run_together) {
    return std::unexpected(to_message(puzzle.error()));
  }
  if (!puzzle && puzzle.error().code != ErrorCode::wrong_card_count) {
    return not_in_a_deck(excerpt(puzzle.error().detail));
  }
  if (!puzzle || puzzle->cards.size() != count) {
    return std::unexpected(message("Choose {} cards.", "请选 {} 张牌。", count));
  }
  for (const std::int64_t rank : puzzle->cards) {
    if (rank < 1 || rank > 13) return not_in_a_deck(rank);
  }
  return with_suits(puzzle->cards);
}

}  // namespace make24
