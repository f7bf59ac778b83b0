#pragma once

#include <algorithm>
#include <cmath>

#include "engine/coach/rating/scale.hpp"
#include "engine/dealing/table_deal.hpp"
#include "play/game/game.hpp"
#include "play/game/lessons/lesson.hpp"
#include "play/game/training.hpp"

namespace make24 {

/// Hand after hand, with no clock to beat. Missed hands come back.
class PracticeGame : public Game {
 public:
  struct Options {
    std::optional<Strategy> strategy;
    std::optional<Hand> first_hand;
  };

  explicit PracticeGame(Setup given, Options options = {})
      : Game(Mode::practice, std::move(given)), options_(std::move(options)) {}

  std::optional<Strategy> strategy() const { return options_.strategy; }

 private:
  Result<Hand> deal(Random& random) override {
    if (options_.first_hand && snapshot().round_number == 0) return *options_.first_hand;
    if (options_.strategy) return draw_for(*options_.strategy, random);

    const std::optional<Level> chosen = level_of(setup().pace);
    for (const RoundRecord& missed : due_for_review(setup().past.rounds, setup().house)) {
      if ((chosen && missed.level > chosen) || was_passed_over(missed.puzzle)) continue;
      return house_hand(with_suits(missed.puzzle), missed.puzzle.rules, Origin::review);
    }
    return draw(setup().pace, random);
  }

  Result<Hand> draw_for(Strategy strategy, Random& random) const {
    DealOptions options = with_one_target(setup().house.deal_options(), random);
    options.impossible_share = 0;
    const Drawback drawback = [this](const Puzzle& puzzle) { return distance_from_level(puzzle); };
    auto dealt = deal_for(strategy, options, random, seen(), {}, drawback);
    if (!dealt) {
      // The player may have met the strategy in a lesson, or under other rules.
      options = deck_for(strategy);
      dealt = deal_for(strategy, options, random, seen(), {}, drawback);
    }
    if (!dealt) return std::unexpected(dealt.error());
    return Hand{.cards = std::move(dealt->cards),
                .rules = options.rules,
                .origin = Origin::strategy,
                .strategy = strategy};
  }

  /// How far the hand is from the chosen level, or above the level that the player has reached.
  double distance_from_level(const Puzzle& puzzle) const {
    if (setup().pace == Pace::any) return 0;
    const std::optional<Level> chosen = level_of(setup().pace);
    const Level level = chosen.value_or(setup().past.skill.level());
    const Rating rating = rate(puzzle).value_or(Rating{});
    if (rating.level == level || (!chosen && rating.level < level)) return 0;
    return std::abs(rating.difficulty - middle_of(level));
  }

  /// A skipped review leaves no record, so this keeps it from coming up again and again.
  bool was_passed_over(const Puzzle& puzzle) const {
    const auto is_it = [&](const std::vector<std::int64_t>& cards) {
      return std::ranges::is_permutation(cards, puzzle.cards);
    };
    if (snapshot().round_number > 0 && is_it(round().record().puzzle.cards)) return true;
    return std::ranges::any_of(played(), [&](const PlayedRound& earlier) {
      return earlier.ending == Ending::left && is_it(earlier.cards);
    });
  }

  bool permits(const Action& /*action*/) const override { return true; }

  Options options_;
};

}  // namespace make24
