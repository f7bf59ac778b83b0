#pragma once

#include <vector>

#include "make24/deal.hpp"
#include "puzzle/deck.hpp"
#include "puzzle/random.hpp"

namespace make24 {

/// One hand for the game, with suits, in the order drawn. Ignores the options' count and seed.
/// Where the rules leave no such hand it fails with `too_few_hands`.
Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random);

}  // namespace make24
