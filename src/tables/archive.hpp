#pragma once

#include <zip.h>

#include <memory>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "tables/source.hpp"

namespace make24 {

/// A node takes 64 bytes of memory, however few it takes in the file.
inline constexpr std::size_t max_workbook_nodes = 10'000'000;

/// The XML parts of a zip file in memory. Whatever goes wrong is the source's failure.
class Archive {
 public:
  Archive(Source& source, std::string bytes);

  bool has(const std::string& part) const;
  /// The part's root element, which lives in `document`. Empty after a failure.
  pugi::xml_node load(const std::string& part, pugi::xml_document& document);

 private:
  void fail(std::string_view cause, bool out_of_memory = false);
  void fail(zip_error_t* error);

  Source& source_;
  std::string bytes_;
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip_;
  std::size_t unpacked_ = 0;
  std::size_t nodes_ = 0;
};

// Some programs write <x:row> where others write <row>, so names are compared without a prefix.
bool is_named(pugi::xml_node node, std::string_view name);
pugi::xml_node child(pugi::xml_node node, std::string_view name);

Message workbook_too_large();

}  // namespace make24
