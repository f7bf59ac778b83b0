#pragma once

#include <cstddef>
#include <cstdint>

#include "make24/puzzle.hpp"

namespace make24 {

/// The text of an expression in a pair of words, at four bits a sign. Ten cards take at most nine
/// operators and six pairs of brackets.
class Wording {
 public:
  /// The signs below these are the cards in the order of Groups. Equal cards have the same sign.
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

}  // namespace make24
