#include "files/formats/workbook.hpp"

#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/writing/spreadsheet.hpp"

namespace make24 {
namespace {

struct Relation {
  std::string kind;  ///< `worksheet`, `styles`.
  std::string part;
};

/// The parts that `owner` points at, by id. An empty owner is the package itself.
std::map<std::string, Relation> relations_of(const std::string& owner, Archive& archive) {
  std::map<std::string, Relation> relations;
  const std::string folder = owner.substr(0, owner.rfind('/') + 1);
  const std::string list = folder + "_rels/" + owner.substr(folder.size()) + ".rels";
  if (!archive.has(list)) return relations;
  pugi::xml_document document;
  for (const pugi::xml_node node : archive.load(list, document)) {
    const std::string_view type = node.attribute("Type").value();
    constexpr std::size_t longest_path = 1024;
    const std::string target(
        std::string_view(node.attribute("Target").value()).substr(0, longest_path));
    const bool is_absolute = target.starts_with('/') || target.starts_with('\\');
    relations[node.attribute("Id").value()] = {
        std::string(type.substr(type.rfind('/') + 1)),
        plain_part_name(is_absolute ? target : folder + target)};
  }
  return relations;
}

std::string part_of_kind(std::string_view kind, const std::map<std::string, Relation>& relations) {
  for (const auto& [id, relation] : relations) {
    if (relation.kind == kind) return relation.part;
  }
  return {};
}

/// Whether this is one of the built-in date formats, including the East Asian ones.
bool is_built_in_date(unsigned format) {
  return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
         (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
}

std::vector<bool> read_date_styles(pugi::xml_node styles) {
  std::map<unsigned, bool> defined;
  for (const pugi::xml_node format : child(styles, "numFmts")) {
    defined[format.attribute("numFmtId").as_uint()] =
        is_date_format(format.attribute("formatCode").value());
  }
  std::vector<bool> dates;
  for (const pugi::xml_node style : child(styles, "cellXfs")) {
    const unsigned format = style.attribute("numFmtId").as_uint();
    dates.push_back(defined.contains(format) ? defined[format] : is_built_in_date(format));
  }
  return dates;
}

constexpr std::size_t escape_bytes = 7;

/// The unit of UTF-16 that the text starts with, if it starts like `_x000D_`.
std::optional<char32_t> escaped_unit(std::string_view text) {
  if (text.size() < escape_bytes || !text.starts_with("_x") || text[escape_bytes - 1] != '_')
    return std::nullopt;
  unsigned unit = 0;
  const char* end = text.data() + escape_bytes - 1;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return std::nullopt;
  return unit;
}

}  // namespace

Workbook::Workbook(Source& source, Archive& parts) : archive(parts) {
  std::string main = part_of_kind("officeDocument", relations_of("", archive));
  if (main.empty()) main = "xl/workbook.xml";
  pugi::xml_document document;
  const bool is_xml = main.ends_with(".xml") && archive.has(main);
  const pugi::xml_node book = is_xml ? archive.load(main, document) : pugi::xml_node{};
  if (!is_named(book, "workbook")) {
    source.fail(
        message("This zip file is neither an xlsx workbook nor one table. If it is a spreadsheet, "
                "such as ods, save it as xlsx or CSV. Otherwise unpack it."));
    return;
  }
  awaits_calculation = child(book, "calcPr").attribute("fullCalcOnLoad").as_bool();
  const auto relations = relations_of(main, archive);
  for (const pugi::xml_node sheet : child(book, "sheets")) {
    const auto id = sheet.find_attribute(
        [](pugi::xml_attribute each) { return std::string_view(each.name()).ends_with(":id"); });
    const auto relation = relations.find(id.value());
    if (relation == relations.end() || relation->second.kind != "worksheet") continue;
    sheets.push_back(
        {sheet.attribute("name").value(), relation->second.part,
         std::string_view(sheet.attribute("state").as_string("visible")) != "visible"});
  }
  if (const std::string part = part_of_kind("sharedStrings", relations); archive.has(part)) {
    for (const pugi::xml_node item : archive.load(part, document))
      strings.push_back(rich_text(item));
  }
  if (const std::string part = part_of_kind("styles", relations); archive.has(part)) {
    date_styles = read_date_styles(archive.load(part, document));
  }
}

std::string without_cell_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
    plain += text.substr(0, at);
    const auto unit = escaped_unit(text.substr(at));
    text.remove_prefix(at + (unit ? escape_bytes : 1));
    char32_t code = unit.value_or('_');
    if (const char32_t low = escaped_unit(text).value_or(0);
        code >> 10U == 0x36 && low >> 10U == 0x37) {
      code = 0x10000 + ((code & 0x3FFU) << 10U | (low & 0x3FFU));
      text.remove_prefix(escape_bytes);
    }
    append_character(code, plain);
  }
  return plain += text;
}

std::string rich_text(pugi::xml_node node) {
  std::string text;
  for (const pugi::xml_node part : node) {
    if (is_named(part, "t")) text += without_cell_escapes(part.text().get());
    if (is_named(part, "r")) text += without_cell_escapes(child(part, "t").text().get());
  }
  return text;
}

}  // namespace make24
