// Starts a game under a sweep of the house rules that the game offers, and prints the CPU time that
// its first hand takes for each number of cards: the mean, and the slowest case with its rules.

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <memory>
#include <string>

#include "engine/puzzle/rule_fields.hpp"
#include "play/game/modes/find_all.hpp"
#include "play/game/modes/practice.hpp"

namespace {

using namespace make24;

constexpr int cases_for_each_size = 1000;

template <class Enum>
Enum one_of_the_first(std::uint64_t count, Random& random) {
  return static_cast<Enum>(random.below(count));
}

/// Half of the targets are below 100, where sums run out.
HouseRules any_house_rules(std::size_t size, Random& random) {
  return {
      .cards = size,
      .highest = HouseRules::highest_choices.at(random.below(HouseRules::highest_choices.size())),
      .impossible_hands = random.chance(0.3),
      .rules = {.target = static_cast<std::int64_t>(random.below(random.chance(0.5) ? 100 : 1000)),
                .whole_steps = random.chance(0.5),
                .operators = one_of_the_first<Operators>(3, random),
                .faces = one_of_the_first<Faces>(3, random),
                .spare_cards = random.chance(0.3),
                .no_negatives = random.chance(0.5)}};
}

/// A sprint and a duel deal as plain practice does.
std::unique_ptr<Game> any_game(const Setup& setup, Random& random) {
  if (random.chance(0.5)) return std::make_unique<PracticeGame>(setup);
  if (random.chance(0.5)) return std::make_unique<FindAllGame>(setup);
  return std::make_unique<PracticeGame>(
      setup, PracticeGame::Options{one_of_the_first<Strategy>(strategy_count, random)});
}

std::string spell(const Game& game) {
  const Setup& setup = game.setup();
  std::string text(game.traits().name);
  const auto* practice = dynamic_cast<const PracticeGame*>(&game);
  if (practice != nullptr && practice->strategy())
    text += fmt::format(" of {}", name(*practice->strategy()));
  text += fmt::format(", highest={} impossible_hands={:d}", setup.house.highest,
                      setup.house.impossible_hands);
  for (const RuleField& rule : rule_fields()) {
    text += fmt::format(" {}={}", rule.key, rule.print(setup.house.rules));
  }
  return text;
}

}  // namespace

int main() {
  Random random(1);
  for (std::size_t size = HouseRules::fewest_cards; size <= HouseRules::most_cards; ++size) {
    double total = 0;
    double slowest = 0;
    std::string slowest_case;
    int refused = 0;
    for (int trial = 0; trial < cases_for_each_size; ++trial) {
      const Setup setup{.house = any_house_rules(size, random),
                        .pace = one_of_the_first<Pace>(6, random),
                        .seed = random.next(),
                        .past = {.skill = Skill(one_of_the_first<Level>(4, random))}};
      const auto game = any_game(setup, random);
      const std::clock_t start = std::clock();
      if (game->start()) ++refused;
      const double milliseconds =
          1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      total += milliseconds;
      if (milliseconds > slowest) {
        slowest = milliseconds;
        slowest_case = spell(*game);
      }
    }
    fmt::print("{} cards: {} of {} refused, mean {:.1f} ms, slowest {:.1f} ms ({})\n", size,
               refused, cases_for_each_size, total / cases_for_each_size, slowest, slowest_case);
  }
}
