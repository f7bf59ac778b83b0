#include <gtest/gtest.h>

#include "reading.hpp"
#include "zipped.hpp"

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
  EXPECT_ROWS("!2 …date or time (A2)… / !3 …date or time (B3)… / 8 3 > 24",
              zipped(workbook_parts(sheet(rows), "<sst/>", styles)), answers);
}

TEST(Workbook, AnAnswerTypedAsAFormulaIsTheExpression) {
  EXPECT_ROWS("4 6 > 4*6 / 4 6 > 6*4 / !4 The formula “=A2” was saved without its result…",
              workbook(header() + row(text("4 6") + "<c><f>4*6</f><v>24</v></c>") +
                       row(text("4 6") + "<c><f>6*4</f><v/></c>") + row("<c><f>A2</f><v/></c>")),
              answers);
}

TEST(Workbook, OurOwnCsvReadsTheSameWhenSavedAsOne) {
  EXPECT_ROWS("8 3 > 8/3", workbook(header() + row(text("8 3") + text("'8/3"))), answers);
}

TEST(Workbook, AMergedNameCountsInEachOfItsRows) {
  const std::string answer = text("4 6") + text("4*6");
  EXPECT_ROWS("甲: 4 6 > 4*6 / 甲: 4 6 > 4*6 / !4 The name is missing.",
              workbook(row(text("name") + text("cards") + text("answer")) +
                           row(text("甲") + answer) + row("<c/>" + answer) + row("<c/>" + answer),
                       R"(<mergeCells><mergeCell ref="A2:A3"/></mergeCells>)"),
              a_class);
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
  std::string stored = zipped(workbook_parts(sheet(row(text("4 6")))), ZIP_CM_STORE);
  EXPECT_ROWS("!! The workbook is damaged…", stored.substr(0, stored.size() / 2));
  stored.replace(stored.find("4 6"), 3, "3 8");
  EXPECT_ROWS("!! The workbook is damaged (CRC error)…", stored);
  EXPECT_ROWS("!! The workbook is damaged…", workbook("<row>"));
  EXPECT_ROWS("!! …lost the text of a cell…", workbook(row(R"(<c t="s"><v>7</v></c>)")));
  EXPECT_ROWS("!! This is a zip file, but not an xlsx…", zipped({{"content.xml", "<a/>"}}));
}

}  // namespace
}  // namespace make24
