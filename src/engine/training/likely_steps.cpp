#include "engine/training/likely_steps.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "make24/puzzle.hpp"

namespace make24 {
namespace {

constexpr std::int64_t too_large_to_weigh = 2 * max_target;

/// The whole part of a number's size, which is all that a glance takes in.
std::int64_t rough_size(const Fraction& number) {
  const auto words = number.words();
  if (!words) return too_large_to_weigh;
  const std::int64_t top = std::abs(words->numerator);
  return std::min(words->denominator == 1 ? top : top / words->denominator, too_large_to_weigh);
}

int binary_digits(std::int64_t number) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::abs(number))));
}

/// How late a person tries the step. It is in whole numbers, so that a seed means the same order on
/// every platform. `total` is the sum of the sizes on the table.
int reluctance(const Step& step, std::int64_t total, std::int64_t target) {
  const std::int64_t size = rough_size(step.value);
  const std::int64_t next_total = total - rough_size(step.left) - rough_size(step.right) + size;
  // People keep the numbers small and their sum near the target, and look for its factors.
  int points = binary_digits(size) + binary_digits(next_total - target);
  if (!step.value.is_whole()) return points + 40;
  if (step.value.is_negative()) points += 8;
  if (size > 0 && size <= target && target % size == 0) points -= 3;
  return points + (step.op == Operator::divide ? 1 : 0);
}

}  // namespace

std::vector<Step> likely_steps(const Position& position, const Rules& rules, Random& random) {
  std::vector<Step> steps = steps_from(position, rules);
  std::int64_t total = 0;
  for (const Fraction& number : position) total += rough_size(number);

  constexpr int parts_of_a_point = 64;
  constexpr std::uint64_t most_by_chance = std::uint64_t{4} * parts_of_a_point;
  std::vector<std::pair<int, std::uint32_t>> ranking;
  ranking.reserve(steps.size());
  for (std::uint32_t at = 0; at < steps.size(); ++at) {
    const int points = reluctance(steps[at], total, std::abs(rules.target));
    ranking.emplace_back(
        points * parts_of_a_point + static_cast<int>(random.next() % most_by_chance), at);
  }
  std::ranges::sort(ranking);

  std::vector<Step> ordered;
  ordered.reserve(steps.size());
  for (const auto& [rank, at] : ranking) ordered.push_back(std::move(steps[at]));
  return ordered;
}

}  // namespace make24
