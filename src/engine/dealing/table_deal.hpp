#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/coach/strategies/way_by.hpp"
#include "engine/dealing/hand_set.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/text/message.hpp"
#include "make24/deal.hpp"

namespace make24 {

// One hand for someone who is waiting, with suits and in the order drawn. The work is bounded by
// counting hands, not by a clock, so a seed means the same cards on any machine. The options are
// for a deck and one target; their count and seed are ignored. `seen` hands are passed over unless
// there are no others.

/// Draws one target, if the options have a range of them.
DealOptions with_one_target(DealOptions options, Random& random);

/// How much less a hand is wanted, in points of difficulty: 0 if it has no drawback.
using Drawback = std::function<double(const Puzzle&)>;

/// A hand of the options' level, or of the nearest level that turns up in time. Impossible hands
/// come at the options' share, unless they are too rare to find. Fails with `too_few_hands` exactly
/// when `why_no_hand` has a reason.
Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random,
                                    const HandSet& seen = {}, const Drawback& drawback = {});

/// The same, but as near to a difficulty from 0 to 100 as turns up in time, whatever the level.
Result<std::vector<Card>> deal_near(double difficulty, const DealOptions& options, Random& random,
                                    const HandSet& seen = {}, const Drawback& drawback = {});

struct StrategyHand {
  std::vector<Card> cards;
  Expression solution;
};

/// A hand that the strategy solves, and if possible one for which it is the easiest way. Fails with
/// `too_few_hands` if none turns up, as for fractions under whole steps.
Result<StrategyHand> deal_for(Strategy strategy, const DealOptions& options, Random& random,
                              const HandSet& seen = {}, const SolutionTest& suits = {},
                              const Drawback& drawback = {});

/// False where the rules alone leave no room for the strategy.
bool may_work(Strategy strategy, const DealOptions& options);

/// Why the options leave no solvable hand, with what to change; nothing if they leave one.
std::optional<Message> why_no_hand(const DealOptions& options);

}  // namespace make24
