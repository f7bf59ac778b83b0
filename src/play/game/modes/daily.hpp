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
  DailyGame(Setup given, bool junior)
      : Game(Mode::daily, under_own_rules(std::move(given), junior)), junior_(junior) {
    // Both sets of rules have hands at every level, so neither drawing nor rating can fail.
    Random random(seed_of(setup().date) * 2 + (junior ? 1 : 0));
    DealOptions options = setup().house.deal_options();
    HandSet drawn;
    std::vector<std::pair<double, Hand>> rated;
    for (const Level level : junior ? junior_levels : classic_levels) {
      options.level = level;
      Hand hand = house_hand(deal_hand(options, random, drawn).value());
      const Puzzle puzzle = puzzle_of(hand.cards, hand.rules);
      drawn.insert(puzzle.cards);
      rated.emplace_back(rate(puzzle)->difficulty, std::move(hand));
    }
    std::ranges::stable_sort(rated, {}, &std::pair<double, Hand>::first);
    for (auto& [difficulty, hand] : rated) hands_.push_back(std::move(hand));
  }

 private:
  using Levels = std::array<Level, hands_in_a_daily>;

  static constexpr Levels classic_levels{Level::easy, Level::medium, Level::medium, Level::hard,
                                         Level::expert};
  static constexpr Levels junior_levels{Level::easy, Level::easy, Level::easy, Level::easy,
                                        Level::medium};
  static constexpr HouseRules junior_rules{.highest = 9,
                                           .rules = {.whole_steps = true, .no_negatives = true}};

  static Setup under_own_rules(Setup setup, bool junior) {
    setup.house = junior ? junior_rules : HouseRules{};
    return setup;
  }

  Result<Hand> deal(Random& /*random*/) override { return hands_.at(marks().size()); }

  bool is_decided() const override { return marks().size() >= hands_.size(); }

  void on_round_end(const RoundRecord& /*record*/) override {
    if (!is_decided()) return;
    record_match(hands_won(), time_played(), std::string(daily_variant(junior_)), marks());
  }

  bool junior_;
  std::vector<Hand> hands_;
};

}  // namespace make24
