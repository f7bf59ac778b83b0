#pragma once

#include <cstddef>
#include <string>

#include "school/worksheets/worksheet.hpp"

namespace make24 {

struct Certificate {
  std::string name;
  std::string contest;
  std::string date;
  std::size_t place = 1;  ///< As `Bracket::place_of` gives it.
  std::size_t entrants = 0;
};

/// One page on its side, as SVG.
std::string draw_certificate(const Certificate& certificate, Paper paper, Language language);

}  // namespace make24
