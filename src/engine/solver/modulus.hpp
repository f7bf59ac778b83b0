#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/expression/fraction.hpp"

namespace make24 {

/// A fraction modulo a prime, times 2^32 (Montgomery form, which multiplies without dividing).
/// Residues add, multiply and divide as their fractions do, so equal values have equal residues,
/// however large they are.
using Residue = std::uint32_t;

/// Modulo any prime, some targets look like a simple fraction: modulo 1,500,000,001, 10^9 is -2/3.
/// The many ways to make that would flood a search with false hits.
bool looks_simple(std::int64_t target, std::uint32_t prime);

/// A prime for which the target does not look like a simple fraction.
std::uint32_t prime_for(std::int64_t target);

class Modulus {
 public:
  /// The prime must be odd and below 2^31.
  explicit Modulus(std::uint32_t prime);

  /// Arithmetic modulo the next larger prime.
  Modulus next() const;

  std::uint32_t prime() const { return prime_; }
  /// The prime's inverse modulo 2^32.
  std::uint32_t inverse_of_prime() const { return inverse_of_prime_; }

  Residue plus(Residue x, Residue y) const { return std::min(x + y, x + y - prime_); }
  Residue minus(Residue x, Residue y) const { return std::min(x - y, x - y + prime_); }
  Residue times(Residue x, Residue y) const {
    const std::uint64_t product = std::uint64_t{x} * y;
    const std::uint32_t multiple = static_cast<std::uint32_t>(product) * inverse_of_prime_;
    return minus(product >> 32U, std::uint64_t{multiple} * prime_ >> 32U);
  }
  /// Maps x and -x to one value. Residues have no order, so the sign of a difference is unknown; in
  /// this form, x - y also stands for y - x.
  Residue unsigned_form(Residue x) const { return std::min(x, prime_ - x); }

  /// Returns 0 for 0.
  Residue inverse(Residue x) const;
  /// Inverts a list of non-zero residues, with one inversion and three products per residue.
  void invert(std::span<const Residue> values, std::span<Residue> inverses) const;

  /// Returns nullopt if the number is not 0 and the prime divides its numerator or denominator.
  std::optional<Residue> residue(const Fraction& number) const;
  /// Whether each number has a residue.
  bool suits(std::span<const Fraction> numbers) const {
    return std::ranges::all_of(numbers,
                               [&](const Fraction& number) { return residue(number).has_value(); });
  }

 private:
  Residue of_whole(std::uint64_t whole) const {
    return times(whole < prime_ ? whole : whole % prime_, square_of_word_);
  }

  std::uint32_t prime_;
  std::uint32_t inverse_of_prime_;
  Residue square_of_word_;  // 2^64 modulo the prime.
};

}  // namespace make24
