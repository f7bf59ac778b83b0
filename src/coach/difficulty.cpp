#include "coach/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "puzzle/rules.hpp"
#include "solver/plain.hpp"

namespace make24 {
namespace {

constexpr std::array<std::string_view, 4> level_names{"easy", "medium", "hard", "expert"};

}  // namespace

Result<Assessment> assess(const Puzzle& puzzle, const Budget& /*budget*/) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  Assessment assessment;
  int ways = 0;
  for_each_plain_solution(to_fractions(puzzle.cards), puzzle.rules, [&](const Expression& found) {
    if (!assessment.easiest) assessment.easiest = found;
    return ++ways < 64;
  });
  if (ways == 0) return assessment;
  const double difficulty = 99 - 16 * std::log2(ways);
  assessment.rating = {true, difficulty, static_cast<Level>(difficulty / 25)};
  assessment.trait = trait_of(*assessment.easiest, false);
  return assessment;
}

Result<Rating> rate(const Puzzle& puzzle, const Budget& budget) {
  const auto assessment = assess(puzzle, budget);
  if (!assessment) return std::unexpected(assessment.error());
  return assessment->rating;
}

Message to_message(Level level) {
  constexpr std::array chinese{"简单", "中等", "困难", "专家"};
  return {std::string(name(level)), chinese.at(std::to_underlying(level))};
}

std::string_view name(Level level) { return level_names.at(std::to_underlying(level)); }

std::optional<Level> read_level(std::string_view name) {
  const auto* found = std::ranges::find(level_names, name);
  if (found == level_names.end()) return std::nullopt;
  return static_cast<Level>(found - level_names.begin());
}

}  // namespace make24
