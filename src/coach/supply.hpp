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

/// Tells whether hands are solvable or not, and of a level, as far as either is asked for.
class HandFilter {
 public:
  HandFilter(const Rules& rules, std::optional<bool> solvable, std::optional<Level> level,
             const Budget& budget)
      : rater_(rules), solvable_(solvable), level_(level), options_{.budget = budget} {}

  Result<bool> passes(const std::vector<std::int64_t>& values);

 private:
  Rater rater_;
  std::optional<bool> solvable_;
  std::optional<Level> level_;
  SolveOptions options_;
};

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
  std::size_t wanted_;
  const HandSet& excluded_;
  const Budget& budget_;
  std::uint64_t sample_size_;

  HandSpace space_;
  HandFilter filter_;
  std::optional<Tour> tour_;
  HandSet drawn_;  ///< The tour repeats nothing, so its hands need not be remembered.
  std::size_t found_by_drawing_ = 0;
  std::size_t found_on_tour_ = 0;
  std::uint64_t sampled_ = 0;
};

}  // namespace make24
