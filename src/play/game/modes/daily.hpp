#pragma once

#include <algorithm>
#include <array>

#include "engine/dealing/table_deal.hpp"
#include "play/game/calendar.hpp"
#include "play/game/game.hpp"

namespace make24 {

/// Five hands that depend on the date alone, rising in difficulty.
class DailyGame : public Game {
 public:
  DailyGame(Setup given, Five five)
      : Game(Mode::daily, under_own_rules(std::move(given), five)), five_(five) {
    // Every five's rules have hands at its levels, so neither drawing nor rating can fail.
    const std::uint64_t day = seed_of(setup().date);
    Random random(five == Five::young ? ~day : day * 2 + (five == Five::junior ? 1 : 0));
    DealOptions options = setup().house.deal_options();
    HandSet drawn;
    std::vector<std::pair<std::pair<std::int64_t, double>, Hand>> rated;
    for (const Level level : levels.at(std::to_underlying(five))) {
      if (five == Five::young && rated.size() >= hands_to_ten) {
        options.highest = 10;
        options.rules.target = 20;
      }
      options.level = level;
      Hand hand{.cards = deal_hand(options, random, drawn).value(), .rules = options.rules};
      const Puzzle puzzle = puzzle_of(hand.cards, hand.rules);
      drawn.insert(puzzle.cards);
      rated.emplace_back(std::pair(puzzle.rules.target, rate(puzzle)->difficulty), std::move(hand));
    }
    std::ranges::stable_sort(rated, {}, [](const auto& one) { return one.first; });
    for (auto& [difficulty, hand] : rated) hands_.push_back(std::move(hand));
  }

 private:
  using enum Level;

  // In the order of `Five`.
  static constexpr std::array<std::array<Level, hands_in_a_daily>, 3> levels{
      {{easy, medium, hard, easy, medium},
       {easy, easy, easy, easy, medium},
       {easy, medium, medium, hard, expert}}};
  static constexpr std::array<HouseRules, 3> houses{
      {{.cards = 3, .highest = 9, .rules = adding_to(10)},
       {.highest = 9, .rules = school_rules},
       {}}};
  /// The rest of the youngest's hands make 20.
  static constexpr std::size_t hands_to_ten = 3;

  static Setup under_own_rules(Setup setup, Five five) {
    setup.house = houses.at(std::to_underlying(five));
    return setup;
  }

  Result<Hand> deal(Random& /*random*/) override { return hands_.at(marks().size()); }

  bool is_decided() const override { return marks().size() >= hands_.size(); }

  void on_round_end(const RoundRecord& /*record*/) override {
    if (!is_decided()) return;
    record_match(hands_won(), time_played(), std::string(five_variants.of(five_)), marks());
  }

  Five five_;
  std::vector<Hand> hands_;
};

}  // namespace make24
