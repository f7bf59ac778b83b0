#include "make24/solve.hpp"

#include "expression/printer.hpp"
#include "puzzle/rules.hpp"
#include "solver/plain.hpp"

namespace make24 {

Result<Solutions> solve(const Puzzle& puzzle, const SolveOptions& /*options*/) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  const auto solution = first_plain_solution(puzzle);
  if (!solution) return Solutions{Outcome::impossible};
  return Solutions{Outcome::solved, {print(*solution)}};
}

}  // namespace make24
