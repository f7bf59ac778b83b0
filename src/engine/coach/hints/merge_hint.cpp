#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/coach/hints/hint.hpp"
#include "engine/coach/hints/ladder.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/deadline.hpp"

namespace make24 {
namespace {

/// The numbers of a position that are not among the others.
std::vector<Fraction> apart_from(const Position& position, const Position& others) {
  std::vector<Fraction> rest;
  std::ranges::set_difference(position, others, std::back_inserter(rest), std::greater{});
  return rest;
}

/// A table, and the steps that led to it as far as the earlier tables show them.
struct Played {
  explicit Played(std::span<const std::vector<Fraction>> tables)
      : dealt(position_of(tables.front())), table(dealt) {
    for (const auto& numbers : tables.subspan(1)) {
      const Position earlier = std::exchange(table, position_of(numbers));
      if (auto step = step_between(earlier, table)) {
        steps.push_back(std::move(*step));
      } else {
        dealt = table;
        steps.clear();
      }
    }
  }

  Position dealt;
  Position table;
  std::vector<Step> steps;
};

/// The idea, the two numbers to start with unless the idea leaves no doubt of them, and the step.
std::vector<Clue> clues_along(std::span<const Step> way, const Position& table,
                              const Rules& rules) {
  std::vector clues{idea_of(expression_of(table, way, rules.target), rules)};
  const Step& step = way.front();
  const Position pair = position_of(std::vector{step.left, step.right});
  const Position named = position_of(clues.front().numbers);
  if (pair != named && pair != apart_from(table, named) && table.front() != table.back()) {
    clues.push_back({message("Start with {} and {}.", print(step.left, Notation::school),
                             print(step.right, Notation::school)),
                     pair});
  }
  clues.push_back(
      {sentences({message("Next step: {}.", print(step, Notation::school)), rule_of_signs(step)}),
       pair});
  return clues;
}

Hint hint_along(std::span<const Step> way, Played played, const Rules& rules,
                const HintOptions& options) {
  Hint hint{.outcome = Outcome::solved};
  if (way.empty()) {
    hint.clues = {{message("That makes {} already.", rules.target), {rules.target}}};
  } else {
    hint.next = way.front();
    hint.clues = clues_along(way, played.table, rules);
    reassure(hint.clues, !played.steps.empty(), rules, options);
  }
  played.steps.insert(played.steps.end(), way.begin(), way.end());
  hint.strategy = strategy_of(expression_of(played.dealt, played.steps, rules.target));
  return hint;
}

/// `open` is an earlier table, from which `way` reaches the target.
Hint hint_back(const Position& lost, const Position& open, std::span<const Step> way,
               const Rules& rules) {
  const std::size_t back = open.size() - lost.size();
  Hint hint{.outcome = Outcome::impossible, .go_back = back};
  const Message undo = plural("Undo {} step.", "Undo {} steps.", back);
  hint.clues = {{sentences({out_of_reach(rules), undo}), apart_from(lost, open)}};
  if (way.empty()) return hint;
  hint.clues.push_back(after_going_back(idea_of(expression_of(open, way, rules.target), rules)));
  hint.clues.push_back(
      {message("Once you are back, work out {}.", print(way.front(), Notation::school))});
  return hint;
}

Hint find_hint(std::span<const std::vector<Fraction>> tables, const Rules& rules,
               const Budget& budget, const HintOptions& options) {
  const Deadline deadline(budget);
  for (std::size_t back = 0; back < tables.size(); ++back) {
    const Played played(tables.first(tables.size() - back));
    const auto way = way_to_teach(played.dealt, played.steps, rules, deadline.rest(), options);
    if (!way) return hint_gave_up();
    if (!*way) continue;
    // In the order in which the solution is written, which is the order of its idea.
    const std::vector<Step> steps = expression_of(played.table, **way, rules.target).steps();
    return back == 0 ? hint_along(steps, played, rules, options)
                     : hint_back(position_of(tables.back()), played.table, steps, rules);
  }
  return hint_no_solution(rules);
}

}  // namespace

Hint hint_for_merges(std::span<const std::vector<Fraction>> tables, const Rules& rules,
                     const Budget& budget, const HintOptions& options) {
  return with_aim(find_hint(tables, rules, budget, options), rules, options);
}

}  // namespace make24
