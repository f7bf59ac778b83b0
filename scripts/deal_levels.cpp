// Deals the journey's levels from the recipes below and a seed, and prints them as the rows of
// src/play/game/journey/levels.cpp: `deal-levels FIRST` begins at that level, and keeps clear of
// the hands before it. Released levels never change, so this is for the levels of a new world.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>
#include <sstream>

#include "engine/coach/hints/clues.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/coach/strategies/shape.hpp"
#include "engine/dealing/hand_filter.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/journey/map.hpp"

namespace make24 {
namespace {

using Kind = Goal::Kind;

constexpr std::uint64_t seed = 24;
constexpr int draws_for_a_hand = 6000;

struct Recipe {
  std::int64_t highest;
  double from;  ///< The difficulty that the first level aims at.
  double to;
  std::vector<std::int64_t> targets;  ///< For the levels that have their own.
  /// A word for each level: its number of cards, the first letter of its goal, and the goal's sign.
  /// `w` is two ways.
  std::string levels;
};

/// One for each world.
const std::array<Recipe, 8>& recipes() {
  static const std::array<Recipe, 8> all{{
      {9,
       5,
       70,
       {5, 6, 7, 8, 9, 11, 12, 13, 14, 15},
       "2p 2t 3p 3t 3r 3p 3t 3m 3r 4p 4t 4m 3p 3r 4p 3m 4u- 4t 4r 4g"},
      {9,
       0,
       14,
       {12, 16, 18, 20, 30, 36},
       "2p 2t 3p 3t 3r 3u- 3t 4p 4p 4r 4u- 4p 4t 4p 4a+ 4r 4w 4t 4u+ 4g"},
      {10,
       14,
       30,
       {12, 16, 18, 20, 30, 36},
       "4p 4t 4u- 4r 4w 4a- 4p 4a* 4t 4r 4u* 4w 4a+ 4p 4t 4a* 4r 4w 4u- 4g"},
      {10,
       30,
       46,
       {15, 21, 25, 28, 32, 40},
       "4p 4t 4a- 4r 4w 4u- 4t 4a+ 4r 4u+ 4p 4u/ 4t 4w 4a* 4r 4u/ 4a- 4w 4g"},
      {13,
       46,
       62,
       {27, 35, 42, 45, 48, 50},
       "4p 4t 4m 4r 4u/ 4w 4m 4a* 4t 4r 4p 4m 4a+ 4w 4t 4u/ 4r 4m 4a- 4g"},
      {13,
       62,
       80,
       {54, 56, 60, 64, 72, 80},
       "4p 4t 4w 4m 4r 4u/ 4a+ 4t 4m 4w 4p 4r 4a- 4t 4m 4u/ 4w 4r 4t 4g"},
      {13,
       80,
       98,
       {1, 37, 59, 81, 99, 100},
       "4p 4t 4m 4w 4r 4u/ 4t 4m 4a+ 4r 4p 4t 4m 4w 4u/ 4t 4r 4m 4p 4g"},
      {10,
       5,
       55,
       {-18, -12, -10, -6, 12, 18},
       "3p 3t 3r 3p 3t 3r 3p 3t 3r 3p 3t 4p 4r 4p 4u- 4t 4w 4m 4u/ 4g"},
  }};
  return all;
}

constexpr std::string_view kind_letters = "ptuawmrg";
constexpr std::array kind_names{"plain",    "targets", "use",  "avoid",
                                "two_ways", "maybe",   "race", "gate"};
constexpr std::array sign_names{"add", "subtract", "multiply", "divide"};

std::pair<bool, bool> course_of(const Rules& rules) {
  return {only_adds(rules), has_negative_suits(rules)};
}

class LevelDealer {
 public:
  LevelDealer(std::size_t number, std::set<std::string>& seen)
      : level_{.number = number},
        recipe_(recipes().at((number - 1) / levels_in_a_world)),
        rules_(level_.world().rules),
        random_(seed + number),
        seen_(seen) {
    std::istringstream words(recipe_.levels);
    std::string word;
    for (std::size_t at = first_level_of(level_.world()).number; at <= number; ++at) words >> word;
    size_ = static_cast<std::size_t>(word.at(0) - '0');
    goal_ = {static_cast<Kind>(kind_letters.find(word.at(1))),
             word.size() > 2 ? static_cast<Operator>(word.at(2)) : Operator::add};
    for (const Stop& stop : stops()) {
      if (stop.lesson == nullptr || stop.number > number) continue;
      if (course_of(stop.lesson->rules) == course_of(rules_)) taught_.push_back(stop.lesson);
      if (stop.number == number && !stop.lesson->impossible_hands) fresh_ = stop.lesson;
    }
    rules_.target = taught_.back()->rules.target;
  }

  std::string row() {
    std::vector<std::pair<double, std::string>> hands;
    std::vector<std::int64_t> targets = recipe_.targets;
    random_.shuffle(std::span(targets));
    const std::size_t count = (only_adds(rules_) || goal_.kind == Kind::two_ways ? 3 : 4) +
                              (goal_.kind == Kind::gate ? 1 : 0);
    const std::size_t impossible = goal_.kind == Kind::maybe ? 1 + random_.below(count / 2) : 0;
    for (std::size_t at = 0; at < count; ++at) {
      if (goal_.kind == Kind::targets) rules_.target = targets.at(at);
      needs_fresh_ = at == 0;
      // The hands of a rare strategy are much harder than their neighbours.
      if (at > 0 && fresh_ != nullptr && fresh_->is_rare && !only_adds(rules_)) fresh_ = nullptr;
      hands.push_back(deal(at < impossible));
    }
    std::ranges::sort(hands);
    if (impossible > 0) random_.shuffle(std::span(hands));
    const bool has_sign = goal_.kind == Kind::use || goal_.kind == Kind::avoid;
    const auto sign = std::ranges::find(every_operator, goal_.sign) - every_operator.begin();
    return fmt::format(R"(      {{{{{}{}{}}}, "{}"}},)",
                       kind_names.at(std::to_underlying(goal_.kind)), has_sign ? ", " : "",
                       has_sign ? sign_names.at(static_cast<std::size_t>(sign)) : "",
                       fmt::join(std::views::values(hands), "; "));
  }

  static std::string key_of(Puzzle hand) {
    std::ranges::sort(hand.cards);
    return fmt::format("{}={}", print_cards(hand.cards), hand.rules.target);
  }

 private:
  double aim() const {
    const auto along = static_cast<double>((level_.number - 1) % levels_in_a_world);
    return std::lerp(recipe_.from, recipe_.to, along / (levels_in_a_world - 1));
  }

  bool is_taught(const Step& step) const {
    const Message rule = rule_of_signs(step);
    return rule.empty() || std::ranges::any_of(taught_, [&](const Lesson* one) {
             return std::ranges::any_of(one->example.steps, [&](const ExampleStep& shown) {
               return rule_of_signs(shown.step).english() == rule.english() ||
                      (step.op == Operator::divide && shown.step.op == step.op);
             });
           });
  }

  bool is_taught(const Expression& solution) const {
    if (only_adds(rules_)) {
      return std::ranges::any_of(taught_,
                                 [&](const Lesson* one) { return one->is_used_in(solution); });
    }
    // With signs, the strategies are known already, and the lessons are about kinds of step.
    if (has_negative_suits(rules_)) {
      return std::ranges::all_of(solution.steps(),
                                 [&](const Step& step) { return is_taught(step); });
    }
    const auto knows = [&](Strategy strategy) {
      return std::ranges::any_of(taught_, [&](const Lesson* one) {
        return std::ranges::count(one->strategies, strategy) > 0;
      });
    };
    const bool idles = without_idle_steps(solution).steps().size() < solution.steps().size();
    const Strategy strategy = strategy_of(solution);
    return knows(strategy == Strategy::factors ? Strategy::three_eights : strategy) &&
           (!idles || knows(Strategy::one_and_zero));
  }

  bool fits(const Puzzle& hand, const Expression& easiest) const {
    const auto has_way = [&](const SolutionTest& test) {
      const auto way = simplest_solution(hand, test);
      return way && is_taught(*way) && (!goal_.asks_more() || !made_to_idle(*way));
    };
    if (!is_taught(easiest)) return false;
    if (fresh_ != nullptr) {
      const auto uses_it = [&](const Expression& way) { return fresh_->is_used_in(way); };
      if (needs_fresh_ ? !uses_it(easiest) : !has_way(uses_it)) return false;
    }
    // Multiplying or dividing by a 1 would meet the goal with no thought.
    const bool wants_product = goal_.kind == Kind::use && !is_additive(goal_.sign);
    if (wants_product && std::ranges::count(magnitudes_of(hand.cards), 1) > 0) return false;
    if (goal_.kind == Kind::two_ways) {
      return has_way([&](const Expression& way) { return idea_key(way) != idea_key(easiest); });
    }
    // A sign's goal should take the player off the easiest way, where there can be another.
    return !goal_.asks_more() ||
           (goal_.accepts(easiest) == (only_adds(rules_) || size_ < 4) &&
            has_way([&](const Expression& way) { return goal_.accepts(way); }));
  }

  /// Of many hands that are drawn, the one that fits and is nearest to the aim.
  std::pair<double, std::string> deal(bool impossible) {
    const std::int64_t highest =
        size_ == 2 ? taught_.back()->highest : std::max(recipe_.highest, taught_.back()->highest);
    std::optional<std::pair<double, Puzzle>> best;
    std::set<std::string> tried = seen_;
    for (int draw = 0; draw < draws_for_a_hand && !(best && impossible); ++draw) {
      const Puzzle hand = puzzle_of(deck_up_to(highest, rules_).draw(size_, random_), rules_);
      if (!tried.insert(key_of(hand)).second || ignores_signs(hand)) continue;
      if (impossible) {
        if (!is_solvable({hand.cards, with_fractions(rules_, true)}).value()) best = {0, hand};
        continue;
      }
      const Assessment found = assess(hand).value();
      const double difficulty = found.rating.difficulty;
      const bool is_nearer = !best || std::abs(difficulty - aim()) < std::abs(best->first - aim());
      if (found.easiest && is_nearer && fits(hand, *found.easiest)) best = {difficulty, hand};
    }
    if (!best) throw std::runtime_error(fmt::format("No hand fits level {}.", level_.number));
    const auto& [difficulty, hand] = *best;
    seen_.insert(key_of(hand));
    const bool is_usual = hand.rules.target == level_.world().rules.target;
    return {difficulty,
            print_cards(hand.cards) + (is_usual ? "" : fmt::format("={}", hand.rules.target))};
  }

  Stop level_;
  const Recipe& recipe_;
  Rules rules_;
  Random random_;
  std::set<std::string>& seen_;
  std::size_t size_ = 0;
  Goal goal_;
  std::vector<const Lesson*> taught_;
  const Lesson* fresh_ = nullptr;  ///< The lesson that stands just before the level.
  bool needs_fresh_ = false;       ///< Its way must be the hand's easiest, and not just one way.
};

}  // namespace
}  // namespace make24

int main(int count, char** arguments) try {
  using namespace make24;
  const std::size_t first = count > 1 ? std::stoul(arguments[1]) : 1;
  std::set<std::string> seen;
  for (std::size_t number = 1; number <= worlds().size() * levels_in_a_world; ++number) {
    if (number >= first) {
      fmt::print("{}\n", LevelDealer(number, seen).row());
      continue;
    }
    for (const Puzzle& hand : Stop{.number = number}.set().hands)
      seen.insert(LevelDealer::key_of(hand));
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
