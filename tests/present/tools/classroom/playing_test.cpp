#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "class_test.hpp"
#include "school/marking/marking.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Playing = ClassTest;

TEST_F(Playing, ARacePaysForSpeedAndChargesForGuessing) {
  open();
  const Device quick = join("Quick");
  const Device guesser = join("Guesser");
  order("next");
  school.pass(15s);
  EXPECT_EQ(quick.answer("1×2×3×4")["score"], 175);
  EXPECT_EQ(quick.answer("(1+3)×(2+4)")["score"], 175);
  EXPECT_EQ(guesser.answer("1+2+3+4")["score"], -25);
  EXPECT_EQ(guesser.answer("1+2+(")["score"], -25) << "a slip is no guess";
  EXPECT_EQ(guesser.answer("?")["score"], -25);
  school.pass(30s);
  EXPECT_EQ(guesser.answer("(1+2+3)*4")["score"], 100);
  school.pass(0s);
  EXPECT_EQ(quick.screen()["stage"], "revealed") << "all are done";
}

TEST_F(Playing, SpeedAndTheCostCanBeTurnedOff) {
  open({{"speed", "0"}, {"penalty", "0"}});
  const Device pupil = join("A");
  order("next");
  EXPECT_EQ(pupil.answer("1+2+3+4")["score"], 0);
  EXPECT_EQ(pupil.answer("1*2*3*4")["score"], 100);
}

TEST_F(Playing, TheLastMergeIsAnAnswerAndASecondDoneIsNot) {
  open();
  const Device pupil = join("A");
  order("next");
  const auto merge_all = [&](int sign) {
    pupil.move("card", 0);
    for (const int card : {1, 2, 3}) {
      pupil.move("op", sign);
      pupil.move("card", card);
    }
    return pupil.screen();
  };
  EXPECT_EQ(merge_all(0)["score"], -25);
  EXPECT_EQ(pupil.move("done")["score"], -25);
  EXPECT_EQ(merge_all(2)["score"], 175);
}

TEST_F(Playing, TheServerKeepsTheTimeAndAPauseStopsIt) {
  open({{"seconds", "20"}});
  const Device pupil = join("A");
  order("next");
  school.pass(5s);
  order("pause");
  school.pass(1h);
  EXPECT_TRUE(pupil.screen()["table"].is_null());
  EXPECT_EQ(pupil.answer("1*2*3*4")["score"], 0);
  EXPECT_EQ(order("resume")["room"]["clock"]["left_ms"], 15'000);
  school.now += 15s;
  EXPECT_EQ(pupil.answer("1*2*3*4")["score"], 0) << "too late, though no tick has come";
  school.pass(0s);
  EXPECT_EQ(teacher.screen()["room"]["phase"], "revealed");
}

TEST_F(Playing, TheRevealCountsEachIdea) {
  open({{"format", "many_ways"}});
  const Device first = join("First");
  const Device second = join("Second");
  order("next");
  second.answer("4*3*2*1");
  school.pass(1s);
  EXPECT_EQ(first.answer("1*2*3*4; (1+3)*(2+4)")["score"], 2);
  EXPECT_EQ(first.answer("2*3*4/1")["score"], 1) << "a repeat";
  const Json reveal = order("reveal")["room"]["reveal"];
  EXPECT_EQ(reveal["summary"], "The class found 2 of 3 different solutions.");
  std::vector<std::pair<int, std::string>> ideas;
  for (const Json& idea : reveal["ideas"]) ideas.emplace_back(idea["pupils"], idea["finder"]);
  EXPECT_EQ(ideas, (decltype(ideas){{2, "Second"}, {1, "First"}, {0, ""}}));
}

TEST_F(Playing, NoSolutionLeavesTheServerBeforeTheReveal) {
  open(Json::object(), "3 3 8 8");
  const Device solver = join("Solver");
  const Device other = join("Other");
  order("next");
  solver.answer("8/(3-8/3)");
  for (const char* action : {"hint", "give_up", "next", "claim", "retry", "declare"}) {
    other.move(action);
  }
  other.answer("none");
  school.pass(1s);
  const auto gives_it_away = [](const std::string& screen) {
    return screen.contains("8/3") || screen.contains("8 ÷") || screen.contains("formula");
  };
  EXPECT_TRUE(std::ranges::none_of(other.heard->screens, gives_it_away));
  EXPECT_TRUE(std::ranges::none_of(teacher.heard->screens, gives_it_away));
  order("reveal");
  EXPECT_TRUE(gives_it_away(other.heard->screens.back()));
}

TEST_F(Playing, AHandWithoutASolutionIsWonBySayingSo) {
  open({{"format", "many_ways"}}, "1 2 3 4\n1 1 1 1");
  const Device pupil = join("A");
  order("next");
  EXPECT_EQ(pupil.move("claim")["score"], -1);
  order("reveal");
  order("next");
  EXPECT_EQ(pupil.move("claim")["score"], 0);
  EXPECT_EQ(pupil.move("claim")["score"], 0);
}

TEST_F(Playing, ASkippedHandCountsForNobodyAndLateMovesAreDropped) {
  open();
  const Device pupil = join("A");
  join("B");
  order("next");
  pupil.answer("1*2*3*4");
  order("skip");
  teacher.say({{"ask", "order"}, {"order", "skip"}, {"hand", 1}});
  pupil.say({{"ask", "move"}, {"hand", 1}, {"move", {{"action", "answer"}, {"text", "1*2*3*4"}}}});
  EXPECT_EQ(pupil.screen()["hand"], 2);
  EXPECT_EQ(pupil.screen()["score"], 0);
}

TEST_F(Playing, TeamsFillEvenlyAndAreRankedByTheirMean) {
  open({{"teams", "2"}, {"speed", "0"}});
  const Device red = join("A");
  const Device blue = join("B");
  const Device chooser = join("C", 0);
  order("next");
  for (const Device& pupil : {red, blue}) pupil.answer("1*2*3*4");
  const Json teams = room()["teams"];
  EXPECT_EQ(teams[0]["name"], "Blue team");
  EXPECT_EQ(teams[0]["score"], 100);
  EXPECT_EQ(teams[1]["score"], 50);
  order("change_team", {{"pupil", 2}, {"team", 1}});
  EXPECT_EQ(chooser.screen()["team_name"], "Blue team");
  EXPECT_EQ(order("finish")["room"]["winners"], "Red team wins!");
}

TEST_F(Playing, MarkGivesTheExportTheSameVerdicts) {
  const std::vector<std::string> names{"name",    "王",    "=1+1",    "#1",      "姓名",
                                       "a,\"b\"", "3/8",   "rules",   "1 2 3 4", "007",
                                       "'x",      "Total", "Example", "答案",    "silent"};
  for (const char* language : {"en", "zh"}) {
    open({{"format", "many_ways"}, {"whole_steps", "1"}, {"teams", "2"}, {"target", "10"}},
         "1 2 3 4\n1 5 5 5 = 24\n2 3 4 = 24");
    std::vector<Device> pupils;
    pupils.reserve(names.size());
    for (const std::string& name : names) pupils.push_back(join(name));
    pupils.pop_back();
    for (const auto& answers : std::vector<std::vector<const char*>>{
             {"1+2+3+4", "4+3+2+1", "3/4", "1*2*3+4", "-1+2", "1+2=3, 3+3=6, 6+4=10", "无解"},
             {"5*(5-1/5)", "8/3/2026", "none", "sick", "✓"},
             {"2*3*4", "２４"}}) {
      order("next");
      for (std::size_t at = 0; at < pupils.size(); ++at) {
        for (std::size_t given = at % 2; given < answers.size(); ++given) {
          pupils[at].answer(answers[given]);
        }
      }
      order("reveal");
    }
    const std::string csv =
        teacher.say({{"ask", "answers"}, {"language", language}})["table"]["csv"];
    const Marks marks = mark_class(stream_of(csv));
    ASSERT_FALSE(marks.failure) << csv;
    for (const UnmarkedRow& row : marks.unmarked) ADD_FAILURE() << row.cause.english();
    std::set<std::pair<std::string, std::int64_t>> marked;
    std::set<std::pair<std::string, std::int64_t>> live;
    for (const Pupil& pupil : marks.pupils) marked.emplace(pupil.who.name, pupil.score);
    for (const Json scores = room()["pupils"]; const Json& pupil : scores) {
      live.emplace(pupil["name"], pupil["score"]);
    }
    EXPECT_EQ(live.size(), names.size());
    EXPECT_EQ(marked, live) << language;
    EXPECT_FALSE(csv.contains(",=1+1"));
  }
}

}  // namespace
}  // namespace make24
