#pragma once

#include <zip.h>

#include <map>
#include <string>

namespace make24 {

using Parts = std::map<std::string, std::string>;

/// A zip file of the parts, made in memory.
inline std::string zipped(const Parts& parts, zip_int32_t method = ZIP_CM_DEFLATE) {
  zip_source_t* file = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_t* zip = zip_open_from_source(file, ZIP_TRUNCATE, nullptr);
  zip_source_keep(file);
  for (const auto& [name, content] : parts) {
    const zip_int64_t index = zip_file_add(
        zip, name.c_str(), zip_source_buffer(zip, content.data(), content.size(), 0), 0);
    zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), method, 0);
  }
  zip_close(zip);
  zip_stat_t stat;
  zip_source_stat(file, &stat);
  std::string bytes(stat.size, '\0');
  zip_source_open(file);
  zip_source_read(file, bytes.data(), bytes.size());
  zip_source_close(file);
  zip_source_free(file);
  return bytes;
}

/// The parts of a workbook with one sheet, whose XML is given.
inline Parts workbook_parts(const std::string& sheet, const std::string& strings = "<sst/>",
                            const std::string& styles = "<styleSheet/>") {
  return {
      {"xl/workbook.xml", R"(<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<Relationships>
              <Relationship Id="a" Type="x/worksheet" Target="worksheets/one.xml"/>
              <Relationship Id="b" Type="x/worksheet" Target="/xl/worksheets/two.xml"/>
              <Relationship Id="c" Type="x/sharedStrings" Target="sharedStrings.xml"/>
              <Relationship Id="d" Type="x/styles" Target="styles.xml"/></Relationships>)"},
      {"xl/worksheets/one.xml", sheet},
      {"xl/sharedStrings.xml", strings},
      {"xl/styles.xml", styles}};
}

}  // namespace make24
