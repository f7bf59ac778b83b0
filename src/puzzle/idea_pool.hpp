#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "expression/fraction.hpp"

namespace make24 {

struct Idea;

/// A term of a sum, or a factor of a product.
struct Part {
  const Idea* idea = nullptr;
  bool inverse = false;  ///< Subtracted, or divided by.

  bool operator==(const Part&) const = default;
};

/// A number, or a chain of parts in which order and grouping are forgotten. No value is negative.
/// A pool holds each idea once, so equal ideas have equal addresses.
struct Idea {
  enum class Kind : std::uint8_t { number, sum, product };

  Kind kind = Kind::number;
  std::uint32_t index = 0;  ///< Its place in the pool, counted from 0.
  const Fraction* value = nullptr;
  Fraction::Words words;  ///< The value again, close at hand; 0/0 if it is too large.
  std::span<const Part> parts;
};

/// The one definition of "the same idea", for single answers and for the solver's millions.
class IdeaPool {
 public:
  explicit IdeaPool(std::pmr::memory_resource* memory = std::pmr::get_default_resource());

  // Values are not copied, and must outlive the pool.
  const Idea& number(const Fraction& value);
  /// The chain with all of its parts, which it reorders.
  const Idea& chain(Idea::Kind kind, std::span<Part> parts, const Fraction& value);

  /// The same without keeping it, which will do for a chain that is only going to be reduced.
  static Idea draft(Idea::Kind kind, std::span<const Part> parts, const Fraction& value) {
    return {.kind = kind, .value = &value, .words = words_of(value), .parts = parts};
  }

  /// What is left of a whole chain, whose parts are reduced already, once all that changes nothing
  /// is dropped. It depends on the parts alone, never on how they were ordered or grouped.
  const Idea& reduce(const Idea& chain);

  std::size_t size() const { return ideas_.size(); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t count = 0;  ///< The idea's index plus one, or 0 for an empty slot.
  };

  static Fraction::Words words_of(const Fraction& value) {
    return value.words().value_or(Fraction::Words{0, 0});
  }

  const Idea& intern(const Idea& idea, std::uint32_t hash);
  void grow();
  void gather_parts(const Idea& chain);
  const Idea& keep(const Idea& whole, std::uint32_t chosen);

  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::vector<Slot> slots_;
  std::pmr::vector<const Idea*> ideas_;
  std::pmr::vector<Part> parts_;  // Of the chain being reduced.
  std::pmr::vector<Part> kept_;
};

/// Spells an idea, in the same way whichever pool holds it.
std::string spell(const Idea& idea);

}  // namespace make24
