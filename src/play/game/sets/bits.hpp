#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Bits as letters and digits, which are all that every chat program leaves alone.
namespace make24 {

/// Crockford's base 32. It has no I, L, O or U.
inline constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
inline constexpr unsigned bits_in_a_digit = 5;

class BitWriter {
 public:
  void put(std::uint64_t value, unsigned bits) {
    while (bits-- > 0) {
      held_ = (held_ << 1U) | ((value >> bits) & 1U);
      if (++count_ % bits_in_a_digit == 0) digits_ += code_digits[held_ % code_digits.size()];
    }
  }

  /// An exponential Golomb code, in which small numbers are short.
  void put_number(std::uint64_t number) {
    const auto width = static_cast<unsigned>(std::bit_width(number + 8));
    put(0, width - 4);
    put(number + 8, width);
  }

  void put_signed(std::int64_t number) {
    put(number < 0 ? 1 : 0, 1);
    put_number(static_cast<std::uint64_t>(number < 0 ? -number : number));
  }

  void put_text(std::string_view text) {
    put_number(text.size());
    for (const char byte : text) put(static_cast<unsigned char>(byte), 8);
  }

  std::string finish() {
    while (count_ % bits_in_a_digit != 0) put(0, 1);
    return digits_;
  }

 private:
  std::string digits_;
  std::size_t held_ = 0;
  std::size_t count_ = 0;
};

/// Reads what `BitWriter` wrote. After a failure it gives zeros.
class BitReader {
 public:
  explicit BitReader(std::string_view digits) : digits_(digits) {}

  std::uint64_t take(unsigned bits) {
    std::uint64_t value = 0;
    for (; bits > 0 && require(at_ < digits_.size() * bits_in_a_digit); --bits, ++at_) {
      const std::size_t digit = code_digits.find(digits_[at_ / bits_in_a_digit]);
      value = (value << 1U) | ((digit >> (bits_in_a_digit - 1 - (at_ % bits_in_a_digit))) & 1U);
    }
    return has_failed_ ? 0 : value;
  }

  std::uint64_t take_number(std::uint64_t highest = UINT32_MAX) {
    unsigned width = 3;
    while (take(1) == 0 && require(width < 32)) ++width;
    const std::uint64_t number = (std::uint64_t{1} << width) + take(width) - 8;
    return require(number <= highest) ? number : 0;
  }

  std::int64_t take_signed() {
    const std::int64_t sign = take(1) == 1 ? -1 : 1;
    return sign * static_cast<std::int64_t>(take_number());
  }

  std::string take_text(std::size_t most_bytes) {
    std::string text(take_number(most_bytes), ' ');
    for (char& byte : text) byte = static_cast<char>(take(8));
    return text;
  }

  /// Fails unless the condition holds. Returns whether all is still well.
  bool require(bool condition) {
    has_failed_ = has_failed_ || !condition;
    return !has_failed_;
  }

  bool has_failed() const { return has_failed_; }

 private:
  std::string_view digits_;
  std::size_t at_ = 0;
  bool has_failed_ = false;
};

}  // namespace make24
