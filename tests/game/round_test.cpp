#include <algorithm>
#include <set>

#include "expression/grammar.hpp"
#include "game/playing.hpp"

namespace make24 {
namespace {

/// The keys that the rules allow after `text`, worked out from the text alone.
std::string expected_keys(const std::string& text, std::string unused) {
  const auto open = std::ranges::count(text, '(') - std::ranges::count(text, ')');
  const auto cards = std::ssize(unused);
  std::erase_if(unused, [&](char card) { return text.contains(card); });
  if (text.empty() || std::string_view("+-(").contains(text.back())) {
    return unused + (unused.size() >= 2 && open < cards - 1 ? "(" : "");
  }
  return std::string(unused.empty() ? "" : "+-") + (open > 0 ? ")" : "") +
         (unused.empty() && open == 0 ? "=" : "");
}

/// Visits every state that follows, and returns how many answers they complete.
int walk(const Keypad& keypad, const std::vector<std::pair<char, Action>>& keys) {
  const std::string text = print(keypad.tokens(), Notation::ascii);
  EXPECT_EQ(keypad.allows({Kind::backspace}), !text.empty());
  EXPECT_EQ(keypad.allows({Kind::clear}), !text.empty());
  std::string enabled;
  int answers = 0;
  for (const auto& [sign, key] : keys) {
    if (!keypad.allows(key)) continue;
    enabled += sign;
    if (key.kind == Kind::done) {
      EXPECT_TRUE(read_tokens(text)) << text;
      ++answers;
      continue;
    }
    Keypad next = keypad;
    next.press(key);
    answers += walk(next, keys);
  }
  EXPECT_EQ(enabled, expected_keys(text, "1234")) << text;
  EXPECT_GT(answers, 0) << text << " is a dead end";
  return answers;
}

// No key depends on which operator came before, so two of them stand for all four; the other two
// are in the list to show that the rules shut them out.
TEST(Keypad, EveryStateFollowsTheRulesAndCanBeCompleted) {
  std::vector<std::pair<char, Action>> keys;
  keys.reserve(11);
  for (std::size_t card = 0; card < 4; ++card) keys.emplace_back('1' + card, Action::card(card));
  keys.emplace_back('(', Action{Kind::open});
  for (const Operator op : every_operator) keys.emplace_back(static_cast<char>(op), Action::of(op));
  keys.emplace_back(')', Action{Kind::close});
  keys.emplace_back('=', Action{Kind::done});
  const int answers = walk(Keypad({{1, 2, 3, 4}, {.operators = Operators::add_subtract}}), keys);
  EXPECT_EQ(answers % (24 * 8), 0) << "each bracketing comes with every order and sign";
}

using Rounds = Playing;

TEST_F(Rounds, EqualCardsAreSeparateKeys) {
  start_with("3 3 8 8");
  act(Action::card(1));
  act(Action::of(Operator::divide));
  EXPECT_TRUE(game_->allows(Action::card(0)));
  EXPECT_FALSE(game_->allows(Action::card(1)));
  act(Kind::backspace);
  act(Kind::backspace);
  EXPECT_TRUE(game_->allows(Action::card(1)));
}

TEST_F(Rounds, TenIsEasyToType) {
  for (const auto& [cards, keys, shown] : {std::tuple{"10 1 12 5", "10+1+12", "10+1+12"},
                                           {"10 1 12 5", "1+1", "1+"},
                                           {"10 1 12 5", "1+12x(T", "1+12*(10"},
                                           {"10 1 12 5", "a0", "1"},
                                           {"10 2 3 4", "1", "10"},
                                           {"10 2 3 4", "10-2", "10-2"},
                                           {"10 2 3 4", "0:7 3", "10/3"},
                                           {"11 11 1 13", "11+k+11-1", "11+13+11-1"}}) {
    start_with(cards);
    type(keys);
    EXPECT_EQ(entered(), shown) << keys;
  }
}

TEST_F(Rounds, AWrongAnswerCountsOnceAndCanBeTriedAgain) {
  start_with("1 2 3 4");
  type("1+2+3+4");
  act(Kind::done);
  act(Kind::done);
  EXPECT_EQ(notice(), "That comes to 10, not 24.");
  answer("1+*");
  game_->pass_time(7s);
  answer("1*2*3*4");
  game_->pass_time(60s);
  EXPECT_FALSE(allows(Kind::answer));
  const RoundRecord record = game_->take_records().rounds.at(0);
  EXPECT_EQ(record.wrong_tries, 1);
  EXPECT_EQ(record.time, 7s);
  EXPECT_EQ(record.answer, "1*2*3*4");
  EXPECT_EQ(record.ending, Ending::won);
}

TEST_F(Rounds, CountOnlyOnceThePlayerHasActed) {
  start();
  act(Kind::switch_input);
  answer("hello");
  act(Kind::next);
  EXPECT_TRUE(game_->take_records().empty());
  act(Action::card(0));
  game_->finish();
  game_->finish();
  const Records records = game_->take_records();
  ASSERT_EQ(records.rounds.size(), 1U);
  EXPECT_EQ(records.rounds[0].ending, Ending::left);
}

TEST_F(Rounds, AClaimIsTestedAndTheViewDoesNotBetrayIt) {
  start_with("3 3 8 8");
  EXPECT_FALSE(view().level || view().solution);
  act(Kind::claim);
  EXPECT_EQ(view().notice.tone, Notice::Tone::wrong);
  act(Kind::give_up);
  EXPECT_EQ(print(view().solution.value()), "8/(3-8/3)");
  start_with("1 1 1 1");
  act(Kind::claim);
  EXPECT_EQ(view().phase, Phase::won);
}

TEST_F(Rounds, MergingShowsFractionsAndUndoesAStepAtATime) {
  start_with("3 3 8 8", {.input = Input::merge});
  type("8/3");
  EXPECT_EQ(view().places[0].merged->value(), Fraction(8) / 3);
  EXPECT_EQ(view().places[2].state, Place::State::gone);
  type("+8+");
  act(Kind::backspace);
  act(Kind::backspace);
  EXPECT_EQ(view().places[3].state, Place::State::free);
  EXPECT_TRUE(view().places[0].merged);
  type("3-");
  act(Action::card(0));
  type("8/1");
  EXPECT_EQ(view().phase, Phase::won);
  EXPECT_EQ(print(view().attempt, Notation::ascii), "8/(3-8/3)");
}

TEST_F(Rounds, TypingASecondDigitTakesBackAMerge) {
  start_with("2 1 12 5", {.input = Input::merge});
  type("2*12");
  EXPECT_EQ(view().places[2].merged->value(), 24);
  EXPECT_EQ(view().places[1].state, Place::State::free);
}

TEST_F(Rounds, AForbiddenMergeIsExplainedAndNotMade) {
  start_with("3 3 8 8", {.house = {.rules = {.whole_steps = true}}, .input = Input::merge});
  type("8/3");
  EXPECT_TRUE(notice().contains("8/3"));
  type("-8");
  type("3/0");
  EXPECT_EQ(notice(), "That divides by zero.");
  EXPECT_EQ(std::ranges::count(view().places, Place::State::gone, &Place::state), 1);
}

TEST_F(Rounds, HintsComeALittleAtATimeAndMarkTheWin) {
  start_with("3 3 8 8");
  std::set<std::string> hints;
  for (int press = 0; press < 5; ++press) {
    act(Kind::hint);
    hints.insert(notice());
  }
  EXPECT_EQ(hints.size(), 3U);
  type("3+");
  act(Kind::hint);
  EXPECT_FALSE(hints.contains(notice())) << "a new position gets new hints";
  win();
  EXPECT_FALSE(game_->take_records().rounds.at(0).won_unaided());
}

std::string summary(const View& view) {
  std::string text = fmt::format("{} {} {} {} {}", static_cast<int>(view.phase), view.round_number,
                                 print(view.entered, Notation::ascii), view.notice.text.english,
                                 view.offered.size());
  for (const Place& place : view.places) text += std::to_string(static_cast<int>(place.state));
  return text;
}

Action random_action(Random& random) {
  // Mostly cards and signs, so that answers get finished.
  const auto any = static_cast<Kind>(random.below(static_cast<int>(Kind::resume) + 1));
  return {.kind = random.chance(0.4)   ? any
                  : random.chance(0.6) ? Kind::card
                                       : Kind::op,
          .index = random.below(5),
          .op = every_operator.at(random.below(4)),
          .text = {"0123456789+-*/()k?"[random.below(18)]},
          .cards = draw_cards(4, 13, random)};
}

TEST_F(Rounds, RandomPlayKeepsTheInvariants) {
  Random random(3);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    start({.mode = static_cast<Mode>(seed % 5),
           .house = presets.at(seed % presets.size()).house,
           .seed = seed,
           .date = 2026y / 3 / 18});
    std::size_t recorded = 0;
    for (int turn = 0; turn < 400; ++turn) {
      const View before = view();
      for (const Action& offered : before.offered) ASSERT_TRUE(game_->allows(offered));
      ASSERT_EQ(before.offered.empty(), before.phase == Phase::finished);
      ASSERT_EQ(before.places.empty(), before.phase == Phase::paused);

      const Action action = random_action(random);
      const bool allowed = game_->allows(action);
      ASSERT_EQ(game_->act(action), allowed);
      if (!allowed) {
        ASSERT_EQ(summary(view()), summary(before));
      }
      game_->pass_time(Duration(random.below(900)));
      for (const RoundRecord& round : game_->take_records().rounds) {
        ASSERT_LE(++recorded, view().round_number);
        if (round.ending != Ending::won) continue;
        ASSERT_EQ(check(round.puzzle, round.answer)->verdict, Verdict::correct) << round.answer;
      }
    }
  }
}

TEST(HouseRules, SetCardsMustComeFromADeck) {
  EXPECT_EQ(read_playing_cards("a 10 q K", 4)->at(2).rank, 12);
  for (const char* bad : {"", "1 2 3", "1 2 3 4 5", "0 1 2 3", "1 2 3 14", "1 2 x 4", "3388"}) {
    EXPECT_FALSE(read_playing_cards(bad, 4)) << bad;
  }
}

TEST(HouseRules, ThatLeaveNoHandAreExplained) {
  const auto game = Game::start(
      {.house = {.cards = 3, .rules = {.target = 999, .operators = Operators::add_subtract}}});
  EXPECT_TRUE(game.error().english.starts_with("No hand makes 999"));
}

}  // namespace
}  // namespace make24
