#pragma once

#include <zip.h>

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "files/formats/source.hpp"

namespace make24 {

/// The files ("parts") of a zip archive in memory. Errors are reported through `Source::fail`.
class Archive {
 public:
  /// Reads the rest of the source, as a zip file's index is at its end.
  Archive(Source& source, std::string start);

  /// Parts go by the names that `plain_part_name` gives.
  bool has(const std::string& part) const { return places_.contains(part); }
  std::string unpack(const std::string& part);
  /// The root element of a part, which lives in `document`. It is empty after a failure.
  pugi::xml_node load(const std::string& part, pugi::xml_document& document);
  /// The name of the archive's only file, if it has just one apart from macOS metadata.
  std::optional<std::string> only_part() const;

 private:
  void fail(std::string_view cause, bool out_of_memory = false);
  void fail(zip_error_t* error);

  Source& source_;
  std::string bytes_;
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip_;
  std::map<std::string, zip_uint64_t> places_;
  std::size_t unpacked_ = 0;
};

/// One spelling for a part's name, whatever its case, slashes, `%20` and `..`.
std::string plain_part_name(std::string_view name);

// Some programs write <x:row> where others write <row>, so names are compared without a prefix.
bool is_named(pugi::xml_node node, std::string_view name);
pugi::xml_node child(pugi::xml_node node, std::string_view name);

Message workbook_too_large();

}  // namespace make24
