#include <fmt/format.h>
#include <gtest/gtest.h>

#include "packing.hpp"
#include "reading.hpp"

namespace make24 {
namespace {

std::string text(const std::string& value) {
  return R"(<c t="inlineStr"><is><t>)" + value + "</t></is></c>";
}
std::string row(const std::string& cells) { return "<row>" + cells + "</row>"; }
std::string sheet(const std::string& rows, const std::string& after = "") {
  return "<worksheet><sheetData>" + rows + "</sheetData>" + after + "</worksheet>";
}
std::string workbook(const std::string& rows, const std::string& after = "") {
  return zipped(workbook_parts(sheet(rows, after)));
}
std::string header() { return row(text("cards") + text("answer")); }

TEST(Workbook, ReadsEveryKindOfCell) {
  const std::string rows = R"(
      <row r="3"><c r="B3" t="s"><v>0</v></c><c r="AA3" t="s"><v>1</v></c><c t="str"><v>target</v></c></row>
      <row r="4"><c r="A4" s="0"/></row>
      <x:row r="5"><x:c r="B5"><x:v>4</x:v></x:c><c><f>2*3</f><v>6</v></c>
        <c r="AA5" t="s"><v>2</v></c><c><v>1.0E1</v></c></x:row>
      <row r="9"><c r="B9" t="b"><v>1</v></c></row>)";
  const std::string strings =
      R"(<sst><si><t>题目</t><rPh><t>ti mu</t></rPh></si><si><t>answer</t></si>
      <si><r><t>4</t></r><r><t xml:space="preserve"> </t></r><r><t>&lt;_x000D_6</t></r></si></sst>)";
  EXPECT_ROWS("4 6 = 10 > 4 <\r6 / !9 “TRUE”…", zipped(workbook_parts(sheet(rows), strings)),
              answers);
}

TEST(Workbook, NeedsNoSharedStringsOrStylesOrHeader) {
  Parts parts =
      workbook_parts(sheet(row("<c><v>4</v></c><c><v>6</v></c>") + row(text("3 8 = 11"))));
  parts.erase("xl/sharedStrings.xml");
  parts.erase("xl/styles.xml");
  EXPECT_ROWS("4 6 / 3 8 = 11", zipped(parts));
}

TEST(Workbook, NamesCellsThatBecameDates) {
  const std::string styles =
      R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m&quot;月&quot;d"/>
      <numFmt numFmtId="165" formatCode="[Red]0&quot; days&quot;"/></numFmts>
      <cellXfs><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>)";
  const std::string rows = header() + row(R"(<c r="A2" s="0"><v>45359</v></c>)") +
                           row(text("8 3") + R"(<c r="B3" s="1"><v>45507</v></c>)") +
                           row(text("8 3") + R"(<c s="2"><v>24</v></c>)");
  EXPECT_ROWS("!2 …date or time… / !3 …date or time… / 8 3 > 24",
              zipped(workbook_parts(sheet(rows), "<sst/>", styles)), answers);
}

TEST(Workbook, AnAnswerTypedAsAFormulaIsTheExpression) {
  EXPECT_ROWS("4 6 > 4*6 / 4 6 > 6*4 / !4 The formula “=A2” was saved without its result…",
              workbook(header() + row(text("4 6") + "<c><f>4*6</f><v>24</v></c>") +
                       row(text("4 6") + "<c><f>6*4</f><v/></c>") + row("<c><f>A2</f><v/></c>")),
              answers);
}

TEST(Workbook, AnEquationOrAFormulaFilledDownIsTheExpressionToo) {
  EXPECT_ROWS(
      "4 6 > 4*6=24 / 4 6 > 6*4 / 4 6 > 6*4",
      workbook(header() + row(text("4 6") + R"(<c t="b"><f>4*6=24</f><v>1</v></c>)") +
               row(text("4 6") + R"(<c><f t="shared" si="3" ref="B3:B4">6*4</f><v>24</v></c>)") +
               row(text("4 6") + R"(<c><f t="shared" si="3"/><v>24</v></c>)")),
      answers);
}

TEST(Workbook, AZeroThatAwaitsCalculationIsNoCard) {
  Parts parts = workbook_parts(
      sheet(row(text("n1") + text("n2")) + row("<c><v>0</v></c><c><f>A1</f><v>0</v></c>")));
  EXPECT_ROWS("0 0", zipped(parts));
  parts["xl/workbook.xml"] =
      R"(<workbook><sheets><sheet r:id="a"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>)";
  EXPECT_ROWS("!2 The formula “=A1” was saved without its result…", zipped(parts));
}

TEST(Workbook, UndoesEveryEscape) {
  EXPECT_ROWS("4 6 > 4\r\n×_x0036_ 😀\uFFFD_x12_",
              workbook(header() +
                       row(text("4 6") +
                           text("4_x000d__x000A__x00D7__x005F_x0036_ _xD83D__xDE00__xD83D__x12_"))),
              answers);
}

TEST(Workbook, FindsPartsHoweverTheyAreSpelled) {
  for (const auto& [name, target] : {std::pair{"XL/Worksheets/One.xml", "worksheets/one.xml"},
                                     {"xl\\worksheets\\one.xml", "worksheets\\one.xml"},
                                     {"xl/my sheet.xml", "../xl/./my%20sheet.xml"},
                                     {"xl/my%20sheet.xml", "/xl/my%20sheet.xml"}}) {
    Parts parts = workbook_parts("");
    parts.erase("xl/worksheets/one.xml");
    parts[name] = sheet(row(text("4 6")));
    parts["xl/_rels/workbook.xml.rels"] = fmt::format(
        R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="{}"/></Relationships>)",
        target);
    EXPECT_ROWS("4 6", zipped(parts)) << name;
  }
}

TEST(Workbook, NamesMayHaveAPrefix) {
  std::string rows;
  std::string strings;
  std::string expected;
  for (int card = 0; card < 3; ++card) {
    rows += fmt::format("\n <x:row><x:c t='s'><x:v>{}</x:v></x:c></x:row><x:row/>", card);
    strings += fmt::format("<si><t>{} 1</t></si>", card);
    expected += fmt::format("{}{} 1", card > 0 ? " / " : "", card);
  }
  for (const std::string remark : {"", "<!-- <x:sheetData> -->"}) {
    const std::string xml = fmt::format(
        "{}<x:worksheet><x:sheetData>{}</x:sheetData><x:rowBreaks/></x:worksheet>", remark, rows);
    EXPECT_TRUE(rows_of(zipped(workbook_parts(xml, "<sst>" + strings + "</sst>"))) == expected);
  }
}

TEST(Workbook, OurOwnCsvReadsTheSameWhenSavedAsOne) {
  EXPECT_ROWS("8 3 > 8/3", workbook(header() + row(text("8 3") + text("'8/3"))), answers);
}

TEST(Workbook, AMergedCellCountsInEachOfItsRows) {
  const std::string answer = text("4 6") + text("4*6");
  EXPECT_ROWS("甲: 4 6 > 4*6 / 甲: 4 6 > 4*6 / : 4 6 > 4*6",
              workbook(row(text("id") + text("cards") + text("answer")) + row(text("甲") + answer) +
                           row("<c/>" + answer) + row("<c/>" + answer),
                       R"(<mergeCells><mergeCell ref="A2:A3"/></mergeCells>)"),
              answers);
}

TEST(Workbook, FindsTheSheetOfHandsButDoesNotGuessBetweenTwo) {
  const auto two_sheets = [](const std::string& first_rows, const std::string& state) {
    Parts parts = workbook_parts(sheet(first_rows));
    parts["xl/worksheets/two.xml"] = sheet(header() + row(text("3 8")));
    parts["xl/workbook.xml"] = R"(<workbook><sheets><sheet name="One" r:id="a" state=")" + state +
                               R"("/><sheet name="Two" r:id="b"/></sheets></workbook>)";
    return zipped(parts);
  };
  const std::string hands = header() + row(text("4 6"));
  EXPECT_ROWS("3 8", two_sheets(row(text("Notes")), "visible"));
  EXPECT_ROWS("3 8", two_sheets(hands, "hidden"));
  EXPECT_ROWS("!! The sheets “One” and “Two” both…", two_sheets(hands, "visible"));
  EXPECT_ROWS("4 6", two_sheets(hands, "visible"), {.sheet = "One"});
  EXPECT_ROWS("!! There is no sheet “Three”.", two_sheets(hands, "visible"), {.sheet = "Three"});
}

TEST(Workbook, DamageIsAFailureAndNeverOtherCards) {
  std::string stored = zipped(workbook_parts(sheet(row(text("4 6")))), Packing::stored);
  EXPECT_ROWS("!! The file is damaged…", stored.substr(0, stored.size() / 2));
  stored.replace(stored.find("4 6"), 3, "3 8");
  EXPECT_ROWS("!! The file is damaged (CRC error)…", stored);
  EXPECT_ROWS("!! The file is damaged…", workbook("<row>"));
  EXPECT_ROWS("!! The file is damaged…",
              zipped(workbook_parts("<worksheet><sheetData>" + header())));
  EXPECT_ROWS("!! …lost the text of a cell…", workbook(row(R"(<c t="s"><v>7</v></c>)")));
  EXPECT_ROWS("!! This zip file is neither an xlsx…", zipped({{"content.xml", "<a/>"}}));
}

}  // namespace
}  // namespace make24
