#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "coach/difficulty.hpp"
#include "coach/hand_set.hpp"
#include "coach/hand_space.hpp"
#include "make24/deal.hpp"

namespace make24 {

/// Hands of one kind, solvable or impossible, that meet a deal's filter; none twice.
///
/// It draws from the shuffled deck, so that hands are as common as at the table. When draws keep
/// missing, it tours all hands instead, which finds the last one and knows when none is left.
class Supply {
 public:
  /// The options must be within their limits. All arguments must outlive the supply.
  Supply(const DealOptions& options, bool solvable, std::size_t wanted, const HandSet& excluded,
         const Budget& budget);

  /// Fails with `too_few_hands` as soon as it is clear that fewer than `wanted` exist.
  Result<std::vector<Card>> next(Random& random);

  /// Whether it has seen enough hands to have noticed a clear shortage.
  bool looks_sufficient() const { return sampled_ > sample_size_; }

 private:
  Result<bool> accepts(const std::vector<std::int64_t>& values);
  Result<std::optional<std::vector<Card>>> try_draw(Random& random);
  Result<std::optional<std::vector<Card>>> try_tour(Random& random);
  std::optional<Error> foresee_shortage() const;

  const DealOptions& options_;
  bool solvable_;
  std::size_t wanted_;
  const HandSet& excluded_;
  const Budget& budget_;
  std::uint64_t sample_size_;

  HandSpace space_;
  Rater rater_;
  std::optional<Tour> tour_;
  HandSet drawn_;  ///< The tour repeats nothing, so its hands need not be remembered.
  std::size_t found_by_drawing_ = 0;
  std::size_t found_on_tour_ = 0;
  std::uint64_t sampled_ = 0;
};

}  // namespace make24
