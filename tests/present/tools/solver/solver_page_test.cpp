#include "present/tools/solver/solver_page.hpp"

#include <gtest/gtest.h>

#include <initializer_list>
#include <stop_token>
#include <string>
#include <string_view>

namespace make24 {
namespace {

void expect_parts(const std::string& reply, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    EXPECT_TRUE(reply.contains(part)) << part << " is not in " << reply.substr(0, 300);
  }
}

std::string ask(const std::string& route, const std::string& body, const Budget& budget = {}) {
  Routes routes;
  add_solver_routes(routes);
  return routes.answer(
      R"({"id":1,"route":"solver.)" + route + R"(","language":"en","body":)" + body + '}', budget);
}

std::string hand(const std::string& cards, const std::string& rule = "") {
  const std::string value = rule.empty() ? "" : R"({"key":")" + rule + R"(","value":"1"})";
  return R"({"cards":")" + cards + R"(","rules":[)" + value + "]}";
}

TEST(SolverPage, TakesCardsAsPeopleTypeThem) {
  for (const char* typed : {"3388", "3,3,8,8", "３ ３ ８ ８", "♠3♥3♣8♦8", "3388=24"}) {
    expect_parts(ask("solve", hand(typed)),
                 {R"("cards":"3 3 8 8")", "These cards make 24.", "expert", "Use a fraction",
                  R"("#/play?cards=3,3,8,8")"});
  }
  expect_parts(ask("solve", hand("A 5 K = 18")), {"#/play?cards=1,5,13&target=18"});
  expect_parts(ask("solve", hand("25 1 2 2")), {R"("play_link":"")"});
}

TEST(SolverPage, RefusesWithTheCause) {
  expect_parts(ask("solve", hand("3 3 8 z")), {R"("error")", "“z”"});
  for (const char* typed : {"", "7", "1 2 = x", "1 2 =", "1 1 1 1 1 1 1 1 1 1 1"}) {
    expect_parts(ask("solve", hand(typed)), {R"("error")"});
  }
  expect_parts(ask("explain", R"({"expression":"1/0"})"), {R"("error")"});
}

TEST(SolverPage, GivesTheNearestValueWhereThereIsNoSolution) {
  expect_parts(
      ask("solve", hand("1 1 2 3")),
      {"These cards cannot make 24. With whole numbers at every step, the nearest is 12."});
  expect_parts(ask("solve", hand("3 3 8 8", "whole_steps")),
               {"With fractions allowed, there is a solution. The nearest is 2"});
}

TEST(SolverPage, OffersExamplesThatAreWhatTheySay) {
  expect_parts(ask("form", "{}"), {"5 7 9 11 = 100", "25 50 75 100 3 6", "no_negatives"});
  expect_parts(ask("solve", hand("5 7 9 11 = 100")), {R"("solvable":false)"});
}

TEST(SolverPage, ListsEachIdeaWithItsSteps) {
  expect_parts(ask("list", hand("3 3 8 8")), {R"("1 solution")", R"("value":"8/3")"});
  expect_parts(ask("list", hand("1 2 3 4")), {"3 different solutions"});
  expect_parts(ask("list", hand("2 3 4 5 6 7 8")), {"The simplest 1000 of many solutions"});
}

TEST(SolverPage, ShowsTheHundredTargetsRoundTheChosenOne) {
  expect_parts(ask("reach", R"({"hand":)" + hand("4 6") + '}'),
               {"The cards make 3 targets from 1 to 100.",
                R"({"value":24,"reachable":true,"chosen":true})", R"("lower":null,"higher":101)"});
  expect_parts(ask("reach", R"({"around":200,"hand":)" + hand("4 50") + '}'),
               {"The cards make 1 target from 101 to 200."});
}

TEST(SolverPage, AStoppedSearchIsNoVerdict) {
  const std::stop_source stop;
  stop.request_stop();
  expect_parts(ask("solve", hand("2 3 4 5 6 7 8 10 11 13 = 999983"), {.stop = stop.get_token()}),
               {R"("error")"});
}

}  // namespace
}  // namespace make24
