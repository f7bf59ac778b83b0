#include "play/game/journey/goal.hpp"

#include <algorithm>
#include <utility>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {

bool Goal::accepts(const Expression& answer) const {
  if (kind != Kind::use && kind != Kind::avoid) return true;
  return (std::ranges::count(answer.steps(), sign, &Step::op) > 0) == (kind == Kind::use);
}

Message Goal::label() const {
  switch (kind) {
    case Kind::plain:
      return {};
    case Kind::targets:
      return message("New targets");
    case Kind::use:
      return message("Use {}", print(sign, Notation::school));
    case Kind::avoid:
      return message("No {}", print(sign, Notation::school));
    case Kind::two_ways:
      return message("Two ways");
    case Kind::maybe:
      return message("Can it be done?");
    case Kind::race:
      return message("Race the owl");
    case Kind::gate:
      return message("The big test");
  }
  std::unreachable();
}

Message Goal::task() const {
  switch (kind) {
    case Kind::plain:
      return {};
    case Kind::targets:
      return message("Look up! Every hand has a new number to make.");
    case Kind::use:
      return message("Your answer must have a {} in it.", print(sign, Notation::school));
    case Kind::avoid:
      return message("Can you do it without {}?", print(sign, Notation::school));
    case Kind::two_ways:
      return message("Find two different ways.");
    case Kind::maybe:
      return message("Some of these hands cannot be done. If you are sure, tap No solution.");
    case Kind::race:
      return message("Race me! Finish before my clock runs out.");
    case Kind::gate:
      return message("Show all that you have learnt in this world!");
  }
  std::unreachable();
}

std::optional<Expression> simplest_solution(const Puzzle& puzzle, const SolutionTest& suits) {
  for (const Strategy strategy : every_strategy()) {
    if (auto found = solve_by(strategy, to_fractions(puzzle.cards), puzzle.rules, suits)) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace make24
