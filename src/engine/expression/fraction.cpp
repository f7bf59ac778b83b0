#include "engine/expression/fraction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <limits>
#include <numeric>

#include "engine/text/unicode.hpp"

namespace make24 {

using boost::multiprecision::cpp_int;
using boost::multiprecision::cpp_rational;

struct Fraction::Wide {
  cpp_rational value;
};

namespace {

// INT64_MIN is stored in the wide form, so that negating a word cannot overflow.
constexpr std::int64_t largest_word = std::numeric_limits<std::int64_t>::max();

/// Word arithmetic that remembers whether any step overflowed.
class Checked {
 public:
  std::int64_t product(std::int64_t a, std::int64_t b) {
    std::int64_t result = 0;
    overflowed_ |= __builtin_mul_overflow(a, b, &result) || result < -largest_word;
    return result;
  }
  std::int64_t sum(std::int64_t a, std::int64_t b) {
    std::int64_t result = 0;
    overflowed_ |= __builtin_add_overflow(a, b, &result) || result < -largest_word;
    return result;
  }
  bool exact() const { return !overflowed_; }

 private:
  bool overflowed_ = false;
};

constexpr std::size_t digits_in_a_word = 18;

std::optional<Fraction> parse_whole(std::string_view digits) {
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  if (digits.size() <= digits_in_a_word) {
    std::int64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  }
  const std::size_t split = digits.size() - digits_in_a_word;
  return *parse_whole(digits.substr(0, split)) * 1'000'000'000'000'000'000 +
         *parse_whole(digits.substr(split));
}

}  // namespace

Fraction::Fraction(std::int64_t whole) : words_{whole, 1} {
  if (whole < -largest_word) wide_ = std::make_shared<const Wide>(Wide{whole});
}

std::optional<Fraction> Fraction::parse(std::string_view text) {
  if (auto whole = parse_whole(text)) return whole;
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  const std::size_t mark = text.find_first_of("./");
  auto value = parse_whole(text.substr(0, mark));
  if (value && mark != std::string_view::npos) {
    const std::string_view rest = text.substr(mark + 1);
    const auto second = parse_whole(rest);
    if (!second || (text[mark] == '/' && second->is_zero())) return std::nullopt;
    value = text[mark] == '/'
                ? *value / *second
                : *value + *second / *parse_whole('1' + std::string(rest.size(), '0'));
  }
  if (value && negative) value = -*value;
  return value;
}

bool Fraction::is_whole() const {
  return wide_ ? denominator(wide_->value) == 1 : words_.denominator == 1;
}

bool Fraction::is_negative() const { return wide_ ? wide_->value < 0 : words_.numerator < 0; }

double Fraction::approximate() const {
  if (wide_) return wide_->value.convert_to<double>();
  return static_cast<double>(words_.numerator) / static_cast<double>(words_.denominator);
}

std::string Fraction::to_string() const {
  if (wide_) return wide_->value.str();
  std::string text = fmt::format_int(words_.numerator).str();
  if (words_.denominator != 1) text.append("/").append(std::to_string(words_.denominator));
  return text;
}

Fraction Fraction::reduced(std::int64_t numerator, std::int64_t denominator) {
  Fraction result;
  if (denominator == 1) {
    result.words_.numerator = numerator;
  } else {
    const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    result.words_ = {numerator / common, denominator / common};
  }
  return result;
}

Fraction Fraction::narrowed(Wide wide) {
  const cpp_int top = numerator(wide.value);
  const cpp_int bottom = denominator(wide.value);
  Fraction result;
  if (abs(top) <= largest_word && bottom <= largest_word) {
    result.words_ = {top.convert_to<std::int64_t>(), bottom.convert_to<std::int64_t>()};
  } else {
    result.wide_ = std::make_shared<const Wide>(std::move(wide));
  }
  return result;
}

Fraction::Wide Fraction::widened() const {
  return wide_ ? *wide_ : Wide{cpp_rational(words_.numerator, words_.denominator)};
}

Fraction operator+(const Fraction& left, const Fraction& right) {
  if (!left.wide_ && !right.wide_) {
    const auto [a, b] = left.words_;
    const auto [c, d] = right.words_;
    Checked checked;
    const std::int64_t top = checked.sum(checked.product(a, d), checked.product(c, b));
    const std::int64_t bottom = checked.product(b, d);
    if (checked.exact()) return Fraction::reduced(top, bottom);
  }
  return Fraction::narrowed({left.widened().value + right.widened().value});
}

Fraction operator-(const Fraction& left, const Fraction& right) { return left + -right; }

Fraction operator*(const Fraction& left, const Fraction& right) {
  if (!left.wide_ && !right.wide_) {
    Checked checked;
    const std::int64_t top = checked.product(left.words_.numerator, right.words_.numerator);
    const std::int64_t bottom = checked.product(left.words_.denominator, right.words_.denominator);
    if (checked.exact()) return Fraction::reduced(top, bottom);
  }
  return Fraction::narrowed({left.widened().value * right.widened().value});
}

Fraction operator/(const Fraction& left, const Fraction& right) {
  if (right.wide_) return Fraction::narrowed({left.widened().value / right.wide_->value});
  const auto [top, bottom] = right.words_;
  Fraction reciprocal;
  reciprocal.words_ = top < 0 ? Fraction::Words{-bottom, -top} : Fraction::Words{bottom, top};
  return left * reciprocal;
}

Fraction operator-(const Fraction& value) {
  if (value.wide_) return Fraction::narrowed({-value.wide_->value});
  Fraction negated = value;
  negated.words_.numerator = -value.words_.numerator;
  return negated;
}

bool operator==(const Fraction& left, const Fraction& right) {
  if (left.wide_ && right.wide_) return left.wide_->value == right.wide_->value;
  return !left.wide_ && !right.wide_ && left.words_ == right.words_;
}

std::strong_ordering operator<=>(const Fraction& left, const Fraction& right) {
  if (left.wide_ || right.wide_) return left.widened().value.compare(right.widened().value) <=> 0;
  return static_cast<__int128>(left.words_.numerator) * right.words_.denominator <=>
         static_cast<__int128>(right.words_.numerator) * left.words_.denominator;
}

}  // namespace make24
