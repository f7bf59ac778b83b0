#include "tables/workbook.hpp"

#include <filesystem>
#include <map>
#include <utility>

#include "tables/spreadsheet.hpp"

namespace make24 {
namespace {

struct Relation {
  std::string kind;  ///< `worksheet`, `styles`.
  std::string part;
};

/// The parts that `owner` points at, by id. An empty owner is the package itself.
std::map<std::string, Relation> relations_of(const std::filesystem::path& owner, Archive& archive) {
  std::map<std::string, Relation> relations;
  const std::string list = (owner.parent_path() / "_rels" / owner.filename()).string() + ".rels";
  if (!archive.has(list)) return relations;
  pugi::xml_document document;
  for (const pugi::xml_node node : archive.load(list, document)) {
    const std::string_view type = node.attribute("Type").value();
    const std::string_view target = node.attribute("Target").value();
    constexpr std::size_t longest_path = 1024;
    relations[node.attribute("Id").value()] = {
        std::string(type.substr(type.rfind('/') + 1)),
        (owner.parent_path() / target.substr(0, longest_path)).lexically_normal().relative_path()};
  }
  return relations;
}

std::string part_of_kind(std::string_view kind, const std::map<std::string, Relation>& relations) {
  for (const auto& [id, relation] : relations) {
    if (relation.kind == kind) return relation.part;
  }
  return {};
}

/// The formats that need no definition, those of East Asian editions included.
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

/// Excel writes a carriage return as `_x000D_`, and a literal `_x` as `_x005F_x`.
void append_unescaped(std::string_view text, std::string& out) {
  for (std::size_t at = 0; (at = text.find("_x00")) != std::string_view::npos;) {
    const std::string_view escape = text.substr(at, 7);
    const bool known = escape == "_x000D_" || escape == "_x005F_";
    out.append(text.substr(0, at)).append(escape == "_x000D_" ? "\r" : "_");
    text.remove_prefix(at + (known ? escape.size() : 1));
  }
  out += text;
}

}  // namespace

Workbook::Workbook(Source& source, std::string bytes) : archive(source, std::move(bytes)) {
  std::string main = part_of_kind("officeDocument", relations_of("", archive));
  if (main.empty()) main = "xl/workbook.xml";
  pugi::xml_document document;
  const bool is_xml = main.ends_with(".xml") && archive.has(main);
  const pugi::xml_node book = is_xml ? archive.load(main, document) : pugi::xml_node{};
  if (!is_named(book, "workbook")) {
    source.fail(message(
        "This is a zip file, but not an xlsx workbook. Unpack it, or save it as xlsx or CSV.",
        "这是一个压缩包，但不是 xlsx 工作簿。请先解压，或另存为 xlsx 或 CSV。"));
    return;
  }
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

std::string rich_text(pugi::xml_node node) {
  std::string text;
  for (const pugi::xml_node part : node) {
    if (is_named(part, "t")) append_unescaped(part.text().get(), text);
    if (is_named(part, "r")) append_unescaped(child(part, "t").text().get(), text);
  }
  return text;
}

}  // namespace make24
