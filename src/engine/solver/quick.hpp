#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/solver/formula.hpp"
#include "engine/solver/sieve.hpp"
#include "engine/solver/signs.hpp"
#include "make24/solve.hpp"

namespace make24 {

inline constexpr std::size_t most_searched_in_full = 5;

/// The narrow tier: a search in machine words that allocates nothing. It decides hands of up to
/// five numbers, makes a few random tries on larger ones, and prefers a solution in whole numbers.
class QuickSearch {
 public:
  explicit QuickSearch(const Rules& rules);

  /// `gave_up` leaves the hand to the wide tier: it is too long, or its numbers are too large.
  Outcome run(std::span<const Ratio> numbers);

  /// What `run` found. It points into this search.
  const Formula& solution() const { return *solution_; }

 private:
  struct Item {
    Ratio value;
    const Formula* formula;
  };

  // Each of these returns true once it has found a solution in whole numbers.
  bool search(std::span<const Item> items);
  bool search_four(std::span<const Item> items);
  bool finish(const Item& first, const Item& second, const Item& last);
  bool accept(const Formula& solution);
  bool dive(std::span<const Item> items);

  Item join(const Item& x, Way way, const Item& y, std::size_t step);
  bool is_target(const Ratio& value) const;

  const Rules& rules_;
  std::int64_t target_;  // Its magnitude, as with every value here.
  std::span<const Way> ways_;
  std::optional<Signer> signer_;  // If a number or the target is negative.
  Formulas settled_;
  std::array<Formula, max_cards> numbers_;
  std::size_t step_count_ = 0;
  // Step i is the one that leaves i + 1 items.
  std::array<Formula, max_cards - 1> steps_;
  std::array<Ratio, max_cards - 1> step_values_;
  std::array<Formula, max_cards - 1> steps_with_fraction_;
  const Formula* solution_ = nullptr;
};

}  // namespace make24
