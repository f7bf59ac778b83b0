#include "make24/solve.hpp"

#include <algorithm>
#include <new>

#include "expression/evaluator.hpp"
#include "expression/printer.hpp"
#include "puzzle/idea.hpp"
#include "puzzle/rules.hpp"
#include "solver/listing.hpp"
#include "solver/meeting.hpp"
#include "solver/quick.hpp"
#include "solver/search.hpp"

namespace make24 {
namespace {

/// Running out of budget or of memory is a result like any other.
template <class T, class Search>
T within(const Budget& budget, const Search& search) {
  try {
    Watch watch(budget);
    return search(watch);
  } catch (const OutOfBudget&) {
    return {.outcome = Outcome::gave_up};
  } catch (const std::bad_alloc&) {
    return {.outcome = Outcome::gave_up};
  }
}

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

Finding find_in_wide_tier(std::span<const Fraction> numbers, const Rules& rules,
                          const Budget& budget) {
  if (numbers.size() == 1) return {Outcome::impossible};  // It is too large to be the target.
  return within<Finding>(budget, [&](Watch& watch) {
    auto solution = meet_in_the_middle(Groups(numbers, rules), watch);
    return Finding{solution ? Outcome::solved : Outcome::impossible, std::move(solution)};
  });
}

/// `find_solution` for cards, which in the narrow tier goes straight to text.
Solutions solve_once(const Puzzle& puzzle, const Budget& budget) {
  std::array<Ratio, max_cards> ratios;
  std::ranges::transform(puzzle.cards, ratios.begin(), [](auto card) { return Ratio{card, 1}; });
  QuickSearch search(puzzle.rules);
  Solutions result{search.run(std::span(ratios).first(puzzle.cards.size()))};
  if (result.outcome == Outcome::solved) {
    result.expressions.push_back(write(search.solution(), puzzle.cards));
  } else if (result.outcome == Outcome::gave_up) {
    const Finding finding = find_in_wide_tier(to_fractions(puzzle.cards), puzzle.rules, budget);
    result.outcome = finding.outcome;
    if (finding.solution) result.expressions.push_back(print(natural_form(*finding.solution)));
  }
  return result;
}

}  // namespace

Finding find_solution(std::span<const Fraction> numbers, const Rules& rules, const Budget& budget) {
  Finding finding = find_in_narrow_tier(numbers, rules);
  if (finding.outcome == Outcome::gave_up) finding = find_in_wide_tier(numbers, rules, budget);
  // Fractions on the table may make whole steps in one order only.
  const bool may_reorder = !rules.whole_steps || std::ranges::all_of(numbers, &Fraction::is_whole);
  if (finding.solution && may_reorder) finding.solution = natural_form(*finding.solution);
  return finding;
}

Result<Solutions> solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  if (!options.all) return solve_once(puzzle, options.budget);
  return within<Solutions>(options.budget, [&](Watch& watch) {
    // For a long hand, proving that there is no solution is much quicker than listing none.
    if (puzzle.cards.size() >= 8 &&
        !meet_in_the_middle(Groups(to_fractions(puzzle.cards), puzzle.rules), watch)) {
      return Solutions{Outcome::impossible};
    }
    auto expressions = list_solutions(puzzle, options.limit, watch);
    return Solutions{expressions.empty() ? Outcome::impossible : Outcome::solved,
                     std::move(expressions)};
  });
}

Result<bool> same_idea(std::string_view first, std::string_view second, const Rules& rules) {
  const ReadOptions options{.faces = rules.faces, .allow_negation = true};
  const auto one = read_expression(first, options);
  if (!one) return std::unexpected(one.error());
  const auto other = read_expression(second, options);
  if (!other) return std::unexpected(other.error());
  return idea_key(*one) == idea_key(*other);
}

}  // namespace make24
