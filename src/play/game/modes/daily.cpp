#include <algorithm>
#include <array>

#include "engine/dealing/table_deal.hpp"
#include "play/game/calendar.hpp"
#include "play/game/modes/modes.hpp"

namespace make24 {
namespace {

using Levels = std::array<Level, hands_in_a_daily>;

constexpr Levels classic_levels{Level::easy, Level::medium, Level::medium, Level::hard,
                                Level::expert};
constexpr Levels junior_levels{Level::easy, Level::easy, Level::easy, Level::easy, Level::medium};
constexpr HouseRules junior_rules{.highest = 9,
                                  .rules = {.whole_steps = true, .no_negatives = true}};

/// Five hands that depend on the date alone, rising in difficulty.
class Daily : public Game {
 public:
  Daily(Setup given, bool junior) : Game(std::move(given)), junior_(junior) {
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
  Result<Hand> deal(Random& /*random*/) override { return hands_.at(marks().size()); }

  bool is_decided() const override { return marks().size() >= hands_.size(); }

  int score() const {
    return static_cast<int>(std::ranges::count(played(), Ending::won, &PlayedRound::ending));
  }

  void on_round_end(const RoundRecord& /*record*/) override {
    if (is_decided()) record_match(score(), time_played(), std::string(daily_variant(junior_)));
  }

  void show(View& view) const override {
    view.mode = DailyView{marks(), hands_.size(), score(), time_played()};
  }

  bool junior_;
  std::vector<Hand> hands_;
};

}  // namespace

std::unique_ptr<Game> make_game(Setup setup, const DailyOptions& options) {
  setup.house = options.junior ? junior_rules : HouseRules{};
  return std::make_unique<Daily>(std::move(setup), options.junior);
}

}  // namespace make24
