// The classic game, clicked and typed through in the real window.

#include <QClipboard>
#include <QGuiApplication>

#include "desktop/driver.hpp"
#include "expression/printer.hpp"
#include "puzzle/rules.hpp"

namespace make24::desktop {
namespace {

class Classic : public Driver {
 protected:
  void SetUp() override {
    open();
    click("play");
  }

  std::string enabled_keys() const {
    QStringList enabled;
    for (const QString& key :
         QString("card0 card1 card2 card3 + - * / open close backspace clear done").split(' ')) {
      if (is_enabled(key)) enabled << key;
    }
    return enabled.join(' ').toStdString();
  }

  void paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
  }
};

TEST_F(Classic, DealsFourCardsFaceUp) {
  const Puzzle first = view().puzzle;
  click("next");
  EXPECT_NE(view().puzzle, first);
  for (int card = 0; card < 4; ++card) {
    EXPECT_EQ(find(QString("card%1").arg(card))->property("text"), int(view().puzzle.cards[card]));
  }
  EXPECT_FALSE(shows("card4"));
}

TEST_F(Classic, SettingCardsRefusesBadOnes) {
  const Puzzle dealt = view().puzzle;
  click_each("set_cards rank:A rank:10 useCards");
  EXPECT_EQ(text("cardsFault"), "Choose 4 cards.");
  type(" 5 14");
  click("useCards");
  EXPECT_TRUE(text("cardsFault").contains("14"));
  EXPECT_EQ(view().puzzle, dealt);
  click_each("closeSheet set_cards rank:A rank:10 rank:Q rank:5 useCards");
  EXPECT_EQ(print_cards(view().puzzle.cards), "1 10 12 5");
}

TEST_F(Classic, TheKeypadEnablesWhatMayComeNext) {
  set_cards("3 3 8 8");
  EXPECT_EQ(enabled_keys(), "card0 card1 card2 card3 open");
  click("card2");
  EXPECT_EQ(enabled_keys(), "+ - * / backspace clear");
  click_each("/ open card0");
  EXPECT_EQ(enabled_keys(), "+ - * / close backspace clear");
  click_each("- card3 /");
  EXPECT_EQ(enabled_keys(), "card1 backspace clear");
  click_each("card1 close");
  EXPECT_EQ(enabled_keys(), "backspace clear done");
  click("backspace");
  EXPECT_EQ(text("answer"), "8 ÷ ( 3 − 8 ÷ 3");
  click_each("close done");
  EXPECT_EQ(text("answer"), "8 ÷ ( 3 − 8 ÷ 3 ) = 24");
  EXPECT_EQ(text("notice"), "Right: that makes 24.");
}

TEST_F(Classic, TheKeyboardAloneDoesItAll) {
  type("s");
  type("10 10 4 4");
  press(Qt::Key_Return);
  type("4+");
  press(Qt::Key_Delete);
  type("(10*10-44");
  press(Qt::Key_Backspace);
  type("4)/4");
  press(Qt::Key_Return);
  EXPECT_EQ(view().phase, Phase::won);
  press(Qt::Key_Return);
  EXPECT_EQ(view().phase, Phase::playing);
  for (int tab = 0; tab < 8 && !find("card1")->hasActiveFocus(); ++tab) press(Qt::Key_Tab);
  press(Qt::Key_Space);
  EXPECT_EQ(view().places[1].state, Place::State::used);
  type("+");
  EXPECT_EQ(view().entered.size(), 2U) << "typing goes on after the focused card is used";
}

TEST_F(Classic, AnAnswerCanBePasted) {
  set_cards("1 2 3 4");
  paste("<b>1</b>");
  EXPECT_TRUE(text("notice").contains("“<”"));
  paste("（1+3）×");
  EXPECT_EQ(text("answer"), "( 1 + 3 ) ×");
  paste("(1+3)(2+4) = 24");
  EXPECT_EQ(view().phase, Phase::won);
}

TEST_F(Classic, AWrongAnswerOffersAnotherTryOrASolution) {
  set_cards("1 2 3 4");
  type("1+2+3+4");
  click("done");
  EXPECT_EQ(text("notice"), "That comes to 10, not 24.");
  click("tryAgain");
  EXPECT_EQ(text("answer"), "");
  type("1+2+3*4=");
  click("showAnswer");
  EXPECT_TRUE(text("answer").ends_with("= 24"));
}

TEST_F(Classic, GivingUpShowsASolutionWithItsSteps) {
  set_cards("3 3 8 8");
  click("give_up");
  EXPECT_EQ(text("answer"), "8 ÷ ( 3 − 8 ÷ 3 ) = 24");
  EXPECT_EQ(text("step"), "8 ÷ 3 = 8 3") << "the fraction is stacked";
  click("solutions");
  wait_until([this] { return text("solverSummary") == "There is just one way."; });
}

TEST_F(Classic, NoSolutionMayBeClaimed) {
  set_cards("3 3 8 8");
  click("claim");
  EXPECT_EQ(text("notice"), "These cards can make 24.");
  set_cards("1 1 1 1");
  click("claim");
  EXPECT_EQ(view().phase, Phase::won);

  click_each("back rules impossible_hands back play");
  for (int deal = 0; solve(view().puzzle)->outcome == Outcome::solved; ++deal) {
    ASSERT_LT(deal, 50);
    click("next");
  }
}

TEST_F(Classic, StepByStepGoesForwardsAndBack) {
  set_cards("1 2 3 4");
  type("1+2*3-4=");
  click_each("steps stepOn stepOn stepOn stepOn");
  EXPECT_EQ(text("operands"), "1 2 3 Numbers");
  EXPECT_TRUE(text("operators").starts_with("; + ×"));
  press(Qt::Key_Right);
  EXPECT_EQ(text("story"), "Work out 2 × 3 = 6.");
  EXPECT_EQ(find("tokens")->property("marked"), 5);
  click("stepBack");
  EXPECT_EQ(text("operands"), "1 2 3 Numbers");
  press(Qt::Key_Escape);
  click_each("showAnswer steps");
  EXPECT_TRUE(text("walk").contains("Solution"));
}

TEST_F(Classic, ResultsSurviveARestart) {
  set_cards("1 2 3 4");
  type("1+2+3+4=");
  click_each("showAnswer next");
  pass(std::chrono::seconds(12));
  solve_hand();
  open();
  click("progress");
  for (const auto& [figure, value] : {std::pair{"rounds", "2"},
                                      {"won", "1"},
                                      {"gaveUp", "1"},
                                      {"wrongTries", "1"},
                                      {"streak", "1"},
                                      {"bestTime", "12 s"}}) {
    EXPECT_EQ(text(QString("total:") + figure), value);
  }
}

TEST_F(Classic, QuittingAsksFirstAndCancelChangesNothing) {
  click("card0");
  const View before = view();
  window().close();
  settle();
  pass(std::chrono::minutes(5));
  click("cancel");
  EXPECT_TRUE(window().isVisible());
  EXPECT_EQ(view().puzzle, before.puzzle);
  EXPECT_EQ(view().round_time, before.round_time);
  type("+");
  EXPECT_EQ(view().entered.size(), 2U);
  press(Qt::Key_Q, Qt::ControlModifier);
  click("confirm");
  EXPECT_FALSE(window().isVisible());
}

TEST_F(Classic, TheLanguageChangesInTheMiddleOfARound) {
  set_cards("1 2 3 4");
  type("1+2+3+4=");
  click_each("pause settings language:zh back resume");
  EXPECT_EQ(text("notice"), "结果是 10，不是 24。");
  EXPECT_EQ(text("done"), "完成");
}

}  // namespace
}  // namespace make24::desktop
