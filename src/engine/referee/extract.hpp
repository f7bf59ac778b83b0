#pragma once

#include <optional>

#include "engine/referee/offer.hpp"

namespace make24 {

/// Finds the final answer of a response, in linear time, and lexes the parts that it needs into
/// `passage`. The puzzle only tells whole answers from steps: an offer is never chosen for being
/// right. If there is only an answer tag without arithmetic, returns an offer with no parts.
std::optional<OfferedAnswer> extract_offer(Passage& passage, const Puzzle& puzzle,
                                           std::optional<FoundIn> required);

/// Collects all the expressions, steps and claims in a pupil's text, skipping the words round them.
OfferedAnswer gather_offers(const Passage& passage, const Puzzle& puzzle);

}  // namespace make24
