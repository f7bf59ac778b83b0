#include <fstream>
#include <set>
#include <sstream>

#include "class_test.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
using Joining = ClassTest;
using Saving = ClassTest;
using Limiting = ClassTest;

TEST_F(Joining, ANameIsTidyDistinctAndVisible) {
  open();
  EXPECT_EQ(join("李").screen()["name"], "李");
  EXPECT_EQ(join("  Ann \u3000Lee ").screen()["name"], "Ann Lee");
  for (const char* name : {"李 ", "ＡＮＮlee", "李\u200B", "", "同上", "/", "\u3164", "a\x1B[2J",
                           "twenty-five characters..."}) {
    const Json screen = join(name).screen();
    EXPECT_EQ(screen["stage"], "name") << name;
    EXPECT_NE(screen["refusal"], "");
  }
  EXPECT_EQ(room()["pupils"].size(), 2);
}

TEST_F(Joining, APupilComesBackToTheScoreAndTheHalfMadeAnswer) {
  open({{"format", "many_ways"}});
  const Device before = join("A");
  order("next");
  before.answer("1*2*3*4");
  EXPECT_EQ(before.move("card", 2)["table"]["cards"][0]["picture"], "");
  school.hall->disconnect(before.heard->id);
  EXPECT_EQ(room()["pupils"][0]["is_online"], false);
  order("lock");
  const Json screen = enter(1).screen();
  EXPECT_EQ(screen["score"], 1);
  EXPECT_EQ(screen["table"]["cards"][2]["state"], "chosen");
  EXPECT_NE(screen["table"]["cards"][0]["picture"], "");
  EXPECT_TRUE(says(join("Late").screen()["refusal"], "locked"));
  order("unlock");
  EXPECT_EQ(join("Late").screen()["stage"], "playing");
}

TEST_F(Joining, AVisitorActsOnlyAsThemselves) {
  open();
  const Device victim = join("A");
  order("next");
  const Device stranger = enter(99);
  EXPECT_EQ(stranger.screen()["stage"], "name");
  stranger.say({{"ask", "move"}, {"hand", 1}, {"move", {{"action", "answer"}, {"text", "1+2"}}}});
  EXPECT_EQ(stranger.say({{"ask", "join"}, {"name", "B"}, {"key", ""}})["stage"], "name");
  EXPECT_NE(victim.say({{"ask", "join"}, {"name", "B"}, {"key", TestHall::key_of(7)}})["refusal"],
            "");
  stranger.say({{"ask", "order"}, {"order", "reveal"}, {"hand", 1}});
  EXPECT_TRUE(stranger.heard->is_closed);
  EXPECT_EQ(room()["phase"], "playing");
  EXPECT_EQ(victim.say(Json::object())["score"], 0);
  EXPECT_FALSE(teacher.heard->screens.back().contains(TestHall::key_of(1)));
}

TEST_F(Joining, TheTeacherRenamesRemovesAndMovesToAnotherDevice) {
  open();
  const Device rude = join("Rude");
  const Device flat = join("Flat battery");
  join("Other");
  order("next");
  rude.answer("1*2*3*4");
  flat.answer("1*2*3*4");
  EXPECT_NE(order("rename", {{"pupil", 0}, {"text", "other"}})["refusal"], "");
  order("rename", {{"pupil", 0}, {"text", "Polite"}});
  EXPECT_EQ(rude.screen()["name"], "Polite");
  order("remove", {{"pupil", 0}});
  EXPECT_EQ(enter(1).screen()["stage"], "removed");
  EXPECT_FALSE(says(teacher.say({{"ask", "answers"}})["table"]["csv"], "Polite"));

  order("lock");
  order("release", {{"pupil", 1}});
  EXPECT_EQ(flat.screen()["stage"], "name");
  EXPECT_EQ(join("flat battery").screen()["score"], 200);
  EXPECT_EQ(enter(2).screen()["stage"], "name");
}

TEST_F(Joining, OneClientCannotFillTheRoom) {
  open();
  const Device early = join("Early");
  for (std::size_t count = 0; count < most_contestants + 10; ++count) {
    school.hall->disconnect(join("x" + std::to_string(count)).heard->id);
  }
  const Json before = room()["pupils"];
  for (const char* refused : {"", "Early"}) school.hall->disconnect(join(refused).heard->id);
  EXPECT_EQ(room()["pupils"], before);
  EXPECT_EQ(join("Late").screen()["stage"], "lobby");
  EXPECT_LE(room()["pupils"].size(), most_absent_pupils + 2);
  const Json pupils = room()["pupils"];
  restart();
  EXPECT_EQ(room()["pupils"].size(), pupils.size());
  EXPECT_TRUE(room()["warnings"].empty());
  EXPECT_EQ(enter(1).screen()["name"], "Early");
}

TEST_F(Joining, ALetterTypedInTwoWaysIsOneName) {
  open();
  join("Ren\u00E9e");
  EXPECT_TRUE(says(join("RENE\u0301E").screen()["refusal"], "that name already"));
}

TEST_F(Joining, APupilWithAMadeUpNameIsOfferedItOnTheOtherDevice) {
  open({{"made_up_names", "1"}});
  const Device flat = join("");
  const std::string name = flat.screen()["name"];
  order("next");
  flat.answer("1*2*3*4");
  const Device other = enter();
  order("release", {{"pupil", 0}});
  EXPECT_EQ(other.screen()["awaited"], Json{name});
  EXPECT_EQ(other.screen()["asks_name"], false);
  EXPECT_EQ(join(name).screen()["score"], 200);
}

TEST_F(Joining, TheOthersHearOfARemovalAndTheScoresHaveTheTeams) {
  open({{"teams", "2"}});
  const Device first = join("A", 0);
  join("B", 0);
  join("C", 1);
  order("next");
  first.answer("1*2*3*4");
  order("finish");
  order("remove", {{"pupil", 2}});
  EXPECT_EQ(first.screen()["details"][0], "You are number 1 of 2.");
  const Json csv = teacher.say({{"ask", "scores"}})["table"]["csv"];
  EXPECT_TRUE(
      says(csv, ",right answers,team rank,team points per pupil\r\n1,A,Red team,200,200,1,1,100"))
      << csv;
}

TEST_F(Joining, MadeUpNamesDifferEvenInALargeRoom) {
  open();
  const Device first = join("Rude");
  order("make_up_names");
  std::set<std::string> names{first.screen()["name"].get<std::string>()};
  for (int count = 1; count < 200; ++count)
    names.insert(join("Rude").screen()["name"].get<std::string>());
  EXPECT_EQ(names.size(), 200);
  EXPECT_FALSE(names.contains("Rude") || names.contains(""));
}

TEST_F(Saving, AKilledServerComesBackPausedWithEveryResult) {
  open({{"format", "many_ways"}});
  const Device pupil = join("A");
  order("next");
  school.pass(20s);
  pupil.answer("1*2*3*4");
  const Json before = teacher.say({{"ask", "answers"}})["table"];
  school.restart();
  const Device back = enter(1);
  EXPECT_EQ(back.screen()["stage"], "paused") << "before the teacher is back";
  restart();
  EXPECT_EQ(teacher.say({{"ask", "answers"}})["table"], before);
  EXPECT_EQ(order("resume")["room"]["clock"]["left_ms"], 100'000);
  EXPECT_EQ(enter(1).answer("4*3*2*1")["score"], 0) << "still a repeat";
}

TEST_F(Saving, AnyDamagedLineLosesOnlyItsOwnEvent) {
  open({{"format", "many_ways"}}, "1 2 3 4\n3 3 8 8\n2 2 2 3\n1 5 5 5");
  const Device first = join("A");
  const Device second = join("B");
  order("next");
  for (const char* answer : {"1*2*3*4", "8/(3-8/3)", "", "5*(5-1/5)"}) {
    if (*answer == '\0') {
      order("skip");
      continue;
    }
    first.answer(answer);
    order("pause");
    order("resume");
    second.answer(answer);
    order("reveal");
    order("next");
  }
  const std::string sound = school.shelf->files[id];
  for (std::size_t at = sound.find('\n') + 1; at < sound.size(); at = sound.find('\n', at) + 1) {
    const std::string line = sound.substr(at, sound.find('\n', at) - at);
    school.shelf->files[id] = std::string(sound).replace(at, 1, "#");
    restart();
    const Json opened = room();
    ASSERT_EQ(opened["pupils"].size(), 2U) << line;
    EXPECT_EQ(opened["pupils"][0]["score"], 3) << line;
    EXPECT_EQ(opened["pupils"][1]["score"], line.contains("answer") ? 2 : 3) << line;
    EXPECT_TRUE(says(opened["warnings"][0], "1 line")) << line;
  }
  school.shelf->files[id] = std::string(sound).replace(sound.find(R"("hand":1)"), 8, R"("hand":3)");
  restart();
  EXPECT_EQ(room()["pupils"][1]["score"], 3) << "a wrong digit is no jump ahead";
}

TEST_F(Saving, AReleasedContestOpensWithItsScores) {
  std::ostringstream lines;
  lines << std::ifstream(MAKE24_SOURCE_DIR "/tests/compatibility/v2/contest.jsonl").rdbuf();
  school.shelf->files[id = "1"] = lines.str();
  restart();
  const Json opened = room();
  std::vector<std::pair<std::string, int>> scores;
  for (const Json& pupil : opened["pupils"]) scores.emplace_back(pupil["name"], pupil["score"]);
  EXPECT_EQ(scores, (decltype(scores){{"Ren\u00E9e", 2}, {"甲", 1}, {"Rene\u0301e", -1}}));
  EXPECT_TRUE(opened["warnings"].empty());
}

TEST_F(Saving, AnAnswerThatWouldNowBeRefusedKeepsItsCost) {
  open({{"format", "many_ways"}});
  const Device pupil = join("A");
  order("next");
  EXPECT_EQ(pupil.answer("24")["score"], 0);
  pupil.answer("1+2+3+4");
  std::string& file = school.shelf->files[id];
  file.replace(file.find("1+2+3+4"), 7, "24");
  restart();
  EXPECT_EQ(enter(1).screen()["score"], -1);
  EXPECT_TRUE(room()["warnings"].empty());
}

TEST_F(Saving, AFullDiskIsAnnouncedAndPlayGoesOn) {
  open();
  school.shelf->is_full = true;
  EXPECT_EQ(join("A").screen()["stage"], "lobby");
  school.pass(1s);
  EXPECT_TRUE(says(teacher.screen()["unsaved"], "The disk is full."));
  EXPECT_TRUE(says(order("close")["unsaved"], "The disk is full.")) << "it stays after the room";
  school.shelf->is_full = false;
  school.pass(1s);
  EXPECT_EQ(teacher.screen()["unsaved"], "");
}

TEST_F(Saving, TheDoorsAreOpenOnlyWhileARoomIs) {
  EXPECT_TRUE(teacher.say({{"ask", "list"}})["contests"].empty());
  EXPECT_FALSE(school.are_doors_open);
  open();
  const Device pupil = join("A");
  EXPECT_TRUE(school.are_doors_open);
  EXPECT_EQ(order("close")["contests"][0]["state"], "Not started");
  EXPECT_EQ(pupil.screen()["stage"], "code");
  school.restart();
  EXPECT_FALSE(school.are_doors_open);
  restart();
  EXPECT_EQ(enter(1).screen()["name"], "A");
  order("finish");
  order("close");
  restart();
  EXPECT_EQ(room()["phase"], "finished");
  EXPECT_FALSE(school.are_doors_open);
  EXPECT_TRUE(teacher.say({{"ask", "erase"}, {"id", id}})["contests"].empty());
}

TEST_F(Saving, NoTwoOpenRoomsHaveOneCode) {
  open();
  school.shelf->files["1-" + code] = school.shelf->files.at(id);
  EXPECT_TRUE(says(teacher.say({{"ask", "watch"}, {"id", "1-" + code}})["refusal"], "same code"));
}

TEST_F(Limiting, GuessingAtCodesShutsOutOnlyThoseWhoType) {
  open();
  join("A");
  for (int guess = 0; guess < 300; ++guess) {
    const Json screen = Device(school, "192.0.2.1").say({{"ask", "enter"}, {"code", "1"}});
    ASSERT_TRUE(says(screen["refusal"], "No contest"));
  }
  EXPECT_TRUE(says(enter().screen()["refusal"], "Too many"));
  EXPECT_EQ(enter(1).screen()["name"], "A");
  const std::string link = room()["doors"][0]["link"];
  const Json scan{{"ask", "enter"}, {"code", code}, {"pass", link.substr(link.rfind('=') + 1)}};
  EXPECT_EQ(Device(school, "192.0.2.1").say(scan)["stage"], "name");
  EXPECT_EQ(Device(school, "192.0.2.2").say({{"ask", "enter"}, {"code", code}})["stage"], "name");
  school.pass(1s);
  EXPECT_EQ(enter().screen()["stage"], "name");
}

TEST_F(Limiting, AFloodIsCutOffAndATypistIsNot) {
  open();
  const Device typist = join("A");
  const Device flooder = join("B");
  for (int count = 0; count < 400; ++count) {
    school.now += 33ms;
    typist.say(Json::object());
  }
  for (int count = 0; count < 400; ++count) flooder.say(Json::object());
  EXPECT_FALSE(typist.heard->is_closed);
  EXPECT_TRUE(flooder.heard->is_closed);
  EXPECT_LT(flooder.heard->screens.size(), 310);
}

TEST_F(Limiting, RoomsAndAnswersAreCounted) {
  for (std::size_t count = 0; count < most_rooms; ++count) open();
  const Json setup{{"hands", "1 2 3 4"}};
  EXPECT_TRUE(
      says(Device(school, "").say({{"ask", "create"}, {"setup", setup}})["refusal"], "At most 20"));
  const Device pupil = join("A");
  order("next");
  for (std::size_t count = 0; count < most_answers_to_hand + 5; ++count) pupil.answer("1+2");
  EXPECT_EQ(pupil.screen()["score"], -25 * static_cast<int>(most_answers_to_hand));
}

}  // namespace
}  // namespace make24
