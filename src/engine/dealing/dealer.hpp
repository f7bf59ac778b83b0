#pragma once

#include <expected>
#include <functional>
#include <optional>

#include "engine/dealing/hand_picker.hpp"
#include "engine/dealing/hand_set.hpp"
#include "engine/dealing/shortage.hpp"
#include "engine/dealing/stock.hpp"
#include "engine/dealing/table_deal.hpp"
#include "make24/deal.hpp"

namespace make24 {

/// Whether the hands are shown as playing cards, and not as plain numbers.
constexpr bool has_playing_cards(const DealOptions& options) {
  return !options.tiles && !options.krypto && options.lowest > 0;
}

/// What puts the options outside their limits, if anything.
std::optional<Error> find_fault(const DealOptions& options);

/// `deal` as a stream, without the excluded hands. The first hands are held back until a clear
/// shortage would have shown, so only a narrow one among very many hands fails after some were
/// taken. An error from `take` ends the deal. The budget is for finding each hand.
std::expected<void, DealError> deal_puzzles(
    const DealOptions& options, const HandSet& excluded, const Budget& budget,
    const std::function<Result<void>(const DealtHand&)>& take,
    Patience patience = Patience::to_the_end);

/// Gives up after a few seconds, unless the user has said with a timeout how long to wait.
inline Patience patience_for(const Budget& budget) {
  return budget.timeout ? Patience::to_the_end : Patience::a_few_seconds;
}

/// Every choice of values in order, even five of a kind, with every target, up to `max_deal` of
/// them. The options' level and `solvable` filter them if set; the count, seed and share are
/// ignored.
std::expected<void, DealError> list_each(const DealOptions& options, std::optional<bool> solvable,
                                         const HandSet& excluded, const Budget& budget,
                                         const std::function<Result<void>(const Puzzle&)>& take);

}  // namespace make24
