#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/expression/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The numbers that are still to be combined, largest first.
using Position = std::vector<Fraction>;

Position position_of(std::span<const Fraction> numbers);

/// Well scrambled, so that a sum of these is a hash of numbers in any order.
std::size_t hash_of(const Fraction& number);

struct PositionHash {
  std::size_t operator()(const Position& position) const;
};

/// Whether the position holds the target, with no more numbers beside it than the rules allow.
bool is_won(const Position& position, const Rules& rules);

/// False only if two or three numbers, all of them used, certainly can't make the target. It is far
/// quicker than trying their steps.
bool may_reach(std::span<const Fraction> numbers, std::int64_t target);

/// Every legal step, once. `3 + 8` is the same step as `8 + 3`.
std::vector<Step> every_step_from(const Position& position, const Rules& rules);

/// The different steps that a person might make next. Turning a subtraction round, dividing by 1
/// and subtracting 0 are left out where the other steps reach all that they do.
std::vector<Step> steps_from(const Position& position, const Rules& rules);

/// The position after one of its steps.
Position after(const Position& position, const Step& step);
/// The same into another position, whose memory a search uses again.
void write_after(const Position& position, const Step& step, Position& next);

/// The step that leads from one position to the other, if one does.
std::optional<Step> step_between(const Position& earlier, const Position& later);

/// The different choices of `count` of the numbers.
std::vector<Position> choices_from(const Position& position, std::size_t count);

/// Whether the rules allow every step of the expression.
bool keeps_to(const Rules& rules, const Expression& expression);

/// Calls `visit` with each sequence of `steps_from` that makes the target from all of the numbers.
/// It is exact and complete, and meant for a handful of numbers.
void for_each_way(const Position& position, const Rules& rules,
                  const std::function<void(std::span<const Step>)>& visit);

/// The expression for the target, which must be among the numbers that the steps leave.
Expression expression_of(const Position& position, std::span<const Step> steps,
                         const Fraction& target);

}  // namespace make24
