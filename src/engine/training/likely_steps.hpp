#pragma once

#include <vector>

#include "engine/positions/next_steps.hpp"
#include "engine/puzzle/random.hpp"

namespace make24 {

/// `steps_from` in an order in which a person might try them. It goes by how a step looks, and
/// knows nothing of where it leads. Chance decides among those that look about equally good.
std::vector<Step> likely_steps(const Position& position, const Rules& rules, Random& random);

}  // namespace make24
