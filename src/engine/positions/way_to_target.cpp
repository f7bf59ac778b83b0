#include "engine/positions/way_to_target.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/positions/completion.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/search.hpp"

namespace make24 {
namespace {

Fraction magnitude(const Fraction& number) { return number.is_negative() ? -number : number; }

/// Puts the real numbers in place of their magnitudes, trading + for − where signs call for it.
/// Returns an expression for the part's value, for its negative, or one for each.
std::vector<Expression> with_signs(const Expression& part, std::vector<Fraction>& numbers) {
  if (part.is_number()) {
    const auto found = std::ranges::find(numbers, part.value(), magnitude);
    std::vector leaf{Expression(*found)};
    numbers.erase(found);
    return leaf;
  }
  std::vector<Expression> forms;
  const auto offer = [&](const Expression& left, Operator op, const Expression& right) {
    auto form = Expression::combine(left, op, right);
    if (magnitude(form->value()) == magnitude(part.value()) &&
        std::ranges::find(forms, form->value(), &Expression::value) == forms.end()) {
      forms.push_back(std::move(*form));
    }
  };
  const auto lefts = with_signs(part.left(), numbers);
  const auto rights = with_signs(part.right(), numbers);
  for (const Expression& left : lefts) {
    for (const Expression& right : rights) {
      if (is_additive(part.op())) {
        offer(left, Operator::add, right);
        offer(left, Operator::subtract, right);
        offer(right, Operator::subtract, left);
      } else {
        offer(left, part.op(), right);
      }
    }
  }
  return forms;
}

bool is_reached_by_trying(const Position& position, const Rules& rules) {
  if (is_won(position, rules)) return true;
  if (position.size() == 1) return false;
  if ((position.size() == 2 || !may_leave_cards(rules)) && !may_reach(position, rules.target))
    return false;
  return std::ranges::any_of(steps_from(position, rules), [&](const Step& step) {
    return is_reached_by_trying(after(position, step), rules);
  });
}

}  // namespace

Result<std::optional<Expression>> way_to_target(std::span<const Fraction> numbers,
                                                const Rules& rules, const Budget& budget) {
  // Signs make no new magnitudes, so the fast solver's "impossible" holds for any signs.
  std::vector<Fraction> magnitudes;
  for (const Fraction& number : numbers) magnitudes.push_back(magnitude(number));
  const Finding finding = find_solution(magnitudes, rules, budget);
  if (finding.outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  if (!finding.solution) return std::nullopt;

  std::vector<Fraction> signed_numbers(numbers.begin(), numbers.end());
  for (Expression& form : with_signs(*finding.solution, signed_numbers)) {
    if (form.value() == rules.target && keeps_to(rules, form)) return std::move(form);
  }

  // That way gives the target's negative, as −3 × 8 does, or takes a negative step that the rules
  // forbid. Another may still work.
  auto completion = complete(numbers, {}, rules, budget);
  if (!completion) return std::unexpected(completion.error());
  if (!*completion) return std::nullopt;
  return std::move((*completion)->solution);
}

Result<bool> is_in_reach(const Position& position, const Rules& rules, const Budget& budget) {
  constexpr std::size_t most_to_try = 3;
  if (position.size() <= most_to_try) return is_reached_by_trying(position, rules);
  const auto way = way_to_target(position, rules, budget);
  if (!way) return std::unexpected(way.error());
  return way->has_value();
}

}  // namespace make24
