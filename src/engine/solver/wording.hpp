#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "engine/expression/fraction.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The text of an expression in a pair of words, at four bits a sign. Ten cards take at most nine
/// operators and six pairs of brackets.
class Wording {
 public:
  /// The signs below these are the cards in rising order. Equal cards have the same sign.
  enum Sign : std::uint8_t { plus = max_cards, minus, times, over, open, close };
  static_assert(close < 16);

  Wording() = default;
  explicit Wording(std::size_t card) : Wording(card, 1) {}

  Wording then(std::uint8_t sign, const Wording& more) const {
    return {(signs() << 4U | sign) << 4 * more.size() | more.signs(), size_ + more.size() + 1};
  }
  Wording in_brackets() const {
    return {(__uint128_t{open} << 4 * size_ | signs()) << 4U | close, size() + 2};
  }

  std::size_t size() const { return size_; }
  /// The last is in the lowest bits, so wordings of one size compare as they read.
  __uint128_t signs() const { return __uint128_t{high_} << 64U | low_; }

 private:
  Wording(__uint128_t all, std::size_t count) : low_(all), high_(all >> 64U), size_(count) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
  std::uint8_t size_ = 0;
};

/// Writes wordings out with the cards of one hand.
class Scribe {
 public:
  explicit Scribe(std::span<const Fraction> cards) {
    static_assert(max_card < 10'000'000);
    for (std::size_t at = 0; at < cards.size(); ++at) {
      char* const first = texts_[at].data();
      sizes_[at] = std::to_chars(first, first + width, cards[at].words()->numerator).ptr - first;
    }
    for (std::size_t sign = Wording::plus; sign <= Wording::close; ++sign) {
      texts_[sign][0] = "+-*/()"[sign - Wording::plus];
      sizes_[sign] = 1;
    }
  }

  std::string write(const Wording& wording) const {
    std::array<char, 32 * width> text;
    std::size_t size = 0;
    __uint128_t signs = wording.signs() << (128 - 4 * wording.size());
    for (std::size_t left = wording.size(); left > 0; --left, signs <<= 4U) {
      const auto sign = static_cast<std::size_t>(signs >> 124U);
      std::memcpy(&text[size], texts_[sign].data(), width);
      size += sizes_[sign];
    }
    return {text.data(), size};
  }

 private:
  static constexpr std::size_t width = 8;

  std::array<std::array<char, width>, 16> texts_{};
  std::array<std::uint8_t, 16> sizes_{};
};

}  // namespace make24
