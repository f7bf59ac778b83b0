#include "present/tools/marking/marking_page.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace make24 {
namespace {

MarkingScreen screen_of(const MarkingRequest& request) {
  return marking_screen(request, {}).value();
}

/// `name score` for each pupil.
std::string scores(const MarkingRequest& request) {
  const MarkingScreen screen = screen_of(request);
  if (!screen.results) return screen.problem.value().english();
  std::string text;
  for (const MarkingPupil& pupil : screen.results->pupils)
    text += pupil.name + ' ' + std::to_string(pupil.score) + ';';
  return text;
}

std::string rule_of(const MarkingScreen& screen, std::string_view key) {
  return std::ranges::find(screen.rules, key, &FormField::key)->value;
}

TEST(MarkingPage, MarksItsOwnExampleInEachLanguage) {
  for (const Language language : {Language::english, Language::chinese}) {
    const MarkingScreen empty = marking_screen({}, {language}).value();
    EXPECT_FALSE(empty.results || empty.problem);
    const MarkingResults results = screen_of({.pasted = empty.example}).results.value();
    EXPECT_EQ(results.summary.english(), "4 pupils were marked. 7 of 11 answers earned a point.");
    EXPECT_EQ(results.hands.at(2).outcome.english(), "1 of 3 who answered had it right.");
  }
}

TEST(MarkingPage, NeverMentionsAFlag) {
  for (const char* table :
       {"name,Q1\na,4*6", "cards,answer\n4 6,4*6", "name,cards,answer,response\na,4 6,1,2",
        "a,4 6,10,4+6", "name,cards,answer\nZo\xEB,30 6,30-6", "name,cards,answer,n\na,30 6,30-6,7",
        "name,4 6,Extra\na,4*6,3*8", "name,1 2 3 4 (2 points)\na,1*2*3*4",
        "name,hand 1,hand 2,answer\na,4 6,3 8,x", R"({"cards": "4 6"})", "{\"name\": \"\xEB\"}",
        "PAR1"}) {
    const MarkingScreen screen = screen_of({.file = Bytes{table}});
    EXPECT_TRUE(screen.problem || !screen.results->doubts.empty()) << table;
    EXPECT_FALSE(write_json(screen, Language::english).contains("--")) << table;
  }
}

TEST(MarkingPage, ShowsTheNamesInEachEncodingThatFits) {
  MarkingRequest request{.file = Bytes{"name,4 6\nOp\xE7\xE3o,4*6\nZo\xEB,6*4"}};
  const MarkingScreen asking = screen_of(request);
  EXPECT_EQ(asking.asks, "encoding");
  EXPECT_EQ(asking.encodings.at(0).names, "Opção · Zoë");
  request.last_encoding = "GB18030";
  EXPECT_EQ(screen_of(request).asks, "encoding");
  request.last_encoding = "Windows-1252";
  EXPECT_EQ(scores(request), "Opção 1;Zoë 1;");
  request.corrections.encoding = "Windows-1251";
  EXPECT_EQ(scores(request), "Opзгo 1;Zoл 1;");
  request = {.file = Bytes{"name,4 6\nZoë,4*6"}, .last_encoding = "Windows-1252"};
  EXPECT_EQ(scores(request), "Zoë 1;");
  EXPECT_TRUE(screen_of(request).encodings.empty());
}

TEST(MarkingPage, AChosenNameLeavesTheOtherQuestionsTheirHandsInOrder) {
  MarkingRequest request{.pasted = "Timestamp,Q1,Q2,Q3\n1 Dec,Ann,4*6,1*2*3*4"};
  EXPECT_TRUE(screen_of(request).takes_list);
  request.corrections.list = "4 ?";
  EXPECT_TRUE(screen_of(request).list_fault);
  request.corrections.uses = {{{1, 1}, "name"}};
  for (const char* list : {"4 6\n1 2 3 4", "1. 4 6\n2. 1 2 3 4", "2. 4 6\n3. 1 2 3 4"}) {
    request.corrections.list = list;
    EXPECT_EQ(scores(request), "Ann 2;") << list;
  }
}

TEST(MarkingPage, AChosenNameReplacesTheOneThatWasFound) {
  EXPECT_EQ(scores({.pasted = "name,kid,4 6\nMrs Li,Ann,4*6",
                    .corrections = {.uses = {{{1, 1}, "name"}}}}),
            "Ann 1;");
}

TEST(MarkingPage, AsksAboutAHeadingAndTakesItsHand) {
  MarkingRequest request{.pasted = "name,Use 1 2 3 4 and land on 10\nAnn,1+2+3+4"};
  const MarkingColumn column = screen_of(request).parts.at(0).columns.at(1);
  EXPECT_TRUE(column.doubt && !screen_of(request).results);
  request.corrections.headings = {{column.place, "1 2 3 ?"}};
  EXPECT_TRUE(screen_of(request).parts.at(0).columns.at(1).hand_fault);
  request.corrections.headings = {{column.place, "1 2 3 4 = 10"}};
  EXPECT_EQ(scores(request), "Ann 1;");
}

TEST(MarkingPage, TakesACorrectionOfAHandACellOrAVerdict) {
  MarkingRequest request{
      .pasted = "name,cards,answer\nAnn,4 6,4+6; 4*6\nBo,6 4,4+6\nCy,3 8,24\nDi,3 ?,3*8"};
  const MarkingResults first = screen_of(request).results.value();
  EXPECT_EQ(scores(request), "Ann 0;Bo -1;Cy 0;");
  MarkingCorrections& said = request.corrections;
  said.hands = {{first.hands.at(0).as_read, "4 6 = 10"}};
  said.verdicts = {{first.pupils.at(0).answers.at(1).place, "nothing"},
                   {first.doubts.at(0).place, "right"}};
  said.cells = {{first.doubts.at(1).place, "3 8"}};
  EXPECT_EQ(scores(request), "Ann 1;Bo 1;Cy 1;Di 1;");
  EXPECT_TRUE(screen_of(request).results.value().doubts.empty());
}

TEST(MarkingPage, AHandsBarIsAShareOfItsOwnVersion) {
  const MarkingResults results =
      screen_of({.pasted = "Version A\nname,Q1: 4 6\na,4*6\nVersion B\nname,Q1: 3 8\nb,3*8\nc,"})
          .results.value();
  EXPECT_EQ(results.hands.at(0).share_solved, 1);
  EXPECT_EQ(results.hands.at(1).share_solved, 0.5);
  EXPECT_EQ(results.hands.at(1).label.english(), "Version B, Question 1");
}

TEST(MarkingPage, ShowsTheTablesRulesUntilTheTeacherChangesThem) {
  MarkingRequest request{.pasted = "rules,whole_steps=1\nname,3 3 8 8\na,8/(3-8/3)"};
  EXPECT_EQ(rule_of(screen_of(request), "whole_steps"), "1");
  EXPECT_EQ(scores(request), "a -1;");
  request.corrections.rules = {{"penalty", "0"}};
  EXPECT_EQ(scores(request), "a 0;");
  request.corrections.rules = {{"whole_steps", "0"}};
  EXPECT_EQ(rule_of(screen_of(request), "whole_steps"), "0");
  EXPECT_EQ(scores(request), "a 1;");
}

}  // namespace
}  // namespace make24
