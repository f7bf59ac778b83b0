#include <algorithm>
#include <array>

#include "game/calendar.hpp"
#include "game/modes/modes.hpp"

namespace make24 {
namespace {

constexpr std::array daily_levels{Level::easy, Level::medium, Level::medium, Level::hard,
                                  Level::expert};

/// Five hands that depend on the date alone, rising in difficulty.
class Daily : public Game {
 public:
  explicit Daily(Setup given) : Game(std::move(given)) {}

 private:
  Result<Hand> deal() override {
    if (hands_.empty()) draw_the_five();
    return hands_.at(marks_.size());
  }

  // The classic rules have hands at every level, so neither drawing nor rating can fail.
  void draw_the_five() {
    const auto puzzle = [](const Hand& hand) { return puzzle_of(hand.cards, {}); };
    std::set<std::vector<std::int64_t>> drawn;
    while (hands_.size() < daily_levels.size()) {
      Hand hand = draw(daily_levels.at(hands_.size())).value();
      if (drawn.insert(sorted_values(puzzle(hand))).second) hands_.push_back(std::move(hand));
    }
    std::ranges::stable_sort(hands_, {},
                             [&](const Hand& hand) { return rate(puzzle(hand))->difficulty; });
  }

  bool intercept(const Action& action) override {
    const bool ends = action.kind == Action::Kind::next && marks_.size() == hands_.size();
    if (ends) finish();
    return ends;
  }

  void on_round_end(const RoundRecord& record) override {
    if (record.ending == Ending::left) return;
    const bool won = record.ending == Ending::won;
    marks_.push_back(record.won_unaided() ? Mark::won : won ? Mark::hinted : Mark::missed);
    time_ += record.time;
    if (marks_.size() == hands_.size()) record_match(score(), time_);
  }

  int score() const {
    return static_cast<int>(std::ssize(marks_) - std::ranges::count(marks_, Mark::missed));
  }

  void show(View& view) const override {
    view.score = score();
    view.marks = marks_;
    view.goal = hands_.size();
    view.total_time = time_;
    std::string row;
    for (const Mark mark : marks_) row += std::array{"✅", "💡", "❌"}.at(std::to_underlying(mark));
    view.shareable =
        message("make24 Daily {}\n{} {}/{} in {}", "算24点 每日五题 {}\n{} {}/{} 用时 {}",
                print_date(setup().date), row, score(), hands_.size(), print_minutes(time_));
  }

  std::vector<Hand> hands_;
  std::vector<Mark> marks_;
  Duration time_{};
};

}  // namespace

std::unique_ptr<Game> make_daily(Setup setup) {
  setup.house = {};
  setup.seed = std::chrono::sys_days(setup.date).time_since_epoch().count();
  return std::make_unique<Daily>(std::move(setup));
}

}  // namespace make24
