#include <fmt/format.h>
#include <gtest/gtest.h>

#include "reading.hpp"

namespace make24 {
namespace {

using namespace std::string_literals;

TEST(PlainText, ReadsAHandALineWithAnOptionalTarget) {
  EXPECT_ROWS("3 3 8 8 / 2 3 5 7 = 100 / 1 5 5 13", "3 3 8 8\r\n\r\n2,3,5,7=100\r ♠a, 5.0 5　K");
  EXPECT_ROWS("3 3 8 8 / 1 5", "[3, 3, 8, 8]\n['A', '5']\n");
  EXPECT_ROWS("1 5 / 4 6", "[\"A\", \"5\"]\n4;6;;\n;;\n\x1A");
  EXPECT_ROWS("1 2 3 4 / 1 2 3 4 5", "1, 2 3 4\n1\t2\t3\t4\t5");
  EXPECT_ROWS("4 10 = 7 / 4 6", "4 K\n4 6 ＝ 24", {.rules = {.target = 7, .faces = Faces::ten}});
  EXPECT_ROWS("", "");
}

TEST(PlainText, PassesOverTitlesAndComments) {
  EXPECT_ROWS("4 6 / 3 8", "Class 3, week 2, Monday\n算24点\n\n4 6\n# harder\n3 8");
  EXPECT_ROWS("4 6", "```\n4 6\n```");
}

TEST(PlainText, ABadRowLosesNoOther) {
  EXPECT_ROWS("!1 “?”… / 4 6 / !3 “hello”… / 3 8", "1 2 ? 4\n4 6\nhello\n3 8");
  EXPECT_ROWS("!1 …3 3 8 8 / 4 6", "3388\n4 6");
  EXPECT_ROWS("!1 “hello”…", "hello");
  EXPECT_ROWS("4 6 / !2 “#DIV/0!”… / 3 8", "4 6\n#DIV/0!\n3 8");
  EXPECT_ROWS("!1 …not 11.… / !2 The card… / !3 The target… / !4 The target… / !5 The target…",
              "1 1 1 1 1 1 1 1 1 1 1\n1 1000001\n4 6 = 1000000001\n4 6 =\n4 6 = 1 2");
}

TEST(Delimited, FindsColumnsByNameWithAnyDelimiter) {
  for (const char* file :
       {"Answer,Numbers,Target\n4*6,4 6,24.0\n3+8,\"3, 8\",11",
        " 牌 ;目标;算式;note, or two\n4,6;;4*6\n3,8;11,0;3+8",
        "sep=;\nTitle\t\t\n\nhand\tTARGET:\toutput\n[4 6]\t2.4E+1\t 4*6 \n\t\t\n3 8 = 11\t\t3+8",
        ("Puzzles\nMade on,2024 10 5\ncards,\"my\nnote\",answer\n4 6,,4*6\n"
         ",a note\ncards,x,answer\n3 8=11,,3+8"),
        "#,card 1,card 2,card 3,target,answer\n1,4,6,,24,4*6\n2,3.0,8,,11,3+8",
        "第一张,第二张,答案,目标\n4,6,4*6\n3,8,3+8,11",
        "cards,,target,answer\n4,6,24,4*6\n3,8,11,3+8",
        "name|cards|goal|solution\nA|4 6|24|4*6\nB|3 8|11|3+8",
        "cards,cards,target,answer\n4,6,24,4*6\n3,8,11,3+8"}) {
    EXPECT_ROWS("4 6 > 4*6 / 3 8 = 11 > 3+8", file, answers) << file;
  }
  EXPECT_ROWS("3 3 8 8 = 5", "id,a,b,c,d,target\n1,3,3,8,8,5");
  EXPECT_ROWS("3 3 8 8 / 4 6", "cards\n3,3,8,8\n4 6");
}

TEST(Delimited, ARowMayHoldAWordThatIsAlsoATitle) {
  EXPECT_ROWS("4 6 / 3 8", "kind,cards\npuzzle,4 6\nhand,3 8");
}

TEST(Delimited, TakesColumnsThatTheUserNames) {
  EXPECT_ROWS("4 6 = 10", "input,cards,Goal\n3 8,4 6,10", {.columns = {"cards", "goal"}});
  EXPECT_ROWS("6 4", "p,q,r\n4,5,6", {.columns = {"r,p"}});
  EXPECT_ROWS("1 2 3 4 = 10", "1 2 3 4\t10", {.columns = {.target = "2"}});
  EXPECT_ROWS("1 2 3 4", "1 2 3 4\t10", {.columns = {"1"}});
  EXPECT_ROWS("!! Line 1: There is no column “goal”. The columns are “cards”, “x”.", "cards,x\n4 6",
              {.columns = {.target = "goal"}});
}

TEST(Delimited, DoesNotGuess) {
  EXPECT_ROWS("!! Line 2: Both “input” and “cards” …--cards-column…", "\ninput,cards\n3 8,4 6");
  EXPECT_ROWS("!! …“answer” and “response”…", "cards,answer,response\n4 6,1,2", answers);
  EXPECT_ROWS("4 6", "cards,answer,response\n4 6,1,2");
  EXPECT_ROWS("!2 Several columns…", "hand 1,hand 2\n3 8,4 6");
  EXPECT_ROWS("!! Line 1: There is no column of cards…", "id,p,q,r,s\n1,3,3,8,8");
  EXPECT_ROWS("!! Line 1: …whether column B is the target…", "1 2 3 4,10");
  EXPECT_ROWS("!2 “1.000” could be 1 or 1000…", "cards;target\n4 6;1.000");
  EXPECT_ROWS("!2 The row has 3 cells… / 4 6 > x", "cards,answer\n4 6,Well, 4*6\n4 6,x,,", answers);
}

TEST(Delimited, ReadsATableWithoutAHeaderByItsContent) {
  EXPECT_ROWS("1 2 3 4 > 1*2*3*4 / 4 6 > 24", "Title\n1,甲,1 2 3 4,1*2*3*4\n2,乙,4 6,24", answers);
  EXPECT_ROWS("3 3 8 8 > none", "3,3,8,8,none", answers);
  EXPECT_ROWS("2 3 5 7 = 100 / 1 1", "2 3 5 7 = 100\t2*5*(3+7)\n1 1\tnone");
  EXPECT_ROWS("!! Line 1: There is no column of answers…", "3 3 8 8", answers);
}

TEST(Delimited, KeepsQuotedLinesTogetherAndSurvivesStrayQuotes) {
  EXPECT_ROWS("4 6 > a\n\n\"b\" / !5 …", "cards,answer\r\n4 6,\"a\r\n\r\n\"\"b\"\"\"\r\n?,c",
              answers);
  EXPECT_ROWS("!2 A quotation… / 3 8 > b / 4 6 > c", "cards,answer\n4 6,\"a\n3 8,b\n\"4,6\",c",
              answers);
  EXPECT_ROWS("!2 A quotation… / 3 8 > 5\" tall", "cards,answer\n4 6,\"a\n3 8,5\" tall", answers);
}

TEST(Delimited, NamesCellsThatBecameDates) {
  for (const std::string date :
       {"2024/3/8", "08.03.2024", "8-Mar", "Mar-08", "3月8日", "8:03:00", "2024-03-08 00:00:00"}) {
    const std::string fault = "A spreadsheet turned a cell into a date or time (" + date + ")…";
    EXPECT_ROWS(fmt::format("!2 {0} / !3 {0}", fault),
                fmt::format("cards,answer\n{0},x\n4 6,{0}", date), answers);
  }
  EXPECT_ROWS("2016 12 7 > 2016/12/7 / 8 3 > 8/3", "cards,answer\n2016 12 7,2016/12/7\n8 3,8/3",
              answers);
}

TEST(Json, ReadsLinesArraysAndIndentedObjects) {
  for (const char* file :
       {R"({"nums": [4, 6.0], "x": {"cards": [1]}})"
        "\n\n"
        R"({"Target": "11", "cards": "3 8"})",
        R"([{"cards": ["4", "6"], "target": null}, {"n1": 3, "n2": 8, "target": 11}])",
        "{\n \"cards\": \"4 6\", \"x\": \"}\\\"\"\n}\n{\n \"cards\": \"3 8 = 11\"\n}",
        "```json\n[[4, 6],\n \"3 8 = 11\"]\n```"}) {
    EXPECT_ROWS("4 6 / 3 8 = 11", file) << file;
  }
  EXPECT_ROWS("", "[]");
}

TEST(Json, ReadsWhatPythonWrites) {
  EXPECT_ROWS("4 6 > NaN 😀 \uFFFD",
              R"({"cards": [4, 6], "loss": NaN, "answer": "NaN \ud83d\ude00 \ud83d"})", answers);
}

TEST(Json, ABadValueLosesNoOther) {
  EXPECT_ROWS("!1 …not valid JSON… / 4 6 / !3 A hand has… / 3 8",
              "{\"cards\": [4,\n{\"cards\": \"4 6\"}\n{}\n[3, 8]");
  EXPECT_ROWS("!1 “oops” is not a row of JSON. / 4 6", "oops\n{\"cards\": \"4 6\"}");
  EXPECT_ROWS("!2 …not valid JSON… / 4 6", "[\n{\"cards\": oops},\n{\"cards\": \"4 6\"}]");
  EXPECT_ROWS("4 6!! Line 1: The file ends inside…", "[[4, 6], ");
  EXPECT_ROWS("4 6!! Line 2: …not valid JSON…", "[[4, 6],\n[3, ");
}

TEST(Encodings, AreThoseOfAByteOrderMark) {
  const std::string expected = "甲: 4 6 > 4×6";
  EXPECT_ROWS(expected, "\uFEFFid,cards,answer\n甲,4 6,4×6", answers);
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string(u"\uFEFFid\tcards\tanswer\r\n甲\t4 6\t4×6\r\n")) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  }
  EXPECT_ROWS(expected, little, answers);
  EXPECT_ROWS(expected, big, answers);
  EXPECT_ROWS(expected + "!! Line 3: This is not text in UTF-16LE…", little + "4", answers);
  EXPECT_ROWS("!! Line 1: This is not text in UTF-8…", little.substr(2), answers);
  EXPECT_ROWS(expected, little.substr(2), {.need = Need::answers, .encoding = "utf-16le"});
}

TEST(Encodings, AreNeverGuessed) {
  EXPECT_ROWS("a: 4 6 > x!! Line 3: This is not text in UTF-8.…--encoding…",
              "id,cards,answer\na,4 6,x\nZo\xEB,4 6,x\nb,3 8,x", answers);
  EXPECT_ROWS("!! Line 3: …--encoding…", "cards,answer\n4 6,\"a\n\xBC\xD7\"", answers);
  EXPECT_ROWS("!! Line 2: This is not text in gbk…", "id,cards\n\xFF,4 6", {.encoding = "gbk"});
  const std::string good = "{\"cards\": \"4 6\", \"answer\": \"4×6\"}\n";
  EXPECT_ROWS("!1 …--encoding… / 4 6 > 4×6",
              "{\"cards\": \"4 6\", \"answer\": \"\xE7\xAE\"}\n" + good, answers);
}

TEST(Encodings, CharactersMayStraddleReads) {
  for (const auto& [name, encoding] : {std::pair{"甲乙"s, ""}, {"\xBC\xD7\xD2\xD2", "gbk"}}) {
    std::string file = "id,cards,answer\r\n";
    for (int row = 0; row < 20'000; ++row) file += name + ",4 6,\r\n";
    RowReader table(stream_of(file), {.encoding = encoding});
    std::size_t line = 1;
    while (const Row* row = table.next())
      ASSERT_TRUE(row->id == "甲乙" && row->line == ++line) << line;
    EXPECT_EQ(line, 20'001);
  }
}

TEST(Encodings, CanBeNamed) {
  const std::string portuguese = "id,cards,answer\nOp\xE7\xE3o,4 6,x";
  EXPECT_ROWS("Opção: 4 6 > x", portuguese, {.need = Need::answers, .encoding = "windows-1252"});
  EXPECT_ROWS("毛: 4 6 > x", "id,cards,answer\n\xC3\xAB,4 6,x",
              {.need = Need::answers, .encoding = "gbk"});
  EXPECT_ROWS("甲: 4 6 > x", "\uFEFFid,cards,answer\n甲,4 6,x",
              {.need = Need::answers, .encoding = "gbk"});
  EXPECT_ROWS("!! This system knows no encoding “runes”.", "4 6", {.encoding = "runes"});
}

TEST(Targets, AreNotAssumedBesideAnotherNumber) {
  for (const char* file :
       {"cards,output\n30 100,23", R"({"input": "30,100", "run": {"answer": "23"}})"}) {
    EXPECT_ROWS("!! Line …--target…--target-column.", file) << file;
    EXPECT_ROWS("30 100", file, {.fixed_rules = {"target"}}) << file;
  }
  EXPECT_ROWS("13 11", "cards,output\n13 11,23");
  for (const char* file :
       {"30 6", "id,cards,note\n7,30 6,x", "cards,n\n30 6 = 24,7", "cards,goal,n\n30 6,24,7"})
    EXPECT_ROWS("30 6", file) << file;
}

TEST(OtherFormats, GetAdvice) {
  EXPECT_ROWS("!! …Save it as xlsx or CSV…", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
  EXPECT_ROWS("!! …read_parquet…", "PAR1\x15\x04");
  EXPECT_ROWS("!! …open_stream…", "\xFF\xFF\xFF\xFF\x78\0\0\0\x10\0\0\0"s);
  EXPECT_ROWS("!! …Unpack it first.", "\x28\xB5\x2F\xFD\x24");
  EXPECT_ROWS("!! This is not a file of rows…", "%PDF-1.7");
}

TEST(Limits, HoldOnBothSides) {
  const std::string longest = "4 6" + std::string(max_row_bytes - 3, ' ');
  EXPECT_ROWS("3 8 / 3 8 / 4 6 / !4 The row is longer than 4 MB. / 3 8",
              "3 8\n3 8\n" + longest + "\n" + longest + " \n3 8");
  const auto nested = [](std::size_t depth) {
    return R"({"cards": "4 6", "x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}\n";
  };
  EXPECT_ROWS("4 6 / !2 The JSON is nested more than 64 deep.",
              nested(max_json_depth) + nested(max_json_depth + 1));
  const std::string widest = "4 6" + std::string(max_columns - 1, ',');
  EXPECT_ROWS("4 6 / !3 The row has more than 16384 columns.",
              "cards,x\n" + widest + "\n" + widest + ",");
}

}  // namespace
}  // namespace make24
