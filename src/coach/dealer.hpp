#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "coach/hand_set.hpp"
#include "make24/deal.hpp"
#include "puzzle/deck.hpp"
#include "puzzle/random.hpp"

namespace make24 {

/// What puts the options outside their limits, if anything.
std::optional<Error> find_fault(const DealOptions& options);

/// One hand for the game, with suits, in the order drawn. Ignores the options' count and seed.
/// If the rules leave only one of the kinds that are to be mixed, solvable and impossible, it deals
/// that kind. If they leave no such hand at all, it fails with `too_few_hands`.
Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random);

/// `deal` as a stream, without the excluded hands. The first hands are held back until a clear
/// shortage would have shown, so only a narrow one among very many hands fails after some were
/// taken. An error from `take` ends the deal. The budget is for each hand.
Result<void> deal_each(const DealOptions& options, const HandSet& excluded, const Budget& budget,
                       const std::function<Result<void>(std::span<const Card>)>& take);

/// Every choice of values in order, even five of a kind, up to `max_deal` of them. The options'
/// level and `solvable` filter them if set; the count, seed and share are ignored.
Result<void> list_each(const DealOptions& options, std::optional<bool> solvable,
                       const HandSet& excluded, const Budget& budget,
                       const std::function<Result<void>(std::span<const std::int64_t>)>& take);

}  // namespace make24
