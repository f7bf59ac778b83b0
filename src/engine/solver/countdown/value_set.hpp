#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <numeric>
#include <span>
#include <vector>

#include "engine/solver/countdown/window.hpp"

namespace make24 {

/// Whole values in buckets of rising size, about one to a bucket. That is much cheaper than sorting
/// them, and quicker to search.
template <class Word>
class ValueSet {
 public:
  static constexpr std::size_t bytes_each = sizeof(Word) + sizeof(std::uint32_t);
  static constexpr std::size_t pairs_between_checks = 500'000;

  ValueSet(std::span<const Word> values, std::pmr::memory_resource* memory)
      : highest_(std::ranges::max(values)),
        shift_(std::bit_width(logarithm(highest_) / values.size())),
        values_(values.size(), memory),
        starts_(bucket_of(highest_) + 2, memory) {
    std::uint32_t fullest = 0;
    for (const Word value : values) fullest = std::max(fullest, ++starts_[bucket_of(value)]);
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Word value : values) values_[--starts_[bucket_of(value)]] = value;
    is_sorted_ = fullest > most_in_a_bucket;
    if (is_sorted_) std::ranges::sort(values_);
  }

  std::span<const Word> all() const { return values_; }

  /// All values in the window, and a few outside it.
  [[gnu::always_inline]] std::span<const Word> around(Window<Word> window) const {
    if (window.lowest > highest_) return {};
    const Word* first = values_.data() + starts_[bucket_of(window.lowest)];
    const Word* last = values_.data() + starts_[bucket_of(std::min(window.highest, highest_)) + 1];
    if (!is_sorted_) return {first, last};
    first = std::lower_bound(first, last, window.lowest);
    return {first, std::upper_bound(first, last, window.highest)};
  }

  /// Calls `take(result, x)` for each step on an x and y that lands in the window, and a few more.
  template <class Take>
  [[gnu::always_inline]] void join(Word y, Window<Word> window, Operators operators,
                                   const Take& take) const {
    if (y == 0 && operators != Operators::add_subtract) take(y, values_.front());
    undo_steps(window, y, operators,
               [&](Window<Word> wanted, const auto& step) __attribute__((always_inline)) {
                 for (const Word x : around(wanted)) take(step(x), x);
               });
  }

 private:
  /// Values of large cards cluster round their products. Past this bucket size, the set is sorted.
  static constexpr std::uint32_t most_in_a_bucket = 24;

  /// A cheap logarithm from a float's bits. It is monotonic, so rounding cannot misplace a value.
  static std::uint32_t logarithm(Word value) {
    return std::bit_cast<std::uint32_t>(static_cast<float>(value) + 1) -
           std::bit_cast<std::uint32_t>(1.0F);
  }
  std::size_t bucket_of(Word value) const { return logarithm(value) >> shift_; }

  Word highest_;
  int shift_;
  bool is_sorted_ = false;
  std::pmr::vector<Word> values_;
  std::pmr::vector<std::uint32_t> starts_;
};

/// Fractions are kept in no order, and all are joined.
template <>
class ValueSet<Fraction> {
 public:
  static constexpr std::size_t bytes_each = 96;  ///< A Fraction may own more memory than it shows.
  static constexpr std::size_t pairs_between_checks = 10'000;

  ValueSet(std::span<const Fraction> values, std::pmr::memory_resource* memory)
      : values_(values.begin(), values.end(), memory) {}

  std::span<const Fraction> all() const { return values_; }
  std::span<const Fraction> around(const Window<Fraction>&) const { return values_; }

  template <class Take>
  void join(const Fraction& y, const Window<Fraction>&, Operators operators,
            const Take& take) const {
    for (const Fraction& x : values_) {
      for_each_result(x, y, operators, [&](const Fraction& result) { take(result, x); });
    }
  }

 private:
  std::pmr::vector<Fraction> values_;
};

}  // namespace make24
