#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/positions/next_steps.hpp"

namespace make24 {

/// The table in the middle of a round, for the game and for programs that play. Each number
/// remembers how it was made. A state never changes: a step gives the next one.
class State {
 public:
  /// A place for each number dealt; empty once its number has merged into another.
  using Places = std::vector<std::optional<Expression>>;

  State(Places places, const Rules& rules) : places_(std::move(places)), rules_(rules) {}
  State(std::span<const Fraction> numbers, const Rules& rules);

  const Places& places() const { return places_; }
  const Rules& rules() const { return rules_; }
  /// How many numbers are left.
  std::size_t size() const;
  Position position() const;

  /// The places of two different numbers with these values, if the table has them.
  std::optional<std::pair<std::size_t, std::size_t>> find(const Fraction& left,
                                                          const Fraction& right) const;
  /// The state after `from op into`, whose result takes the second place, or the rule that forbids
  /// it. Both places must hold a number.
  Result<State> merged(std::size_t from, Operator op, std::size_t into) const;
  /// The state after one of the legal steps from its position. It keeps no empty place for
  /// the step, so that a search's many states are small.
  State after(const Step& step) const;

  /// The number that makes the target with enough cards, or else the only one left; or null.
  const Expression* answer() const;
  bool is_won() const;

  /// States are equal if their numbers and rules are, in any order and however they were made.
  bool operator==(const State& other) const;
  std::size_t hash() const;

 private:
  Places places_;
  Rules rules_;
};

}  // namespace make24
