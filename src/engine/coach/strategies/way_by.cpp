#include "engine/coach/strategies/way_by.hpp"

#include <algorithm>
#include <utility>

#include "engine/coach/rating/effort.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// With spare cards: a step that could be left out, or one that goes on past the target.
bool has_needless_step(std::span<const Step> way, const Rules& rules) {
  return std::ranges::any_of(way, [&](const Step& step) {
    return step.value == step.left || step.value == step.right || step.left == rules.target ||
           step.right == rules.target;
  });
}

/// The choices of numbers to make the target from, fewest first.
std::vector<Position> choices_for(const Position& position, const Rules& rules) {
  if (!may_leave_cards(rules)) return {position};
  std::vector<Position> choices;
  for (std::size_t count = 1; count <= EffortModel::numbers_in_view; ++count) {
    for (Position& choice : choices_from(position, count)) choices.push_back(std::move(choice));
  }
  return choices;
}

}  // namespace

std::optional<std::vector<Step>> way_by(Strategy strategy, const Position& dealt,
                                        std::span<const Step> made, const Rules& rules,
                                        const SolutionTest& suits) {
  Position position = dealt;
  for (const Step& step : made) position = after(position, step);

  std::optional<std::vector<Step>> easiest;
  std::pair<std::size_t, double> least;
  std::vector<Step> all_steps(made.begin(), made.end());
  const auto consider = [&](std::span<const Step> way, double effort) {
    const std::pair rank(way.size(), comparable(effort));
    if ((easiest && rank >= least) || (may_leave_cards(rules) && has_needless_step(way, rules)))
      return;
    all_steps.resize(made.size());
    all_steps.insert(all_steps.end(), way.begin(), way.end());
    const Expression solution = expression_of(dealt, all_steps, rules.target);
    if (strategy_of(solution) != strategy || (suits && !suits(solution))) return;
    easiest.emplace(way.begin(), way.end());
    least = rank;
  };
  const EffortModel model(rules);
  for (const Position& choice : choices_for(position, rules)) {
    model.for_each_likely_way(choice, consider);
  }
  return easiest;
}

std::optional<Expression> solve_by(Strategy strategy, std::span<const Fraction> numbers,
                                   const Rules& rules, const SolutionTest& suits) {
  const Position position = position_of(numbers);
  const auto way = way_by(strategy, position, {}, rules, suits);
  return way ? std::optional(expression_of(position, *way, rules.target)) : std::nullopt;
}

}  // namespace make24
