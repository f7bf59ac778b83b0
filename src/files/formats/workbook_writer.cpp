#include "files/formats/workbook_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <string_view>
#include <utility>

#include "files/formats/record.hpp"
#include "files/formats/zip_writer.hpp"

namespace make24 {
namespace {

constexpr std::string_view schemas = "http://schemas.openxmlformats.org";
constexpr std::string_view spreadsheet_schema = "spreadsheetml/2006/main";

std::string xml_part(std::string_view root, std::string_view schema, std::string_view content) {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?><{0} xmlns="{1}/{2}">{3}</{0}>)",
                     root, schemas, schema, content);
}

std::string relations(std::string_view content) {
  return xml_part("Relationships", "package/2006/relationships", content);
}

std::string relation(std::string_view kind, std::string_view target) {
  return fmt::format(
      R"(<Relationship Id="{0}" Type="{1}/officeDocument/2006/relationships/{0}" Target="{2}"/>)",
      kind, schemas, target);
}

std::string content_types() {
  std::string types = R"(<Default Extension="rels" )"
                      R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                      R"(<Default Extension="xml" ContentType="application/xml"/>)";
  for (const auto& [name, type] : {std::pair{"workbook", "sheet.main"},
                                   {"worksheets/sheet1", "worksheet"},
                                   {"styles", "styles"},
                                   {"sharedStrings", "sharedStrings"}}) {
    types += fmt::format(
        R"(<Override PartName="/xl/{}.xml" )"
        R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
        name, type);
  }
  return xml_part("Types", "package/2006/content-types", types);
}

/// Style 1 is text (the format 49), and style 2 is bold text on a tint.
constexpr std::string_view text_styles =
    R"(<fonts><font><sz val="12"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="12"/><name val="Calibri"/></font></fonts>)"
    R"(<fills><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill>)"
    R"(<fill><patternFill patternType="solid"><fgColor rgb="FFFFEFC2"/></patternFill></fill>)"
    R"(</fills><borders><border/></borders>)"
    R"(<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
    R"(<cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
    R"(<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyNumberFormat="1" )"
    R"(applyFont="1" applyFill="1"/></cellXfs>)"
    R"(<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

/// Freezes the label columns, and also the rows if the last one is the only heading.
std::string frozen_pane(std::span<const FormRow> rows, std::size_t label_columns) {
  const bool has_one_heading = std::ranges::count(rows, true, &FormRow::is_heading) == 1;
  const std::size_t lines = has_one_heading && rows.back().is_heading ? rows.size() : 0;
  return fmt::format(
      R"(<sheetViews><sheetView workbookViewId="0"><pane xSplit="{}" ySplit="{}" )"
      R"(topLeftCell="{}{}" activePane="{}" state="frozen"/></sheetView></sheetViews>)",
      label_columns, lines, column_letters(label_columns), lines + 1,
      lines > 0 ? "bottomRight" : "topRight");
}

/// Uses shared strings, because previews on Apple devices do not show inline strings.
std::string shared_strings(std::span<const FormRow> rows) {
  pugi::xml_document strings;
  for (const FormRow& row : rows) {
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) strings.append_child("si").append_child("t").text().set(cell.c_str());
    }
  }
  struct : pugi::xml_writer {
    void write(const void* bytes, std::size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
    std::string text;
  } xml;
  strings.print(xml, "", pugi::format_raw);
  return xml.text;
}

std::string sheet_xml(std::span<const FormRow> rows, std::size_t label_columns) {
  std::string data;
  std::size_t strings = 0;
  std::size_t columns = label_columns + 1;
  for (std::size_t line = 1; line <= rows.size(); ++line) {
    const FormRow& row = rows[line - 1];
    columns = std::max(columns, row.cells.size());
    data += fmt::format(R"(<row r="{}">)", line);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty()) continue;
      data += fmt::format(R"(<c r="{}{}" s="{}" t="s"><v>{}</v></c>)", column_letters(column), line,
                          row.is_heading ? 2 : 1, strings++);
    }
    data += "</row>";
  }
  return fmt::format(R"({}<cols><col min="1" max="{}" width="16" customWidth="1" style="1"/>)"
                     R"(<col min="{}" max="{}" width="28" customWidth="1" style="1"/></cols>)"
                     "<sheetData>{}</sheetData>",
                     frozen_pane(rows, label_columns), label_columns, label_columns + 1, columns,
                     data);
}

}  // namespace

std::string workbook_to_fill_in(std::span<const FormRow> rows, std::size_t label_columns) {
  const std::string sheets = fmt::format(
      R"(<bookViews><workbookView/></bookViews><sheets><sheet name="make24" sheetId="1" )"
      R"(xmlns:r="{}/officeDocument/2006/relationships" r:id="worksheet"/></sheets>)",
      schemas);
  return zipped(
      {{"[Content_Types].xml", content_types()},
       {"_rels/.rels", relations(relation("officeDocument", "xl/workbook.xml"))},
       {"xl/_rels/workbook.xml.rels", relations(relation("worksheet", "worksheets/sheet1.xml") +
                                                relation("styles", "styles.xml") +
                                                relation("sharedStrings", "sharedStrings.xml"))},
       {"xl/sharedStrings.xml", xml_part("sst", spreadsheet_schema, shared_strings(rows))},
       {"xl/workbook.xml", xml_part("workbook", spreadsheet_schema, sheets)},
       {"xl/styles.xml", xml_part("styleSheet", spreadsheet_schema, text_styles)},
       {"xl/worksheets/sheet1.xml",
        xml_part("worksheet", spreadsheet_schema, sheet_xml(rows, label_columns))}});
}

}  // namespace make24
