#pragma once

#include <optional>

#include "engine/referee/offer.hpp"

namespace make24 {

/// The offer that the writer of a response stands by, in time linear in its length. The puzzle
/// tells a whole answer from a part of one, and never whether it is right. Without an offer, a
/// whole tag gives one that is no answer. Reads what it needs of the text into the passage.
std::optional<OfferedAnswer> extract_offer(Passage& passage, const Puzzle& puzzle,
                                           std::optional<FoundIn> required);

/// All that a pupil offers in a text, which may have words round it.
OfferedAnswer gather_offers(const Passage& passage, const Puzzle& puzzle);

}  // namespace make24
