#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/dealing/hand_set.hpp"
#include "make24/deal.hpp"
#include "school/worksheets/worksheet.hpp"

namespace make24 {

inline constexpr std::size_t max_worksheet_hands = 2000;  ///< In all versions together.
inline constexpr std::size_t max_named_hands = 10'000;    ///< On all pupils' sheets together.
inline constexpr std::size_t max_versions = 100;
/// A seed that is left to chance stays below this, so that it can be copied from a footer.
inline constexpr std::uint32_t worksheet_seeds = 1'000'000;

/// One page of four-card hands.
constexpr std::size_t usual_sheet_hands(SheetLayout layout) {
  if (layout == SheetLayout::steps) return 6;
  return layout == SheetLayout::numbers ? 30 : 10;
}

struct WorksheetOptions {
  /// The count is per version. If no level is chosen, each of the four gets a quarter.
  DealOptions deal{.count = usual_sheet_hands(SheetLayout::cards)};
  /// Only hands that this strategy solves. Excludes a level, tiles and a range of targets.
  std::optional<Strategy> strategy;
  HandSet excluded;
  /// The teacher's own hands, shared out among the versions in place of dealt ones. They must be
  /// within the limits, and each may have its own target.
  std::vector<Puzzle> own_hands;
  std::size_t versions = 1;
  std::string title;  ///< If empty, the name of the game.
  Language language = Language::english;
  SheetStyle style;
  std::vector<SheetTaker> pupils;  ///< For the table to fill in.
  bool prints_names = true;        ///< And for a sheet each.
};

}  // namespace make24
