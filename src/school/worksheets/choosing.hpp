#pragma once

#include <expected>
#include <vector>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/dealing/shortage.hpp"
#include "school/worksheets/options.hpp"

namespace make24 {

struct ChosenHand {
  std::vector<Card> cards;
  Puzzle puzzle;
  Rating rating;
  std::optional<Expression> solution;  ///< By the sheet's strategy, or else the easiest.
};

/// The hands of all versions together, none twice. The options must be within their limits. Own
/// hands that are repeated or impossible get a warning.
std::expected<std::vector<ChosenHand>, DealError> choose_hands(const WorksheetOptions& options,
                                                               const Budget& budget,
                                                               std::vector<Message>& warnings);

}  // namespace make24
