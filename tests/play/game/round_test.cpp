#include <algorithm>
#include <set>
#include <stop_token>

#include "engine/expression/evaluator.hpp"
#include "play/game/playing.hpp"
#include "play/game/working.hpp"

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

/// How many ways there are to bracket so many more cards after `text`, by the same rules.
int bracketings(const std::string& text, int cards) {
  const auto open = std::ranges::count(text, '(') - std::ranges::count(text, ')');
  if (text.empty() || text.back() == '+' || text.back() == '(') {
    return bracketings(text + 'x', cards - 1) +
           (cards >= 2 && open < 3 ? bracketings(text + '(', cards) : 0);
  }
  return (cards > 0 ? bracketings(text + '+', cards) : 0) +
         (open > 0 ? bracketings(text + ')', cards) : 0) + (cards == 0 && open == 0 ? 1 : 0);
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
    if (key.kind == Kind::card && enabled.size() > 1) continue;
    Keypad next = keypad;
    next.press(key);
    answers += walk(next, keys);
  }
  EXPECT_EQ(enabled, expected_keys(text, "1234")) << text;
  EXPECT_GT(answers, 0) << text << " is a dead end";
  return answers;
}

// No key depends on which operator came before, so two of them stand for all four; the other two
// are in the list to show that the rules shut them out. Nor on which card, so one order is walked.
TEST(Keypad, EveryStateFollowsTheRulesAndCanBeCompleted) {
  std::vector<std::pair<char, Action>> keys;
  keys.reserve(11);
  for (std::size_t card = 0; card < 4; ++card) keys.emplace_back('1' + card, Action::card(card));
  keys.emplace_back('(', Action{Kind::open});
  for (const Operator op : every_operator) keys.emplace_back(static_cast<char>(op), Action::of(op));
  keys.emplace_back(')', Action{Kind::close});
  keys.emplace_back('=', Action{Kind::done});
  const int answers = walk(Keypad({{1, 2, 3, 4}, {.operators = Operators::add_subtract}}), keys);
  EXPECT_EQ(answers, 8 * bracketings("", 4)) << "each comes with every sign";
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
  for (const char* keys : {"10+1+12", "T+A+q", "0+1+12"}) {
    start_with("10 1 12 5");
    type(keys);
    EXPECT_EQ(entered(), "10+1+12") << keys;
  }
}

TEST_F(Rounds, TypingGivesAnAnswerInEitherWayOfEntering) {
  for (const Input input : {Input::keypad, Input::merge}) {
    for (const char* text : {"4*(1+2+3)", "1+3=4 2+4=6 4x6=24", "1*2*3*4 = 24"}) {
      start_with("1 2 3 4", {.input = input});
      type(text);
      act(Kind::done);
      EXPECT_EQ(round().facts.ending, Ending::won) << text;
      EXPECT_EQ(game_->snapshot().input, input);
    }
  }
}

TEST_F(Rounds, ATypedLineAndTheKeypadCarryEachOtherOn) {
  start_with("1 2 3 4");
  tap("0+");
  type("2#");
  EXPECT_EQ(round().entry.typed, "1+2#");
  EXPECT_FALSE(game_->allows(Action::of(Operator::add)));
  act(Kind::backspace);
  tap("+2");
  act(Kind::wrap);
  EXPECT_FALSE(allows(Kind::wrap));
  type("*4");
  EXPECT_EQ(entered(), "(1+2+3)*4");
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
  EXPECT_FALSE(round().facts.level || round().solution);
  act(Kind::claim);
  EXPECT_EQ(round().notice.tone, Notice::Tone::wrong);
  act(Kind::give_up);
  EXPECT_EQ(print(round().solution.value()), "8/(3-8/3)");
  start_with("1 1 1 1");
  act(Kind::claim);
  EXPECT_EQ(round().facts.ending, Ending::won);
  act(Kind::next);
  EXPECT_FALSE(allows(Kind::claim)) << "every hand that is dealt has a solution";
}

TEST_F(Rounds, MergingShowsFractionsAndUndoesAStepAtATime) {
  start_with("3 3 8 8", {.input = Input::merge});
  tap("2/0");
  EXPECT_EQ(places()[0].merged->value(), Fraction(8) / 3);
  EXPECT_EQ(places()[2].merged_into, 0U);
  tap("+3+");
  EXPECT_EQ(places()[2].merged_into, 3U);
  act(Kind::backspace);
  act(Kind::backspace);
  EXPECT_EQ(places()[3].state, Place::State::free);
  tap("1-03/0");
  EXPECT_EQ(view().phase, Phase::over);
  EXPECT_EQ(round().facts.answer, "8/(3-8/3)");
}

TEST_F(Rounds, WithSpareCardsTheTargetWinsAtOnce) {
  for (const Input input : {Input::keypad, Input::merge}) {
    start_with("4 6 9 9", {.house = {.rules = {.spare_cards = true}}, .input = input});
    tap("0*1");
    if (input == Input::keypad) act(Kind::done);
    EXPECT_EQ(round().facts.ending, Ending::won);
  }
}

TEST_F(Rounds, TheSolutionHasOneWorking) {
  start_with("9 4 9 6");
  act(Kind::give_up);
  const Expression solution = round().solution.value();
  EXPECT_EQ(evaluate(as_worked(solution)).expression->steps(), solution.steps());
  EXPECT_EQ(solution.steps().back().value, 24);
  EXPECT_TRUE(std::ranges::all_of(solution.steps(), [](auto& step) { return step.value <= 24; }));
}

TEST_F(Rounds, AWrongAnswerShowsWhereItWentAstray) {
  start_with("3388");
  answer("8/3+3+8");
  EXPECT_EQ(round().misstep.value().step, 1U);
  act(Kind::retry);
  EXPECT_FALSE(round().attempt || round().misstep);
}

TEST_F(Rounds, AnAnswerThatIsRightFromLeftToRightIsToldOfBrackets) {
  start_with("1 8 2 5");
  for (const auto& [text, step] : {std::pair{"5-2*8*1", 0U}, {"(5*1)-2*8", 1U}}) {
    answer(text);
    EXPECT_EQ(round().misstep.value().step, step) << text;
    EXPECT_TRUE(round().misstep->text.english().contains("brackets")) << text;
  }
  answer("5+2*8*1");
  EXPECT_FALSE(round().misstep.value().text.english().contains("brackets"));
}

TEST_F(Rounds, AnAnswerThatLacksOnlyBracketsIsNoDeadEnd) {
  start_with("3 3 8 8");
  answer("8/3-8/3");
  EXPECT_TRUE(round().misstep.value().text.english().contains("only needs brackets"));
}

TEST_F(Rounds, NoSolutionIsSaidWithTheRulesThatMakeItSo) {
  start_with("3 3 8 8", {.house = presets[1].house});
  act(Kind::hint);
  EXPECT_TRUE(notice().contains("no fractions and no negative numbers")) << notice();
  act(Kind::give_up);
  EXPECT_EQ(notice(), "These cards cannot make 24 with no fractions and no negative numbers.");
}

TEST_F(Rounds, AForbiddenStepIsShownAmongThePlayersOwn) {
  start_with("3 8 9 6", {.house = presets[1].house});
  answer("(3-8+9)*6");
  EXPECT_EQ(round().attempt.value().steps().size(), 3U);
  EXPECT_EQ(round().misstep.value().step, 0U);
}

TEST_F(Rounds, WhereADealMayBeImpossibleAWrongAnswerDoesNotTell) {
  start({},
        PracticeGame::Options{.first_hand = Hand{.cards = read_playing_cards("3388", {}).value(),
                                                 .may_be_impossible = true}});
  answer("8/3+3+8");
  EXPECT_TRUE(round().attempt && !round().misstep);
}

TEST_F(Rounds, ARequestToStopEndsTheSearchForAHugeHand) {
  std::stop_source quit;
  start({.house = {.rules = {.target = 997}}, .stop = quit.get_token()});
  quit.request_stop();
  const auto cards = read_playing_cards(
      "999983 899981 799999 699967 599999 499979 399989 299993 199999 99991", {});
  EXPECT_EQ(game_->set_cards(*cards).value().code, ErrorCode::gave_up);
}

TEST_F(Rounds, AForbiddenMergeIsExplainedAndNotMade) {
  start_with("3 3 8 8", {.house = presets[1].house, .input = Input::merge});
  tap("2/0");
  EXPECT_TRUE(notice().contains("8/3"));
  tap("-30-1");
  act(Kind::backspace);
  tap("0/3");
  EXPECT_EQ(notice(), "That divides by zero.");
  act(Kind::clear);
  tap("0-2");
  EXPECT_TRUE(notice().contains("below zero"));
  EXPECT_EQ(std::ranges::count(places(), Place::State::gone, &Place::state), 0);
}

TEST_F(Rounds, EveryHintAddsSomethingAndMarksTheWin) {
  start_with("3 3 8 8");
  std::set<std::string> hints;
  while (allows(Kind::hint)) {
    act(Kind::hint);
    ASSERT_TRUE(hints.insert(notice()).second) << notice();
    EXPECT_FALSE(notice().contains("can be made"));
  }
  EXPECT_GE(hints.size(), 2U);
  EXPECT_FALSE(round().notice.numbers.empty());
  win();
  EXPECT_EQ(game_->take_records().rounds.at(0).hints, std::ssize(hints));
}

TEST_F(Rounds, AStepThatLacksOnlyBracketsIsGoodAndNoHintOutlivesItsPosition) {
  start_with("1 8 2 5");
  tap("3-2");
  act(Kind::hint);
  EXPECT_EQ(round().notice.key, Action{Kind::wrap}) << notice();
  act(Kind::wrap);
  EXPECT_EQ(entered(), "(5-2)");
  EXPECT_EQ(notice(), "");
}

TEST(HouseRules, SetCardsAreReadAsPeopleTypeThem) {
  EXPECT_EQ(read_playing_cards("a 10 q K", {})->at(2).rank, 12);
  EXPECT_EQ(read_playing_cards("3388", {}), read_playing_cards("3 3 8 8", {}));
  for (const char* bad : {"", "7", "1 2 x 4"}) EXPECT_FALSE(read_playing_cards(bad, {})) << bad;
}

TEST(HouseRules, ThatLeaveNoHandAreExplained) {
  PracticeGame game(
      {.house = {.cards = 3, .rules = {.target = 999, .operators = Operators::add_subtract}}});
  EXPECT_TRUE(game.start().value().english().contains("999"));
}

}  // namespace
}  // namespace make24
