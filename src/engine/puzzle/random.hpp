#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace make24 {

/// SplitMix64 with its own draw and shuffle. Those of the standard library differ between
/// platforms, and a seed must mean the same cards everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31U;
  }

  /// Evenly from 0 to `bound` - 1.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = -bound % bound;
    std::uint64_t drawn = next();
    while (drawn < uneven) drawn = next();
    return drawn % bound;
  }

  bool chance(double share) { return static_cast<double>(next() >> 11U) * 0x1p-53 < share; }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace make24
