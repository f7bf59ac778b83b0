#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/expression/fraction.hpp"

namespace make24 {

/// Each operator's value is its ASCII sign.
enum class Operator : char { add = '+', subtract = '-', multiply = '*', divide = '/' };

inline constexpr std::array every_operator{Operator::add, Operator::subtract, Operator::multiply,
                                           Operator::divide};

constexpr bool is_additive(Operator op) { return op == Operator::add || op == Operator::subtract; }

/// Returns nullopt for a division by zero.
std::optional<Fraction> apply(const Fraction& left, Operator op, const Fraction& right);

/// One line of working: `8 ÷ 3 = 8/3`.
struct Step {
  Fraction left;
  Operator op = Operator::add;
  Fraction right;
  Fraction value;

  int negative_operands() const { return int{left.is_negative()} + int{right.is_negative()}; }
  bool takes_away_a_negative() const { return op == Operator::subtract && right.is_negative(); }
  bool operator==(const Step&) const = default;
};

/// An immutable tree of operations that knows its value. Copies share their nodes.
class Expression {
 public:
  explicit Expression(Fraction number) : value_(std::move(number)) {}

  /// Returns nullopt for a division by zero.
  static std::optional<Expression> combine(Expression left, Operator op, Expression right);

  const Fraction& value() const { return value_; }
  bool is_number() const { return !operation_; }

  // These three are for expressions that are not numbers.
  Operator op() const;
  const Expression& left() const;
  const Expression& right() const;

  /// The working, in the order of evaluation.
  std::vector<Step> steps() const;
  /// The leaves, from left to right.
  std::vector<Fraction> numbers() const;

 private:
  struct Operation;

  Fraction value_;
  std::shared_ptr<const Operation> operation_;
};

}  // namespace make24
