#include "files/formats/file_kind.hpp"

namespace make24 {
namespace {

Message convert_with_python(std::string_view format, std::string_view reading) {
  return message(
      "This is a file in the {} format. Convert it to JSON Lines in Python: "
      "{}.to_json(\"rows.jsonl\", orient=\"records\", lines=True)",
      format, reading);
}

}  // namespace

bool is_a_zip_file(std::string_view start) {
  return start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06");
}

Message advice_on_converting(std::string_view start) {
  if (is_a_zip_file(start)) return {};
  if (start.starts_with("\xD0\xCF\x11\xE0")) {
    return message(
        "This is an old xls file, or a workbook with a password. Save it as xlsx or CSV, without a "
        "password.");
  }
  if (start.starts_with("PAR1")) return convert_with_python("Parquet", "pandas.read_parquet(FILE)");
  if (start.starts_with("ARROW1")) return convert_with_python("Arrow", "pandas.read_feather(FILE)");
  if (start.starts_with("\xFF\xFF\xFF\xFF"))
    return convert_with_python("Arrow", "pyarrow.ipc.open_stream(FILE).read_pandas()");
  if (start.starts_with("\x28\xB5\x2F\xFD") || start.starts_with("\xFD\x37zXZ") ||
      start.starts_with("BZh9") || start.starts_with("Rar!\x1A") ||
      start.starts_with("7z\xBC\xAF")) {
    return message("This file is compressed, but not with gzip. Unpack it first.");
  }
  if (start.starts_with("%PDF") || start.starts_with("{\\rtf") || start.starts_with("<?xml") ||
      start.starts_with("\x89PNG") || start.starts_with("\xFF\xD8\xFF")) {
    return message("This is not a file of rows. Save it as text, CSV, JSON or xlsx.");
  }
  return {};
}

}  // namespace make24
