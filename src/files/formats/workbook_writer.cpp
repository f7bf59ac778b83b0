#include "files/formats/workbook_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <string_view>
#include <utility>

#include "files/formats/record.hpp"
#include "files/formats/zip_writer.hpp"
#include "files/writing/xml_text.hpp"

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

std::string relation(std::string_view kind, std::string_view target, std::size_t number = 1) {
  return fmt::format(
      R"(<Relationship Id="{0}{3}" Type="{1}/officeDocument/2006/relationships/{0}" Target="{2}"/>)",
      kind, schemas, target, number);
}

std::string content_types(std::size_t tabs) {
  std::string types = R"(<Default Extension="rels" )"
                      R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                      R"(<Default Extension="xml" ContentType="application/xml"/>)";
  std::vector<std::pair<std::string, std::string>> parts{
      {"workbook", "sheet.main"}, {"styles", "styles"}, {"sharedStrings", "sharedStrings"}};
  for (std::size_t tab = 1; tab <= tabs; ++tab)
    parts.emplace_back(fmt::format("worksheets/sheet{}", tab), "worksheet");
  for (const auto& [name, type] : parts) {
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

/// Freezes the label columns, and also the rows down to the heading if there is only one.
std::string frozen_pane(std::span<const FormRow> rows, std::size_t label_columns) {
  const bool has_one_heading = std::ranges::count(rows, true, &FormRow::is_heading) == 1;
  const auto heading = std::ranges::find(rows, true, &FormRow::is_heading);
  const auto lines = has_one_heading ? heading - rows.begin() + 1 : 0;
  return fmt::format(
      R"(<sheetViews><sheetView workbookViewId="0"><pane xSplit="{}" ySplit="{}" )"
      R"(topLeftCell="{}{}" activePane="{}" state="frozen"/></sheetView></sheetViews>)",
      label_columns, lines, column_letters(label_columns), lines + 1,
      lines > 0 ? "bottomRight" : "topRight");
}

/// Texts are shared strings, because previews on Apple devices do not show inline strings.
class SharedStrings {
 public:
  std::size_t place_of(const std::string& text) {
    const auto [place, is_new] = places_.try_emplace(text, places_.size());
    if (is_new) strings_.append_child("si").append_child("t").text().set(text.c_str());
    return place->second;
  }

  std::string xml() const {
    struct : pugi::xml_writer {
      void write(const void* bytes, std::size_t size) override {
        text.append(static_cast<const char*>(bytes), size);
      }
      std::string text;
    } writer;
    strings_.print(writer, "", pugi::format_raw);
    return writer.text;
  }

 private:
  pugi::xml_document strings_;
  std::map<std::string, std::size_t> places_;
};

std::string sheet_xml(const WorkbookTab& tab, SharedStrings& strings) {
  const auto& [name, rows, label_columns, first_number_column] = tab;
  std::string data;
  std::size_t columns = label_columns + 1;
  for (std::size_t line = 1; line <= rows.size(); ++line) {
    const FormRow& row = rows[line - 1];
    columns = std::max(columns, row.cells.size());
    data += fmt::format(R"(<row r="{}">)", line);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string& cell = row.cells[column];
      if (cell.empty()) continue;
      data += fmt::format(R"(<c r="{}{}" )", column_letters(column), line);
      data += column >= first_number_column && cell.find_first_not_of("0123456789") == cell.npos
                  ? fmt::format(R"(s="0"><v>{}</v></c>)", cell)
                  : fmt::format(R"(s="{}" t="s"><v>{}</v></c>)", row.is_heading ? 2 : 1,
                                strings.place_of(cell));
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

std::string workbook_of(std::span<const WorkbookTab> tabs) {
  Parts parts{{"[Content_Types].xml", content_types(tabs.size())},
              {"_rels/.rels", relations(relation("officeDocument", "xl/workbook.xml"))},
              {"xl/styles.xml", xml_part("styleSheet", spreadsheet_schema, text_styles)}};
  SharedStrings strings;
  std::string sheets;
  std::string links =
      relation("styles", "styles.xml") + relation("sharedStrings", "sharedStrings.xml");
  for (std::size_t number = 1; number <= tabs.size(); ++number) {
    const std::string path = fmt::format("worksheets/sheet{}.xml", number);
    parts["xl/" + path] =
        xml_part("worksheet", spreadsheet_schema, sheet_xml(tabs[number - 1], strings));
    links += relation("worksheet", path, number);
    sheets += fmt::format(
        R"(<sheet name="{0}" sheetId="{1}" xmlns:r="{2}/officeDocument/2006/relationships" )"
        R"(r:id="worksheet{1}"/>)",
        xml_text(tabs[number - 1].name), number, schemas);
  }
  parts["xl/_rels/workbook.xml.rels"] = relations(links);
  parts["xl/sharedStrings.xml"] = xml_part("sst", spreadsheet_schema, strings.xml());
  parts["xl/workbook.xml"] =
      xml_part("workbook", spreadsheet_schema,
               "<bookViews><workbookView/></bookViews><sheets>" + sheets + "</sheets>");
  return zipped(parts);
}

}  // namespace make24
