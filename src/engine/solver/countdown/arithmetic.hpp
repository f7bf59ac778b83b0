#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "engine/expression/fraction.hpp"
#include "engine/solver/watch.hpp"
#include "engine/solver/weight.hpp"
#include "make24/puzzle.hpp"

// The kinds of value that a ValueSets can hold: unsigned words of three widths for whole steps, and
// Fraction for any steps.

namespace make24 {

using DoubleWord = __uint128_t;

/// Calls `search` with a zero of the narrowest word type that loses no result up to `highest`.
/// Throws OutOfBudget if there is none, which cannot happen within the limits.
///
/// Steps that overflow the word are skipped. That is safe: an intermediate value v is below the
/// weight of the numbers that make it and, by undoing the later steps, below the weight of the
/// other numbers and the result. So v² is below the total weight. (If v is multiplied by zero, its
/// numbers can instead be multiplied by that zero one at a time.)
template <class Search>
auto with_narrowest_word(std::span<const Fraction> numbers, double highest, const Search& search) {
  const double square = weight_of(numbers) * (highest + 1);
  if (square < 0x1p63) return search(std::uint32_t{});
  if (square < 0x1p127) return search(std::uint64_t{});
  if (square < 0x1p255) return search(DoubleWord{});
  throw OutOfBudget{};
}

/// The number must fit in `Value`.
template <class Value>
Value to_value(const Fraction& number) {
  if constexpr (std::is_same_v<Value, Fraction>) {
    return number;
  } else {
    if (const auto words = number.words()) return static_cast<Value>(words->numerator);
    Value word = 0;
    for (const char digit : number.to_string()) word = word * 10 + (digit - '0');
    return word;
  }
}

template <class Word>
Fraction to_fraction(Word word) {
  constexpr std::int64_t base = std::int64_t{1} << 62U;
  if (DoubleWord{word} < base) return static_cast<std::int64_t>(word);
  return to_fraction(DoubleWord{word} / base) * base + static_cast<std::int64_t>(word % base);
}

/// Use the high bits of the hash: they are the well mixed ones.
template <class Word>
std::uint64_t hash_of(Word word) {
  const auto folded = static_cast<std::uint64_t>(word ^ DoubleWord{word} >> 64U);
  return folded * 0x9E3779B97F4A7C15;
}
inline std::uint64_t hash_of(const Fraction& fraction) {
  return hash_of(std::bit_cast<std::uint64_t>(fraction.approximate()));
}

inline constexpr std::size_t most_results_of_a_pair = 5;

template <class Value>
Value difference(const Value& x, const Value& y) {
  return std::max(x, y) - std::min(x, y);
}

// These return `otherwise` if the step overflows or is not whole. The searches pass the difference,
// which is always legal, and so avoid an unpredictable branch.

template <class Word>
Word sum_or(Word x, Word y, Word otherwise) {
  Word sum = 0;
  return __builtin_add_overflow(x, y, &sum) ? otherwise : sum;
}

template <class Word>
Word product_or(Word x, Word y, Word otherwise) {
  Word product = 0;
  return __builtin_mul_overflow(x, y, &product) ? otherwise : product;
}

template <class Word>
Word quotient_or(Word x, Word y, Word otherwise) {
  const Word inexact = -static_cast<Word>(x % y != 0);
  return (otherwise & inexact) | (x / y & ~inexact);
}

/// Calls `take` with the result of each legal step on two values, perhaps with repeats.
template <class Word, class Take>
[[gnu::always_inline]] inline void for_each_result(Word x, Word y, Operators operators,
                                                   const Take& take) {
  const Word high = x < y ? y : x;
  const Word low = x ^ y ^ high;
  take(high - low);
  take(sum_or(x, y, high - low));
  if (operators == Operators::add_subtract) return;
  take(product_or(x, y, high - low));
  if (operators == Operators::no_division || low == 0) return;  // 0 / x is also the product.
  take(quotient_or(high, low, high - low));
}

template <class Take>
void for_each_result(const Fraction& x, const Fraction& y, Operators operators, const Take& take) {
  take(difference(x, y));
  take(x + y);
  if (operators == Operators::add_subtract) return;
  take(x * y);
  if (operators == Operators::no_division || x.is_zero() || y.is_zero()) return;
  take(x / y);
  take(y / x);
}

}  // namespace make24
