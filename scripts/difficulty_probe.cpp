// The engine's half of fit_difficulty.py, so that features are computed in one place.
//
//   difficulty-probe features    For each hand on standard input, a line `hand AMOUNT...` and then
//                                a line `way AMOUNT...` for each way to make 24.
//   difficulty-probe quartiles   Three efforts a line, in the order of
//   src/engine/coach/rating/quartiles.hpp.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/coach/rating/effort.hpp"
#include "engine/coach/rating/features.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

int print_features() {
  for (std::string line; std::getline(std::cin, line);) {
    const auto puzzle = read_puzzle(line);
    if (!puzzle || puzzle->cards.size() > EffortModel::numbers_in_view) {
      std::cerr << line << ": " << (puzzle ? "too many cards" : describe(puzzle.error())) << '\n';
      return 2;
    }
    const Position position = position_of(to_fractions(puzzle->cards));
    const std::int64_t target = puzzle->rules.target;
    fmt::print("hand {}\n", fmt::join(hand_features(position, target).amounts(), " "));
    for_each_way(position, puzzle->rules, [&](std::span<const Step> way) {
      fmt::print("way {}\n", fmt::join(way_features(position, way, target).amounts(), " "));
    });
  }
  return 0;
}

/// The sorted efforts of the different solvable hands in many draws from a real deck.
std::vector<double> sample_efforts(std::size_t cards, const Rules& rules) {
  const int draws = cards <= EffortModel::numbers_in_view ? 100'000 : 1'000;
  Random random(cards);
  std::vector<Position> hands;
  hands.reserve(draws);
  for (int draw = 0; draw < draws; ++draw) {
    hands.push_back(position_of(to_fractions(puzzle_of(Deck{}.draw(cards, random), rules).cards)));
  }
  std::ranges::sort(hands);
  hands.erase(std::ranges::unique(hands).begin(), hands.end());

  EffortModel model(rules);
  std::vector<double> efforts;
  for (const Position& hand : hands) {
    if (const auto effort = *model.effort(hand, {})) efforts.push_back(effort->amount);
  }
  std::ranges::sort(efforts);
  return efforts;
}

int print_quartiles() {
  constexpr double least_gap = 0.1;  // Two cards make 24 in too few ways to have quartiles.
  for (const auto operators : {Operators::add_subtract, Operators::no_division, Operators::all}) {
    for (std::size_t cards = min_cards; cards <= max_cards; ++cards) {
      const auto efforts = sample_efforts(cards, {.operators = operators});
      const double median = efforts[efforts.size() / 2];
      fmt::print("{} {} {}\n", std::min(efforts[efforts.size() / 4], median - least_gap), median,
                 std::max(efforts[efforts.size() * 3 / 4], median + least_gap));
    }
  }
  return 0;
}

}  // namespace
}  // namespace make24

int main(int count, char** arguments) {
  const std::string_view job = count == 2 ? arguments[1] : "";
  if (job == "features") return make24::print_features();
  if (job == "quartiles") return make24::print_quartiles();
  std::cerr << "usage: difficulty-probe features|quartiles\n";
  return 2;
}
