#include <iostream>
#include <make24/check.hpp>
#include <make24/rate.hpp>
#include <make24/solve.hpp>

int main(int count, char** arguments) {
  const auto puzzle = make24::read_puzzle(count > 1 ? arguments[1] : "3 3 8 8");
  if (!puzzle) {
    std::cerr << make24::describe(puzzle.error()) << '\n';
    return 2;
  }

  // With a puzzle that was read and no time limit, these calls cannot fail.
  const auto solutions = make24::solve(*puzzle, {.all = true});
  for (const std::string& solution : solutions->expressions) std::cout << solution << '\n';

  if (const auto level = make24::rate(*puzzle)->level) std::cout << make24::name(*level) << '\n';

  const auto judgement = make24::check(*puzzle, "3 + 3 + 8 + 8");
  std::cout << make24::describe(*judgement, puzzle->rules) << '\n';
}
