#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "coach/hand_set.hpp"
#include "make24/deal.hpp"
#include "text/message.hpp"
#include "worksheet/worksheet.hpp"

namespace make24 {

inline constexpr std::size_t max_worksheet_hands = 2000;  ///< In all versions together.
inline constexpr std::size_t max_versions = 100;
inline constexpr std::size_t max_title_bytes = 300;
inline constexpr std::size_t usual_sheet_hands = 10;  ///< One page of four-card hands.

struct WorksheetOptions {
  DealOptions deal{.count = usual_sheet_hands};  ///< The count is for each version.
  HandSet excluded;
  /// The teacher's own hands, within the limits, which the versions share out. With these nothing
  /// is dealt; they must have the rules of `deal`, but each may have its own target.
  std::vector<Puzzle> own_hands;
  std::size_t versions = 1;
  std::string title;  ///< If empty, the name of the game.
  Language language = Language::english;
  Paper paper = Paper::a4;
};

struct Plan {
  Worksheet worksheet;
  std::vector<Message> warnings;  ///< About own hands that are impossible or repeated.
};

/// Chooses, orders and solves the hands. The budget is for each hand.
Result<Plan> plan_worksheet(const WorksheetOptions& options, const Budget& budget = {});

}  // namespace make24
