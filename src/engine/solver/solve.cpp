#include "make24/solve.hpp"

#include <algorithm>
#include <array>

#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/listing.hpp"
#include "engine/solver/quick.hpp"
#include "engine/solver/search.hpp"

namespace make24 {
namespace {

/// `find_solution` for cards, which in the narrow tier goes straight to text.
Solutions solve_once(const Puzzle& puzzle, const Budget& budget) {
  if (!may_leave_cards(puzzle.rules)) {
    std::array<Ratio, max_cards> ratios;
    std::ranges::transform(puzzle.cards, ratios.begin(), [](auto card) { return Ratio{card, 1}; });
    QuickSearch search(puzzle.rules);
    Solutions result{search.run(std::span(ratios).first(puzzle.cards.size()))};
    if (result.outcome == Outcome::solved) {
      result.expressions.push_back(write(search.solution(), puzzle.cards));
    }
    if (result.outcome != Outcome::gave_up) return result;
  }
  const Finding finding = find_solution(to_fractions(puzzle.cards), puzzle.rules, budget);
  Solutions result{finding.outcome};
  if (finding.solution) result.expressions.push_back(print(*finding.solution));
  return result;
}

Solutions solve_in_every_way(const Puzzle& puzzle, std::size_t limit, Watch& watch) {
  // For a long hand, proving that there is no solution is much quicker than listing none.
  if (puzzle.cards.size() >= 8 &&
      !search_for_solution(to_fractions(puzzle.cards), puzzle.rules, watch)) {
    return {Outcome::impossible};
  }
  auto expressions = list_solutions(puzzle, limit, watch);
  return {expressions.empty() ? Outcome::impossible : Outcome::solved, std::move(expressions)};
}

}  // namespace

Result<Solutions> solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  if (!options.all) return solve_once(puzzle, options.budget);
  const auto list = [&](Watch& watch) { return solve_in_every_way(puzzle, options.limit, watch); };
  return within(options.budget, list).value_or(Solutions{Outcome::gave_up});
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
