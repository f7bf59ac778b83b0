#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/expression/fraction.hpp"
#include "engine/puzzle/arena.hpp"

namespace make24 {

/// A number, or a chain of parts in which order and grouping are forgotten. No value is negative.
struct Idea {
  enum class Kind : std::uint8_t { number, sum, product };
  enum class Worth : std::uint8_t { zero, one, other };

  /// A fraction modulo 2^32, or 0/0 if it is too large for that to be known.
  struct Wrapped {
    std::uint32_t top = 0;
    std::uint32_t bottom = 0;
  };

  /// An idea without parts so far. The value is not copied, and must outlive it.
  Idea(Kind of_kind, const Fraction& of_value) : value(&of_value), kind(of_kind) {
    if (const auto words = value->words()) {
      const auto [top, bottom] = *words;
      wrapped = {static_cast<std::uint32_t>(top), static_cast<std::uint32_t>(bottom)};
      worth = top == 0 ? Worth::zero : top == bottom ? Worth::one : Worth::other;
    }
  }

  std::span<const Idea* const> parts() const { return {first_part, size}; }
  /// Whether the part is subtracted, or divided by. Those come after the others.
  bool is_inverse(std::size_t part) const { return part >= direct; }

  const Fraction* value;
  const Idea* const* first_part = nullptr;
  Wrapped wrapped;
  std::uint32_t hash = 0;  ///< Equal for equal ideas.
  std::uint16_t size = 0;
  std::uint16_t direct = 0;
  Kind kind;
  Worth worth = Worth::other;
};

inline std::uint32_t mixed(std::uint64_t word) {
  return (word ^ word >> 29U) * 0xD6E8FEB86659FD93 >> 32U;
}

/// The hash of a chain with these parts, in any order.
inline std::uint32_t hash_of_parts(const Idea& chain) {
  std::uint64_t sum = std::to_underlying(chain.kind);
  for (std::size_t at = 0; at < chain.size; ++at) {
    sum += std::uint64_t{chain.parts()[at]->hash} << (chain.is_inverse(at) ? 27U : 2U);
  }
  return mixed(sum);
}

/// Whether two chains have the same parts, in any order.
bool have_same_parts(const Idea& first, const Idea& second);

inline bool operator==(const Idea& first, const Idea& second) {
  if (&first == &second) return true;
  if (first.hash != second.hash || first.kind != second.kind) return false;
  return first.kind == Idea::Kind::number ? *first.value == *second.value
                                          : have_same_parts(first, second);
}

/// The one definition of "the same idea", for single answers and for the solver's lists. Chains are
/// passed as drafts: Ideas that need no hash, and whose list of parts may be temporary.
class IdeaMaker {
 public:
  explicit IdeaMaker(Arena& arena) : arena_(arena) {}

  const Idea& number(const Fraction& value);
  /// The chain with all of its parts.
  const Idea& chain(const Idea& draft) {
    Idea& idea = arena_.make(draft);
    idea.hash = hash_of_parts(draft);
    idea.first_part = arena_.copy(draft.parts()).data();
    return idea;
  }
  /// Drops from a chain everything that does not change its value. Its parts must be reduced
  /// already. The result depends on the parts alone, not on their order or grouping.
  const Idea& reduce(const Idea& draft) {
    // Most chains are two parts with nothing to drop or open.
    const bool is_plain = draft.size == 2 && draft.worth == Idea::Worth::other &&
                          stays_in(draft, *draft.parts()[0]) && stays_in(draft, *draft.parts()[1]);
    return is_plain ? chain(draft) : reduce_in_full(draft);
  }

 private:
  static bool stays_in(const Idea& whole, const Idea& part) {
    return part.worth == Idea::Worth::other && part.kind != whole.kind;
  }

  const Idea& reduce_in_full(const Idea& draft);
  Idea tidied(const Idea& whole);
  const Idea& shortest(const Idea& whole);
  const Idea& keep(const Idea& whole);

  Arena& arena_;
  // The parts of the tidied chain.
  std::vector<const Idea*> direct_;
  std::vector<const Idea*> inverse_;
};

/// Equal for equal ideas, and only for those.
std::string spell(const Idea& idea);

}  // namespace make24
