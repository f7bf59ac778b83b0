#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

/// An exact rational number of any size, always in lowest terms. It lives in two machine words
/// until they would overflow.
class Fraction {
 public:
  struct Words {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    bool operator==(const Words&) const = default;
  };

  Fraction() = default;
  Fraction(std::int64_t whole);

  /// Reads `24`, `-5`, `2.5` or `8/3`, in ASCII.
  static std::optional<Fraction> parse(std::string_view text);

  bool is_zero() const { return !wide_ && words_.numerator == 0; }
  bool is_whole() const;
  bool is_negative() const;
  /// Numerator and denominator, if both fit.
  std::optional<Words> words() const { return wide_ ? std::nullopt : std::optional(words_); }
  /// For ranking and drawing, never for a verdict.
  double approximate() const;
  std::string to_string() const;

  friend Fraction operator+(const Fraction& left, const Fraction& right);
  friend Fraction operator-(const Fraction& left, const Fraction& right);
  friend Fraction operator*(const Fraction& left, const Fraction& right);
  /// The divisor must not be zero.
  friend Fraction operator/(const Fraction& left, const Fraction& right);
  friend Fraction operator-(const Fraction& value);
  friend bool operator==(const Fraction& left, const Fraction& right);
  friend std::strong_ordering operator<=>(const Fraction& left, const Fraction& right);

 private:
  struct Wide;  // Hidden, so that only one file pays for compiling Boost.Multiprecision.

  static Fraction reduced(std::int64_t numerator, std::int64_t denominator);
  static Fraction narrowed(Wide wide);
  Wide widened() const;

  Words words_;
  std::shared_ptr<const Wide> wide_;  // Set only if the value does not fit in words_.
};

inline Fraction magnitude(const Fraction& number) {
  return number.is_negative() ? -number : number;
}

}  // namespace make24
