#include "make24/solve.hpp"

#include <set>

#include "expression/evaluator.hpp"
#include "expression/printer.hpp"
#include "puzzle/idea.hpp"
#include "puzzle/rules.hpp"
#include "solver/plain.hpp"
#include "solver/search.hpp"

namespace make24 {

Finding find_solution(std::span<const Fraction> numbers, const Rules& rules,
                      const Budget& /*budget*/) {
  Finding finding{Outcome::impossible};
  for_each_plain_solution(numbers, rules, [&](const Expression& found) {
    finding = {Outcome::solved, natural_form(found)};
    return false;
  });
  return finding;
}

Result<Solutions> solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  Solutions solutions{Outcome::impossible};
  std::set<std::string> keys;
  for_each_plain_solution(to_fractions(puzzle.cards), puzzle.rules, [&](const Expression& found) {
    solutions.outcome = Outcome::solved;
    if (keys.insert(idea_key(found)).second) {
      solutions.expressions.push_back(print(natural_form(found)));
    }
    return options.all && keys.size() != options.limit;
  });
  return solutions;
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
