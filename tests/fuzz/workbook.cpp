#include <ranges>

#include "../tables/zipped.hpp"
#include "read_table.hpp"

using namespace make24;

// Checksums would stop nearly every mutation at the door. So unless the input is a zip file, it is
// the XML of a workbook's parts, split by |, and is packed here.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  if (text.starts_with("PK")) {
    read_table(text);
    return 0;
  }
  Parts parts = workbook_parts("");
  auto pieces = std::views::split(text, '|');
  auto piece = pieces.begin();
  for (const char* name : {"xl/worksheets/one.xml", "xl/sharedStrings.xml", "xl/styles.xml",
                           "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
    if (piece == pieces.end()) break;
    parts[name].assign((*piece).begin(), (*piece).end());
    ++piece;
  }
  parts["xl/worksheets/two.xml"] = parts["xl/worksheets/one.xml"];
  read_table(zipped(parts, ZIP_CM_STORE));
  return 0;
}
