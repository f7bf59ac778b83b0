#include "engine/solver/search.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/meeting.hpp"
#include "engine/solver/quick.hpp"

namespace make24 {
namespace {

Finding find_in_narrow_tier(std::span<const Fraction> numbers, const Rules& rules) {
  std::array<Ratio, max_cards> ratios;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const auto words = numbers[at].words();
    if (!words) return {Outcome::gave_up};
    ratios.at(at) = {words->numerator, words->denominator};
  }
  QuickSearch search(rules);
  const Outcome outcome = search.run(std::span(ratios).first(numbers.size()));
  if (outcome != Outcome::solved) return {outcome};
  return {outcome, to_expression(search.solution(), numbers)};
}

/// Cards that differ only in sign make a search longer, so it starts on their magnitudes. That
/// proves most impossible hands so, and its solution can usually be given the target's sign.
std::optional<Expression> find_in_wide_tier(std::span<const Fraction> numbers, const Rules& rules,
                                            Watch& watch) {
  const Groups groups(numbers, rules);
  if (!groups.is_signed()) return meet_in_the_middle(groups, watch);
  const auto found = meet_in_the_middle(groups.without_signs(), watch);
  if (!found) return std::nullopt;
  const auto settled = with_signs(*found, numbers, rules.target);
  return settled ? settled : meet_in_the_middle(groups, watch);
}

std::optional<Expression> use_every_number(std::span<const Fraction> numbers, const Rules& rules,
                                           Watch& watch) {
  Finding finding = find_in_narrow_tier(numbers, rules);
  // A single number that is too large for the narrow tier is not the target.
  if (finding.outcome == Outcome::gave_up && numbers.size() > 1) {
    finding.solution = find_in_wide_tier(numbers, rules, watch);
  }
  // If only whole steps are allowed but some numbers are fractions, reordering may break the rule.
  const bool may_reorder =
      !forbids_fractions(rules) || std::ranges::all_of(numbers, &Fraction::is_whole);
  if (finding.solution && may_reorder) return natural_form(*finding.solution);
  return finding.solution;
}

/// Of equally short solutions, one in whole numbers is the easier to follow.
std::optional<Expression> use_fewest_numbers(std::span<const Fraction> numbers, const Rules& rules,
                                             Watch& watch) {
  const Groups groups(numbers, rules, 0);
  std::optional<Expression> first;
  std::vector<Fraction> chosen;
  for (const Group choice : groups.choices()) {
    const std::size_t size = groups.size_of(choice);
    if (first && (size > chosen.size() || size > most_searched_in_full)) break;
    groups.copy_leaves(choice, chosen);
    auto solution = use_every_number(chosen, rules, watch);
    if (!solution) continue;
    if (std::ranges::all_of(solution->steps(), &Fraction::is_whole, &Step::value)) return solution;
    if (!first) first = std::move(solution);
  }
  return first;
}

}  // namespace

std::optional<Expression> search_for_solution(std::span<const Fraction> numbers, const Rules& rules,
                                              Watch& watch) {
  return may_leave_cards(rules) ? use_fewest_numbers(numbers, rules, watch)
                                : use_every_number(numbers, rules, watch);
}

Finding find_solution(std::span<const Fraction> numbers, const Rules& rules, const Budget& budget) {
  const auto search = [&](Watch& watch) {
    auto solution = search_for_solution(numbers, rules, watch);
    return Finding{solution ? Outcome::solved : Outcome::impossible, std::move(solution)};
  };
  return within(budget, search).value_or(Finding{Outcome::gave_up});
}

}  // namespace make24
