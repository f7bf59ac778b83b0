#include "engine/coach/rating/difficulty.hpp"

#include <array>
#include <utility>

#include "engine/coach/rating/scale.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/names.hpp"

namespace make24 {
namespace {

constexpr Names<Level, 4> level_names{"easy", "medium", "hard", "expert"};

}  // namespace

Result<Rating> Rater::rate(std::span<const std::int64_t> cards, const Budget& budget) {
  const auto effort = model_.effort(position_of(to_fractions(cards)), budget);
  if (!effort) return std::unexpected(effort.error());
  return *effort ? rating_of(**effort, cards.size(), rules_) : Rating{};
}

Result<Assessment> Rater::assess(std::span<const std::int64_t> cards, const Budget& budget) {
  const Position position = position_of(to_fractions(cards));
  const auto effort = model_.effort(position, budget);
  if (!effort) return std::unexpected(effort.error());
  if (!*effort) return Assessment{};

  Expression easiest = expression_of(position, (*effort)->easiest, rules_.target);
  bool needs_fraction = has_fraction(easiest);
  if (needs_fraction && (may_leave_cards(rules_) || cards.size() > EffortModel::numbers_in_view)) {
    // The model may have missed a whole-number way, so ask the solver before saying "fraction".
    const Rules whole = with_fractions(rules_, false);
    auto other = way_to_target(position, whole, budget);
    if (!other) return std::unexpected(other.error());
    needs_fraction = !*other;
    if (*other) easiest = std::move(**other);
  }
  return Assessment{rating_of(**effort, cards.size(), rules_), trait_of(easiest, needs_fraction),
                    easiest};
}

Result<Assessment> assess(const Puzzle& puzzle, const Budget& budget) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  return Rater(puzzle.rules).assess(puzzle.cards, budget);
}

Result<Rating> rate(const Puzzle& puzzle, const Budget& budget) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  return Rater(puzzle.rules).rate(puzzle.cards, budget);
}

Message to_message(Level level) {
  constexpr std::array words{phrase("easy"), phrase("medium"), phrase("hard"), phrase("expert")};
  return words.at(std::to_underlying(level));
}

std::string_view name(Level level) { return level_names.of(level); }

std::optional<Level> read_level(std::string_view name) { return level_names.find(name); }

}  // namespace make24
