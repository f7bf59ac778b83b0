#include "engine/coach/strategies/strategy.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/coach/rating/trait.hpp"
#include "engine/coach/strategies/shape.hpp"

namespace make24 {
namespace {

/// Whether an operand of some chain undoes another, as the nines do in `4*6*9/9`.
bool has_cancelling_pair(const Expression& part) {
  if (part.is_number()) return false;
  const std::vector<Term> terms = terms_of(part);
  return std::ranges::any_of(terms, [&](const Term& term) {
    const auto undoes = [&](const Term& other) {
      return other.inverse != term.inverse && other.operand.value() == term.operand.value();
    };
    return (terms.size() > 2 && std::ranges::any_of(terms, undoes)) ||
           has_cancelling_pair(term.operand);
  });
}

Strategy product_strategy(const Expression& product) {
  const auto has_factor = [&](std::int64_t factor) {
    return product.value() == 24 &&
           (product.left().value() == factor || product.right().value() == factor);
  };
  if (has_factor(8)) return Strategy::three_eights;
  if (has_factor(6)) return Strategy::four_sixes;
  if (has_factor(12)) return Strategy::two_twelves;
  return product.value().is_zero() ? Strategy::one_and_zero : Strategy::factors;
}

bool is_product(const Term& term) {
  return !term.operand.is_number() && term.operand.op() == Operator::multiply;
}

/// For a solution without idle steps, fractions or large numbers, which does more than add.
Strategy plain_strategy(const Expression& core) {
  if (core.is_number()) return Strategy::one_and_zero;
  if (core.op() == Operator::multiply) return product_strategy(core);
  const std::vector<Step> steps = core.steps();
  const auto divides = [](const Step& step) {
    return step.op == Operator::divide && step.value != 1;
  };
  if (std::ranges::any_of(steps, divides)) return Strategy::dividing;
  const auto products = std::ranges::count_if(terms_of(core), is_product);
  if (products == 0 || !is_additive(core.op())) return Strategy::one_and_zero;
  return products == 1 ? Strategy::product_then_adjust : Strategy::two_products;
}

}  // namespace

Strategy strategy_of(const Expression& solution) {
  if (is_signed(solution)) return strategy_of(without_signs(solution));
  const std::vector<Step> steps = solution.steps();
  if (steps.size() < 2) return steps.empty() ? Strategy::single_card : Strategy::pair;
  if (made_to_idle(solution)) return Strategy::one_and_zero;
  if (std::ranges::all_of(steps, is_additive, &Step::op)) return Strategy::sums;
  const Expression core = without_idle_steps(solution);
  if (has_cancelling_pair(core)) return Strategy::one_and_zero;
  if (has_fraction(solution)) return Strategy::fraction;
  if (has_large_number(solution)) return Strategy::large_number;
  return plain_strategy(core);
}

}  // namespace make24
