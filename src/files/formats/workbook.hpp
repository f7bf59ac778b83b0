#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "files/formats/archive.hpp"

namespace make24 {

/// The data that the sheets of an xlsx file share. Errors are reported through `Source::fail`.
struct Workbook {
  struct Sheet {
    std::string name;
    std::string part;
    bool hidden = false;
  };

  /// The archive must outlive this.
  Workbook(Source& source, Archive& parts);

  Archive& archive;
  std::vector<Sheet> sheets;
  std::vector<std::string> strings;
  std::vector<bool> date_styles;
  bool awaits_calculation = false;   ///< Formulas were saved uncomputed, perhaps as 0.
  std::size_t bytes_handed_out = 0;  ///< In the cells of all sheets so far.
};

/// Undoes escapes like `_x000D_`, in which `_x005F_` is the underscore itself.
std::string without_cell_escapes(std::string_view text);

/// The text of a shared or an inline string, without its phonetic guide.
std::string rich_text(pugi::xml_node node);

}  // namespace make24
