#include "engine/solver/scribe.hpp"

#include <charconv>
#include <cstdlib>
#include <cstring>

namespace make24 {
namespace {

constexpr std::array<char, 6> sign_texts{'+', '-', '*', '/', '(', ')'};

/// A wording's signs from left to right.
class SignReader {
 public:
  explicit SignReader(const Wording& wording)
      : signs_(wording.signs() << (128 - 4 * wording.size())) {}

  /// Past the end this is 0, a card.
  std::uint8_t peek() const { return static_cast<std::uint8_t>(signs_ >> 124U); }
  std::uint8_t next() {
    const std::uint8_t sign = peek();
    signs_ <<= 4U;
    return sign;
  }

  /// Reads a chain whose first operator is `direct`: `plus` for a sum, or `times` for a product.
  const Formula& read_chain(std::uint8_t direct, Formulas& parts) {
    const Formula* chain = &read_operand(direct, parts);
    while (peek() == direct || peek() == direct + 1) {
      const auto op = static_cast<Operator>(sign_texts[next() - Wording::plus]);
      chain = &parts.step(*chain, op, read_operand(direct, parts));
    }
    return *chain;
  }

 private:
  const Formula& read_operand(std::uint8_t direct, Formulas& parts) {
    if (direct == Wording::plus) return read_chain(Wording::times, parts);
    if (const std::uint8_t sign = next(); sign != Wording::open) return parts.number(sign);
    const Formula& sum = read_chain(Wording::plus, parts);
    next();
    return sum;
  }

  __uint128_t signs_;
};

}  // namespace

Scribe::Scribe(const Groups& groups) {
  static_assert(max_card < 10'000'000);
  for (std::size_t at = 0; at + 1 < groups.leaves().size(); ++at) {
    cards_[at] = groups.signed_leaf(at).words()->numerator;
    char* const first = texts_[at].data();
    sizes_[at] = std::to_chars(first, first + width, std::abs(cards_[at])).ptr - first;
  }
  for (std::size_t sign = Wording::plus; sign <= Wording::close; ++sign) {
    texts_[sign][0] = sign_texts[sign - Wording::plus];
    sizes_[sign] = 1;
  }
  if (groups.is_signed()) signer_.emplace(groups.negatives(), groups.rules().target);
}

std::string Scribe::write(const Wording& wording) const {
  SignReader reader(wording);
  if (signer_) {
    Formulas parts;
    return make24::write(signer_->settle(reader.read_chain(Wording::plus, parts), parts), cards_);
  }
  std::array<char, 32 * width> text;
  std::size_t size = 0;
  for (std::size_t left = wording.size(); left > 0; --left) {
    const std::uint8_t sign = reader.next();
    std::memcpy(&text[size], texts_[sign].data(), width);
    size += sizes_[sign];
  }
  return {text.data(), size};
}

}  // namespace make24
