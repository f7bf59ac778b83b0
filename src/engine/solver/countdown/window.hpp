#pragma once

#include <algorithm>

#include "engine/solver/countdown/arithmetic.hpp"

namespace make24 {

/// The values that a search cares for, both ends included.
template <class Value>
struct Window {
  Value lowest;
  Value highest;

  bool holds(const Value& value) const { return value - lowest <= highest - lowest; }
};

/// For each step with y, except multiplying by a y of zero, calls `visit` with the range of x whose
/// results are in the window, and with the step as a function of x that is legal for any x.
template <class Word, class Visit>
[[gnu::always_inline]] inline void undo_steps(Window<Word> window, Word y, Operators operators,
                                              const Visit& visit) {
  const auto [lowest, highest] = window;
  constexpr Word most = ~Word{0};
  const auto subtract = [y](Word x) { return difference(x, y); };
  const auto add = [=](Word x) { return sum_or(x, y, subtract(x)); };
  const auto multiply = [=](Word x) { return product_or(x, y, subtract(x)); };
  const auto divide = [=](Word x) { return quotient_or(x, y, subtract(x)); };
  const auto divide_y = [=](Word x) { return x == 0 ? y : quotient_or(y, x, subtract(x)); };
  const auto where = [&](Word from, Word to, const auto& step) __attribute__((always_inline)) {
    if (from <= to) visit(Window<Word>{from, to}, step);
  };
  const auto rounded_up = [](Word top, Word bottom) { return top / bottom + (top % bottom != 0); };

  if (y <= highest) where(lowest - std::min(lowest, y), highest - y, add);
  if (y == 0) return;
  where(sum_or(lowest, y, most), sum_or(highest, y, most), subtract);
  if (y >= lowest) where(y - std::min(y, highest), y - lowest, subtract);
  if (operators == Operators::add_subtract) return;
  where(rounded_up(lowest, y), highest / y, multiply);
  if (operators == Operators::no_division || highest == 0) return;
  if (y > 1) where(product_or(lowest, y, most), product_or(highest, y, most), divide);
  if (y >= lowest) where(rounded_up(y, highest), y / std::max<Word>(lowest, 1), divide_y);
}

}  // namespace make24
