#include "play/game/journey/goal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// A language may have a word for it.
Message name_of(Operator sign) {
  constexpr std::array names{phrase_in("a kind of step", "+"), phrase_in("a kind of step", "−"),
                             phrase_in("a kind of step", "×"), phrase_in("a kind of step", "÷")};
  return names.at(
      static_cast<std::size_t>(std::ranges::find(every_operator, sign) - every_operator.begin()));
}

}  // namespace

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
      return message("Use {}", name_of(sign));
    case Kind::avoid:
      return message("No {}", name_of(sign));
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
      return message("Your answer must have a {} in it.", name_of(sign));
    case Kind::avoid:
      return message("Can you do it without {}?", name_of(sign));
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
