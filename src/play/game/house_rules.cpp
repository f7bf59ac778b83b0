#include "play/game/house_rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "engine/puzzle/rules.hpp"

namespace make24 {

bool HouseRules::is_valid() const {
  return cards >= fewest_cards && cards <= most_cards &&
         std::ranges::count(highest_choices, highest) > 0 &&
         std::abs(rules.target) <= highest_target;
}

DealOptions HouseRules::deal_options() const {
  constexpr double one_in_five = 0.2;
  DealOptions options = pack == Pack::krypto ? krypto_deal() : DealOptions{};
  options.size = cards;
  options.lowest = pack == Pack::digits ? 0 : 1;
  options.highest = pack == Pack::cards ? highest : pack == Pack::digits ? 9 : krypto_deck.highest;
  options.impossible_share = impossible_hands ? one_in_five : 0;
  options.rules = rules;
  return options;
}

bool HouseRules::deals(const Puzzle& puzzle) const {
  const DealOptions deal = deal_options();
  const auto is_in_deck = [&](std::int64_t card) {
    if (has_negative_suits(rules)) card = std::abs(card);
    return card >= deal.lowest && card <= deal.highest;
  };
  const bool has_target =
      deal.krypto ? is_in_deck(puzzle.rules.target) : puzzle.rules.target == rules.target;
  return has_target && with_target(puzzle.rules, rules.target) == rules &&
         puzzle.cards.size() == cards && std::ranges::all_of(puzzle.cards, is_in_deck);
}

const Preset* find_preset(std::string_view name) {
  const auto found = std::ranges::find(presets, name, &Preset::name);
  return found == presets.end() ? nullptr : &*found;
}

Result<std::vector<Card>> read_playing_cards(std::string_view text, const Rules& rules) {
  // A card keeps its rank, whatever it counts.
  Rules for_ranks = rules;
  for_ranks.faces = Faces::eleven_to_thirteen;
  auto puzzle = read_puzzle(text, for_ranks);
  if (!puzzle && puzzle.error().code == ErrorCode::cards_run_together) {
    puzzle = read_puzzle(std::string(puzzle.error().detail), for_ranks);
  }
  if (!puzzle) return std::unexpected(puzzle.error());
  return with_suits(*puzzle);
}

}  // namespace make24
