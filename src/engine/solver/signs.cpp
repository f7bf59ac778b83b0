#include "engine/solver/signs.hpp"

#include <utility>

namespace make24 {
namespace {

/// `taken` has a bit for each number that has been given its place.
const Formula& formula_of(const Expression& part, std::span<const Fraction> numbers,
                          std::uint32_t& taken, Formulas& parts) {
  if (!part.is_number()) {
    const Formula& left = formula_of(part.left(), numbers, taken, parts);
    return parts.step(left, part.op(), formula_of(part.right(), numbers, taken, parts));
  }
  std::uint8_t place = 0;
  while ((taken >> place & 1U) != 0 || magnitude(numbers[place]) != part.value()) ++place;
  taken |= 1U << place;
  return parts.number(place);
}

}  // namespace

Signs Signer::signs_of(const Formula& formula) const {
  if (formula.left == nullptr) return sign_of((negatives_ >> formula.number & 1U) != 0);
  return signs_after(signs_of(*formula.left), formula.op, signs_of(*formula.right));
}

const Formula& Signer::settle(const Formula& formula, Formulas& parts) const {
  return give(formula, sign_of((signs_of(formula) & wanted_) == negative), parts);
}

/// Each side stays positive unless it must be negative, which keeps the answer easy to read.
const Formula& Signer::give(const Formula& formula, Signs sign, Formulas& parts) const {
  if (formula.left == nullptr) return parts.number(formula.number);
  const Signs lefts = signs_of(*formula.left);
  const Signs rights = signs_of(*formula.right);
  for (const Signs left : {positive, negative}) {
    for (const Signs right : {positive, negative}) {
      const bool fits = (signs_after(left, formula.op, right) & sign) != 0;
      if (!fits || (lefts & left) == 0 || (rights & right) == 0) continue;
      const Formula& first = give(*formula.left, left, parts);
      const Formula& second = give(*formula.right, right, parts);
      if (!is_additive(formula.op)) return parts.step(first, formula.op, second);
      if (left != sign) return parts.step(second, Operator::subtract, first);
      const bool adds = (right == sign) == (formula.op == Operator::add);
      return parts.step(first, adds ? Operator::add : Operator::subtract, second);
    }
  }
  std::unreachable();
}

std::optional<Expression> with_signs(const Expression& solution, std::span<const Fraction> numbers,
                                     std::int64_t target) {
  std::uint32_t negatives = 0;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if (numbers[at].is_negative()) negatives |= 1U << at;
  }
  const Signer signer(negatives, target);
  Formulas parts;
  std::uint32_t taken = 0;
  const Formula& formula = formula_of(solution, numbers, taken, parts);
  if (!signer.can_settle(formula)) return std::nullopt;
  return to_expression(signer.settle(formula, parts), numbers);
}

}  // namespace make24
