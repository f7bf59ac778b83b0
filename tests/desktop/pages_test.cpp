// The ways to play and the other pages, from the first screen to their results.

#include <QClipboard>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQmlExpression>
#include <cmath>

#include "desktop/driver.hpp"

namespace make24::desktop {
namespace {

using namespace std::chrono_literals;

class Pages : public Driver {
 protected:
  void SetUp() override { open(); }

  void choose_file(std::string_view name) {
    press(Qt::Key_A, Qt::ControlModifier);
    type(sandbox_.path(name).c_str());
    press(Qt::Key_Return);
  }
};

TEST_F(Pages, PracticeAtALevelWithHintsAndMerging) {
  click_each("play pace pace:expert");
  EXPECT_EQ(text("pace"), "Expert");
  set_cards("3 3 8 8");
  click_each("switch_input card0 + card1 hint");
  EXPECT_EQ(view().notice.tone, Notice::Tone::hint);
  click_each("backspace card2 / card0");
  EXPECT_EQ(text("card0"), "8 3 8 ÷ 3");
  click_each("card1 - card0 card3 / card0");
  EXPECT_EQ(text("answer"), "8 ÷ ( 3 − 8 ÷ 3 ) = 24");
  open();
  click("play");
  EXPECT_EQ(view().input, Input::merge) << "the choice is remembered";
}

TEST_F(Pages, ASprintSetsAPersonalBest) {
  click("sprint");
  solve_hand();
  click("pause");
  EXPECT_FALSE(shows("card0"));
  pass(10min);
  click("resume");
  solve_hand();
  sandbox_.pass(2min);
  wait_until([this] { return shows("finalScore"); });
  EXPECT_EQ(text("finalScore"), "2");
  EXPECT_EQ(text("headline"), "A new best!");
  settle();
  click("home");
  EXPECT_TRUE(text("sprint").ends_with("Your best: 2"));
}

TEST_F(Pages, TheDailyResultCanBeCopied) {
  click("daily");
  for (int hand = 0; hand < 5; ++hand) {
    hand == 0 ? solve_hand() : click("give_up");
    click("next");
  }
  click("copyResult");
  EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("✅❌❌❌❌ 1/5"));
}

TEST_F(Pages, FindThemAllShowsARepeatBesideTheEarlierAnswer) {
  click("find_all");
  solve_hand();
  const std::string earlier = text("foundCount");
  EXPECT_TRUE(earlier.starts_with("1 of "));
  solve_hand();
  EXPECT_TRUE(shows("repeat"));
  EXPECT_EQ(text("foundCount"), earlier);
  for (std::size_t next = 1; next < view().goal; ++next) solve_hand(next);
  EXPECT_EQ(text("notice"), "You found them all!");
}

TEST_F(Pages, ADuelIsPlayedAtOneKeyboard) {
  click("duel");
  for (int point = 0; point < 5; ++point) {
    type("zm");
    EXPECT_EQ(view().duel.turn, 0U);
    click("give_up");
    solve_hand();
    press(Qt::Key_Return);
  }
  EXPECT_EQ(text("headline"), "Right wins!");
  EXPECT_EQ(text("finalScore"), "0 : 5");
}

TEST_F(Pages, HouseRulesShapeTheDeal) {
  click_each("rules preset:young target:more back play");
  EXPECT_EQ(view().puzzle.cards.size(), 3U);
  EXPECT_EQ(view().puzzle.rules.target, 11);
  click("card0");
  EXPECT_TRUE(is_enabled("-") && !is_enabled("*"));
}

TEST_F(Pages, RulesThatLeaveNoHandAreExplained) {
  open(R"({"less_motion": true, "target": 999, "operators": "+-"})");
  click("play");
  EXPECT_TRUE(shows("play") && shows("closeToast"));
}

TEST_F(Pages, PlayersAreAddedAndDeletedAfterAsking) {
  click_each("players addPlayer");
  type("<i>A</i>");
  click_each("saveName back play give_up back progress export");
  choose_file("rounds");
  EXPECT_TRUE(sandbox_.read("rounds.csv").contains("<i>A</i>"));
  click_each("closeToast back players delete0 cancel");
  EXPECT_EQ(text("player0"), "<i>A</i>");
  click_each("delete0 confirm");
  EXPECT_EQ(text("player0"), "Player");
  EXPECT_TRUE(History(sandbox_.path("history.db")).rounds("<i>A</i>")->empty());
}

TEST_F(Pages, TheSolverListsAndCanBeCancelled) {
  click("solver");
  type("2 4 x");
  click("solve");
  EXPECT_TRUE(text("solverFault").contains("“x”"));
  press(Qt::Key_Backspace);
  type("8 10");
  click("solve");
  wait_until([this] { return text("solverSummary").starts_with("11 different"); });
  type(" 3 5 7 11 13 17");
  click_each("solve cancelSearch");
  EXPECT_TRUE(text("solverSummary").starts_with("Cancelled"));
}

TEST_F(Pages, AWorksheetIsSavedAndReplacedOnlyAfterAsking) {
  sandbox_.write("sheet.pdf", "earlier");
  click_each("teachers versions:more");
  wait_until([this] { return is_enabled("savePdf"); });
  EXPECT_GE(find("preview")->property("pageCount").toInt(), 3);
  click("savePdf");
  choose_file("sheet.pdf");
  click("cancel");
  EXPECT_EQ(sandbox_.read("sheet.pdf"), "earlier");
  click_each("takeFile confirm");
  EXPECT_TRUE(sandbox_.read("sheet.pdf").starts_with("%PDF"));
}

TEST_F(Pages, AClassIsMarkedAndTheMarksSaved) {
  sandbox_.write("class.csv",
                 "name,cards,answer\nB,1 2 3 4,1+2+3+4\nA,1 2 3 4,1*2*3*4\nA,1 ? 3 4,1\n");
  click_each("teachers tab:marks openClass");
  choose_file("class.csv");
  wait_until([this] { return shows("pupil1"); });
  settle();
  EXPECT_EQ(text("pupil0"), "1 A 1 0 0 1");
  EXPECT_EQ(text("pupil1"), "2 B 0 0 1 -1");
  EXPECT_TRUE(shows("unmarked"));
  click("pupil1");
  EXPECT_TRUE(text("reason").contains("comes to 10"));
  click_each("closeSheet saveMarks");
  choose_file("marks.csv");
  EXPECT_TRUE(sandbox_.read("marks.csv").contains("2,B,0,0,1,-1"));
}

TEST_F(Pages, PlayGoesOnWithADamagedHistory) {
  sandbox_.write("history.db", std::string(200, 'x'));
  open();
  click_each("closeToast play give_up back progress");
  EXPECT_EQ(text("total:rounds"), "1");
}

TEST_F(Pages, WithMotionOnNothingGoesWrong) {
  open("{}", {1280, 800});
  click("play");
  solve_hand();
  EXPECT_EQ(view().phase, Phase::won);
  click("next");
  EXPECT_EQ(view().round_number, 2U);
}

double luminance(const QColor& colour) {
  const auto linear = [](double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
         0.0722 * linear(colour.blueF());
}

TEST_F(Pages, AllTextHasAContrastOfFourAndAHalf) {
  for (const char* shade : {"light", "dark"}) {
    click_each(QString("settings theme:%1 back").arg(shade));
    const auto brightness = [this](const char* name) {
      QQmlExpression colour(qmlContext(&window()), nullptr, QString("Theme.") + name);
      return luminance(colour.evaluate().value<QColor>()) + 0.05;
    };
    const auto expect_legible = [&](const char* ink, const char* ground) {
      const double a = brightness(ink);
      const double b = brightness(ground);
      EXPECT_GE(std::max(a / b, b / a), 4.5) << ink << " on " << ground << ", " << shade;
    };
    for (const char* ink : {"ink", "muted", "accentText", "right", "wrong"}) {
      for (const char* ground : {"table", "well", "panel", "key"}) expect_legible(ink, ground);
    }
    expect_legible("inkOnAccent", "accent");
    expect_legible("inkOnPaper", "paper");
  }
}

}  // namespace
}  // namespace make24::desktop
