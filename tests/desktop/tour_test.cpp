// Every screen, in both languages, themes and sizes. With $MAKE24_PICTURES set to a folder, it
// leaves a picture of each there.

#include <QDir>
#include <QRegularExpression>

#include "desktop/driver.hpp"
#include "game/game.hpp"

namespace make24::desktop {
namespace {

using namespace std::chrono_literals;

struct Look {
  const char* language;
  const char* theme;
  bool is_large;

  std::string name() const {
    return fmt::format("{}_{}_{}", language, theme, is_large ? "large" : "small");
  }
};

std::ostream& operator<<(std::ostream& out, const Look& look) { return out << look.name(); }

bool scrolls(const QQuickItem* item) {
  return item != nullptr && (item->inherits("QQuickFlickable") || scrolls(item->parentItem()));
}

class Tour : public Driver, public testing::WithParamInterface<Look> {
 protected:
  void SetUp() override {
    store_some_weeks();
    open(fmt::format(R"({{"language": "{}", "theme": "{}", "less_motion": true}})",
                     GetParam().language, GetParam().theme),
         GetParam().is_large ? QSize(1280, 800) : QSize(360, 640));
  }

  void store_some_weeks() {
    History history(sandbox_.path("history.db"));
    Random random(5);
    for (int days_ago = 42; days_ago >= 0; days_ago -= 7) {
      Records records;
      for (int round = 0; round < 20; ++round) {
        const int level = round % 4;
        const bool won = random.chance(1.05 - days_ago * 0.008 - level * 0.09);
        records.rounds.push_back(
            {.mode = Mode::sprint,
             .puzzle = {{1, 2, 3, 4, 5}},
             .ending = won ? Ending::won : Ending::gave_up,
             .time = Duration(4000 + level * 9000 + days_ago * 400 + random.below(6000)),
             .wrong_tries = random.chance(0.2) ? 1 : 0,
             .hints = random.chance(0.1) ? 1 : 0,
             .level = static_cast<Level>(level),
             .trait = static_cast<Trait>(level * 2 + 1)});
      }
      history.store("", records, Sandbox::noon(days_ago));
    }
  }

  void look_at(const std::string& screen) {
    SCOPED_TRACE(screen);
    for (const QQuickItem* item : items_in_sight()) {
      if (item->inherits("QQuickText")) inspect_text(*item);
      if (item->inherits("QQuickAbstractButton")) inspect_button(*item);
    }
    if (const QString folder = qEnvironmentVariable("MAKE24_PICTURES"); !folder.isEmpty()) {
      const std::string file = fmt::format("{}-{}.png", screen, GetParam().name());
      EXPECT_TRUE(window().grabWindow().save(QDir(folder).filePath(file.c_str())));
    }
  }

 private:
  void expect_in_the_window(const QQuickItem& item, const std::string& what) const {
    const QRectF place = item.mapRectToScene(item.boundingRect());
    EXPECT_GE(place.left(), -1) << what;
    EXPECT_LE(place.right(), window().width() + 1) << what;
    if (!scrolls(&item)) {
      EXPECT_LE(place.bottom(), window().height() + 1) << what;
    }
  }

  void inspect_text(const QQuickItem& item) const {
    const QString words = item.property("text").toString();
    const std::string what = words.toStdString();
    if (words.isEmpty() || words.startsWith('/')) return;  // A path may be cut short.
    expect_in_the_window(item, what);
    EXPECT_EQ(item.property("textFormat").toInt(), Qt::PlainText) << what;
    EXPECT_FALSE(item.property("truncated").toBool()) << what;
    EXPECT_LE(item.property("contentWidth").toReal(), item.width() + 2) << what;

    static const QRegularExpression names(
        "English|Letter|Excel|xlsx|PDF|CSV|csv|class|Enter|Backspace|Del|Ctrl|Tab|Esc|中文");
    const QRegularExpression foreign(GetParam().language[0] == 'z' ? "[A-Za-z]{3}" : "\\p{Han}");
    EXPECT_FALSE(QString(words).remove(names).contains(foreign)) << what;
  }

  void inspect_button(const QQuickItem& item) const {
    const std::string what = item.property("text").toString().toStdString();
    EXPECT_NE(what, "") << "A button has no name to speak: " << item.objectName().toStdString();
    expect_in_the_window(item, what);
    EXPECT_GE(std::min(item.width(), item.height()), 44) << what;
  }
};

TEST_P(Tour, ARound) {
  look_at("home");
  click_each("play pace");
  look_at("levels");
  click_each("closeSheet set_cards");
  type("3 3 8 15");
  press(Qt::Key_Return);
  look_at("set-cards");
  click("closeSheet");
  set_cards("4 Q 7 K");
  type("(k-7)*");
  look_at("keypad");
  type("4+q");
  click("done");
  look_at("wrong");
  click("tryAgain");
  set_cards("3 3 8 8");
  click_each("switch_input card2 / card0 card1 - hint");
  look_at("merge");
  pass(42s);
  click_each("card0 card3 / card0");
  look_at("won");
  click("steps");
  for (int step = 0; step < 9; ++step) click("stepOn");
  look_at("steps");
  click("closeSheet");
  set_cards("2 4 8 10");
  click("give_up");
  look_at("given-up");
  click("solutions");
  wait_until([this] { return !shows("cancelSearch"); });
  settle();
  look_at("solutions");
  click_each("closeSheet next pause");
  look_at("paused");
  click("quit");
  look_at("quit");
}

TEST_P(Tour, TheWaysToPlay) {
  click("sprint");
  solve_hand();
  pass(35s);
  look_at("sprint");
  pass(2min);
  look_at("sprint-result");

  click_each("home daily");
  for (int hand = 0; hand < 5; ++hand) {
    if (hand == 2) click("hint");
    if (hand == 2) look_at("daily");
    pass(21s);
    hand == 3 ? click("give_up") : solve_hand();
    click("next");
  }
  look_at("daily-result");

  click_each("home find_all");
  solve_hand();
  look_at("find-all");
  solve_hand();
  look_at("find-all-repeat");
  click("give_up");
  look_at("find-all-rest");

  click_each("back duel");
  look_at("duel");
  for (int point = 0; point < 5; ++point) {
    click("buzz1");
    pass(6s);
    if (point == 2) look_at("duel-turn");
    solve_hand();
    click("next");
  }
  look_at("duel-result");
}

TEST_P(Tour, TheOtherPages) {
  click("progress");
  look_at("progress");
  click_each("back players addPlayer saveName");
  look_at("new-player");
  click("closeSheet");
  look_at("players");
  click_each("back settings");
  look_at("settings");
  click_each("back solver");
  type("2 4 8 10");
  click("solve");
  wait_until([this] { return !shows("cancelSearch"); });
  settle();
  look_at("solver");

  click_each("back teachers");
  wait_until([this] { return is_enabled("savePdf"); });
  look_at("worksheet");
  click("worksheetRules");
  look_at("worksheet-rules");
  click_each("closeSheet tab:marks openClass");
  look_at("open-file");
  type(QString(MAKE24_SOURCE_DIR "/docs/samples/class%1.csv")
           .arg(GetParam().language[0] == 'z' ? ".zh" : ""));
  click("takeFile");
  wait_until([this] { return shows("saveMarks"); });
  settle();
  look_at("marks");

  click_each("back rules cards:6");
  look_at("rules");
  click_each("back play");
  look_at("six-cards");
  click("give_up");
  look_at("six-cards-given-up");
}

// Theme changes no layout and size no colour, so the tests pair them up; pictures take all eight.
std::vector<Look> looks() {
  std::vector<Look> all{
      {"en", "dark", true}, {"en", "light", false}, {"zh", "light", true}, {"zh", "dark", false}};
  if (qEnvironmentVariableIsSet("MAKE24_PICTURES")) {
    for (const Look& look : std::vector(all))
      all.push_back({look.language, look.theme, !look.is_large});
  }
  return all;
}

INSTANTIATE_TEST_SUITE_P(Each, Tour, testing::ValuesIn(looks()),
                         [](const auto& look) { return look.param.name(); });

}  // namespace
}  // namespace make24::desktop
