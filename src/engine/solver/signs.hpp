#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/solver/formula.hpp"

// The searches work on magnitudes. A formula on magnitudes fits signed numbers too, once each + or
// − is traded for the one that gives the same magnitude. That leaves only the result's sign open.
namespace make24 {

/// The signs that a formula can be given, a bit for each. It can have either if it needs a
/// subtraction somewhere, since that can be turned round. Zero counts as positive.
enum Signs : std::uint8_t { positive = 1, negative = 2, either = positive | negative };

constexpr Signs sign_of(bool is_negative) { return is_negative ? negative : positive; }

/// The signs with which a result of the right magnitude is the target.
constexpr Signs signs_for(std::int64_t target) {
  return target == 0 ? either : sign_of(target < 0);
}

constexpr Signs opposite(Signs signs) {
  return signs == either ? either : sign_of(signs == positive);
}

/// With no leading minus, a sum must start with a term that has the sign that it contributes.
constexpr Signs signs_after(Signs left, Operator op, Signs right) {
  if (op == Operator::subtract) right = opposite(right);
  if (is_additive(op)) return left == right ? left : either;
  return left == either || right == either ? either : sign_of(left != right);
}

/// Turns formulas on the magnitudes of a hand into formulas on its numbers.
class Signer {
 public:
  /// `negatives` has a bit for the place of each negative number.
  Signer(std::uint32_t negatives, std::int64_t target)
      : negatives_(negatives), wanted_(signs_for(target)) {}

  bool can_settle(const Formula& formula) const { return (signs_of(formula) & wanted_) != 0; }
  /// The formula with the target's sign, which it must be able to have. It lives in `parts`.
  const Formula& settle(const Formula& formula, Formulas& parts) const;

 private:
  Signs signs_of(const Formula& formula) const;
  const Formula& give(const Formula& formula, Signs sign, Formulas& parts) const;

  std::uint32_t negatives_;
  Signs wanted_;
};

/// Settles a solution that uses the magnitudes of all the numbers, if it can have the target's
/// sign.
std::optional<Expression> with_signs(const Expression& solution, std::span<const Fraction> numbers,
                                     std::int64_t target);

}  // namespace make24
