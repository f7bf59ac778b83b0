#include "solver/modulus.hpp"

#include <string>
#include <utility>

namespace make24 {
namespace {

bool is_odd_prime(std::uint32_t odd) {
  for (std::uint32_t divisor = 3; divisor * divisor <= odd; divisor += 2) {
    if (odd % divisor == 0) return false;
  }
  return true;
}

}  // namespace

Modulus::Modulus(std::uint32_t prime) : prime_(prime), inverse_of_prime_(prime) {
  // An odd number is its own inverse in the lowest 3 bits, and each of Newton's steps doubles them.
  for (int step = 0; step < 4; ++step) inverse_of_prime_ *= 2 - prime * inverse_of_prime_;
}

Modulus Modulus::next() const {
  std::uint32_t odd = prime_ + 2;
  while (!is_odd_prime(odd)) odd += 2;
  return Modulus(odd);
}

Residue Modulus::inverse(Residue x) const {
  // Euclid's algorithm, out of Montgomery's form, where a simple fraction takes only a few steps.
  // Each remainder is its factor times x, modulo the prime.
  std::uint32_t earlier = prime_;
  std::uint32_t remainder = times(x, 1);
  std::int64_t earlier_factor = 0;
  std::int64_t factor = 1;
  if (remainder == 0) return 0;
  while (remainder != 1) {
    earlier_factor = std::exchange(factor, earlier_factor - earlier / remainder * factor);
    earlier = std::exchange(remainder, earlier % remainder);
  }
  return of_whole(factor < 0 ? factor + prime_ : factor);
}

void Modulus::invert(std::span<const Residue> values, std::span<Residue> inverses) const {
  if (values.empty()) return;
  Residue product = values.front();
  for (std::size_t at = 1; at < values.size(); ++at) {
    inverses[at] = product;
    product = times(product, values[at]);
  }
  product = inverse(product);
  for (std::size_t at = values.size() - 1; at > 0; --at) {
    inverses[at] = times(inverses[at], product);
    product = times(product, values[at]);
  }
  inverses.front() = product;
}

std::optional<Residue> Modulus::residue(const Fraction& number) const {
  std::uint64_t top = 0;
  std::uint64_t bottom = 1;
  if (const auto words = number.words()) {
    top = words->numerator;
    bottom = words->denominator;
  } else {
    std::uint64_t* part = &top;
    for (const char digit : number.to_string()) {
      if (digit == '/') part = &bottom;
      *part = digit == '/' ? 0 : (*part * 10 + (digit - '0')) % prime_;
    }
  }
  const Residue value =
      bottom == 1 ? of_whole(top) : times(of_whole(top), inverse(of_whole(bottom)));
  if (value == 0 && !number.is_zero()) return std::nullopt;
  return value;
}

}  // namespace make24
