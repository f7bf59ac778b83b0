#include "engine/positions/way_to_target.hpp"

#include <algorithm>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/search.hpp"

namespace make24 {
namespace {

bool is_reached_by_trying(const Position& position, const Rules& rules) {
  if (is_won(position, rules)) return true;
  if (position.size() == 1) return false;
  if ((position.size() == 2 || !may_leave_cards(rules)) && !may_reach(position, rules.target))
    return false;
  return std::ranges::any_of(steps_from(position, rules), [&](const Step& step) {
    return is_reached_by_trying(after(position, step), rules);
  });
}

}  // namespace

Result<std::optional<Expression>> way_to_target(std::span<const Fraction> numbers,
                                                const Rules& rules, const Budget& budget) {
  Finding finding = find_solution(numbers, rules, budget);
  if (finding.outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  return std::move(finding.solution);
}

Result<bool> is_in_reach(const Position& position, const Rules& rules, const Budget& budget) {
  constexpr std::size_t most_to_try = 3;
  if (position.size() <= most_to_try) return is_reached_by_trying(position, rules);
  const auto way = way_to_target(position, rules, budget);
  if (!way) return std::unexpected(way.error());
  return way->has_value();
}

}  // namespace make24
