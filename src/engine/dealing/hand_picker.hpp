#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>

#include "engine/dealing/hand_filter.hpp"
#include "engine/dealing/hand_set.hpp"
#include "engine/dealing/shortage.hpp"
#include "engine/dealing/stock.hpp"

namespace make24 {

/// After this many failed draws in a row, the picker goes through all hands with a `StockTour`.
inline constexpr std::uint64_t misses_before_touring = 200;

/// Whether to go on looking where hardly any hand meets the conditions.
enum class Patience : std::uint8_t { a_few_seconds, to_the_end };

/// Hands of one kind, solvable or impossible, that meet a deal's filter; none twice.
///
/// It draws from the shuffled deck, so that hands are as common as at the table. When draws keep
/// missing, it tours all hands instead, which finds the last one and knows when none is left.
class HandPicker {
 public:
  /// All arguments must outlive the picker.
  HandPicker(const Stock& stock, bool solvable, std::size_t wanted, const HandSet& excluded,
             Patience patience);

  /// Fails with `too_few_hands` as soon as it is clear that fewer than `wanted` exist.
  std::expected<DealtHand, DealError> next(Random& random, const Budget& budget);

  /// Whether it has seen enough hands to have noticed a clear shortage.
  bool looks_sufficient() const { return !stock_.hands() || visited() > sample_size_; }

 private:
  using Attempt = std::expected<std::optional<DealtHand>, DealError>;

  std::uint64_t visited() const { return tour_ ? tour_->visited() : 0; }
  double puzzles() const;
  double share_searched(std::uint64_t misses) const;
  Result<bool> passes(const Puzzle& puzzle, const Budget& budget);
  Attempt try_draw(Random& random, const Budget& budget);
  Attempt try_tour(Random& random, const Budget& budget);
  std::optional<DealError> foresee_shortage() const;
  std::optional<DealError> find_rarity() const;

  const Stock& stock_;
  const DealOptions& options_;
  bool solvable_;
  std::size_t wanted_;
  const HandSet& excluded_;
  std::uint64_t sample_size_;
  Patience patience_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();

  HandFilter filter_;
  std::optional<StockTour> tour_;
  /// The tour repeats nothing, so its hands need not be remembered. With a range of targets, this
  /// holds each drawn hand both without its target and with it.
  HandSet drawn_;
  std::uint64_t tried_ = 0;
  std::size_t found_by_drawing_ = 0;
  std::size_t found_on_tour_ = 0;
};

}  // namespace make24
