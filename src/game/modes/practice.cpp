#include "game/modes/modes.hpp"
#include "game/training.hpp"

namespace make24 {
namespace {

/// Hand after hand, with no clock to beat. Missed hands come back.
class Practice : public Game {
 public:
  explicit Practice(Setup given) : Game(std::move(given)), past_(setup().past) {}

 private:
  Result<Hand> deal() override {
    const std::optional<Level> chosen = level_of(setup().pace);
    for (const RoundRecord& missed : due_for_review(past_.rounds, setup().house)) {
      if (chosen && missed.level > chosen) continue;
      if (offered_for_review_.insert(sorted_values(missed.puzzle)).second) {
        return Hand{with_suits(missed.puzzle.cards), Origin::review};
      }
    }
    return draw(setup().pace == Pace::adaptive ? adapted_level(past_.rounds) : chosen);
  }

  bool permits(const Action& action) const override { return action.kind != Action::Kind::buzz; }

  void on_round_end(const RoundRecord& record) override {
    past_.rounds.push_back(record);
    past_.streak = record.ending == Ending::won ? past_.streak + 1 : 0;
    offered_for_review_.erase(sorted_values(record.puzzle));
  }

  void show(View& view) const override { view.score = past_.streak; }

  Past past_;
  // A review that the player passes over leaves no record, and must not come up again and again.
  std::set<std::vector<std::int64_t>> offered_for_review_;
};

}  // namespace

std::unique_ptr<Game> make_practice(Setup setup) {
  return std::make_unique<Practice>(std::move(setup));
}

}  // namespace make24
