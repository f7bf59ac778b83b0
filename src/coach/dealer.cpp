#include "coach/dealer.hpp"

namespace make24 {

Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random) {
  const bool solvable = !random.chance(options.impossible_share);
  for (int tries = 0; tries < 2000; ++tries) {
    auto cards = draw_cards(options.size, options.highest, random);
    const auto rating = rate(puzzle_of(cards, options.rules));
    if (!rating) return std::unexpected(rating.error());
    if (rating->solvable != solvable) continue;
    if (!solvable || !options.level || rating->level == options.level) return cards;
  }
  return std::unexpected(Error{.code = ErrorCode::too_few_hands, .detail = "0"});
}

}  // namespace make24
