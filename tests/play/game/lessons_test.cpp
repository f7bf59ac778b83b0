#include <fmt/format.h>

#include "play/game/modes/lesson.hpp"
#include "play/game/playing.hpp"

namespace make24 {
namespace {

using Lessons = Playing;

TEST_F(Lessons, TheGuideLeadsToAWinFromWhereverAChildHasTapped) {
  Random random(12);
  for (int child = 0; child < 30; ++child) {
    start<LessonGame>({.input = Input::merge}, first_round());
    for (int stray = 0; stray < child % 8; ++stray) {
      game_->act(
          {random.chance(0.6) ? Kind::card : Kind::op, static_cast<std::size_t>(random.below(4))});
    }
    for (int taps = 0; taps < 30 && view().phase == Phase::playing; ++taps) {
      act(round().notice.key.value());
    }
    EXPECT_EQ(round().facts.ending, Ending::won);
    EXPECT_TRUE(game_->take_records().matches.empty());
  }
}

TEST_F(Lessons, TheFirstRoundOfAChildWhoOnlyAddsHasNoProduct) {
  start<LessonGame>({.house = presets[0].house, .input = Input::merge}, first_round());
  while (view().phase == Phase::playing) act(round().notice.key.value());
  EXPECT_EQ(round().attempt->value(), 10);
  EXPECT_EQ(round().facts.strategy, "sums");
}

TEST_F(Lessons, AHintAddsToTheIdeaThatIsShown) {
  for (const Lesson& lesson : lessons()) {
    if (lesson.impossible_hands) continue;
    start<LessonGame>({.input = Input::merge, .seed = 3}, lesson);
    win();
    act(Kind::next);
    const std::string idea = notice();
    act(Kind::hint);
    EXPECT_TRUE(notice().starts_with("Start with") || notice().starts_with("Next step"))
        << idea << " Then: " << notice();
  }
}

TEST_F(Lessons, MasteryTakesTheLessonsOwnWay) {
  const Lesson& lesson = *find_lesson("twenty_tens");
  for (const bool makes_ten_first : {true, false}) {
    for (start<LessonGame>({.seed = 1}, lesson); view().phase != Phase::finished; act(Kind::next)) {
      std::vector<std::int64_t> cards = puzzle().cards;
      std::ranges::sort(cards);
      if (!makes_ten_first) std::ranges::reverse(cards);
      answer(fmt::format("{}+{}+{}", cards[0], cards[1], cards[2]));
    }
    EXPECT_EQ(as<LessonGame>().stars(), 3);
    EXPECT_EQ(as<LessonGame>().is_mastered(), makes_ten_first);
  }
}

TEST_F(Lessons, HandsWithNoHelpMoveTheRating) {
  const HouseRules house{.rules = school_rules};
  std::vector<bool> counts;
  for (start<LessonGame>({}, *find_lesson("sums")); view().phase != Phase::finished;
       act(Kind::next)) {
    win();
    counts.push_back(skill_fact(game_->take_records().rounds.at(0), house).has_value());
  }
  EXPECT_EQ(counts, (std::vector{false, false, true, true}));
}

TEST_F(Lessons, EachCanBePlayedToThreeStars) {
  for (const Lesson& lesson : lessons()) {
    start<LessonGame>({.input = Input::merge, .seed = 7}, lesson);
    for (; view().phase != Phase::finished; act(Kind::next)) {
      for (int taps = 0;
           taps < 30 && view().phase == Phase::playing && as<LessonGame>().is_guided(); ++taps) {
        act(round().notice.key.value());
      }
      if (as<LessonGame>().is_guided()) {
        ASSERT_EQ(view().phase, Phase::over) << lesson.key;
      } else {
        solutions().empty() ? act(Kind::claim) : win();
      }
    }
    const MatchRecord match = game_->take_records().matches.at(0);
    EXPECT_EQ(match.variant, lesson.key);
    EXPECT_EQ(match.score, 3);
  }
}

}  // namespace
}  // namespace make24
