#pragma once

#include <string>
#include <vector>

#include "tables/archive.hpp"

namespace make24 {

/// What the sheets of an xlsx file share. Whatever goes wrong is the source's failure.
struct Workbook {
  struct Sheet {
    std::string name;
    std::string part;
    bool hidden = false;
  };

  Workbook(Source& source, std::string bytes);

  Archive archive;
  std::vector<Sheet> sheets;
  std::vector<std::string> strings;
  std::vector<bool> date_styles;
  std::size_t bytes_handed_out = 0;  ///< In the cells of all sheets so far.
};

/// The text of a shared or an inline string, without its phonetic guide.
std::string rich_text(pugi::xml_node node);

}  // namespace make24
