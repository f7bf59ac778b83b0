#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/expression/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The five ways to join two numbers without going below zero. They suffice: reversing each
/// negative subtraction changes only signs, and signs.hpp settles those.
enum class Way : std::uint8_t { difference, sum, product, quotient, inverse_quotient };

inline constexpr std::array every_way{Way::difference, Way::sum, Way::product, Way::quotient,
                                      Way::inverse_quotient};

/// An expression without values or ownership, for searches to build freely.
struct Formula {
  const Formula* left;  ///< Null for a number.
  const Formula* right;
  Operator op;
  std::uint8_t number;  ///< For a number: its place in the hand.

  static constexpr Formula of_number(std::uint8_t place) {
    return {nullptr, nullptr, Operator::add, place};
  }
};

/// Room for the parts of two formulas.
class Formulas {
 public:
  const Formula& number(std::uint8_t place) { return parts_[size_++] = Formula::of_number(place); }
  const Formula& step(const Formula& left, Operator op, const Formula& right) {
    return parts_[size_++] = {&left, &right, op, 0};
  }

 private:
  std::array<Formula, 4 * max_cards> parts_;
  std::size_t size_ = 0;
};

/// The same text as `print(natural_form(...))`, but much faster.
std::string write(const Formula& formula, std::span<const std::int64_t> cards);

Expression to_expression(const Formula& formula, std::span<const Fraction> numbers);

/// A legal step on the two expressions, in either order, that makes the value.
std::optional<Expression> step_to(const Fraction& value, const Expression& one,
                                  const Expression& other, const Rules& rules);

}  // namespace make24
