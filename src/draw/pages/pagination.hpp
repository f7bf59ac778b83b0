#pragma once

#include <cstddef>
#include <vector>

#include "school/worksheets/worksheet.hpp"

namespace make24 {

/// The lines that a version's heading takes in the answer key.
inline constexpr std::size_t key_heading_lines = 2;

/// How the pages are divided. It is the same on all of them, and on either paper.
struct PageGrid {
  explicit PageGrid(const Worksheet& worksheet);

  std::size_t largest_hand = 0;
  std::size_t columns = 0;
  std::size_t rows = 0;
  std::size_t step_columns = 0;  ///< Within an exercise that has boxes for its steps.
  std::size_t step_rows = 0;
  std::size_t lines_in_the_key = 0;
};

/// Some exercises of one sheet, in a row.
struct PageSection {
  std::size_t sheet = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

struct PageContent {
  bool is_key = false;
  std::vector<PageSection> sections;  ///< One, unless the page is of the key.
  std::size_t number = 1;             ///< Within its sheet, or within the key.
  std::size_t of = 1;
  PupilName pupil;  ///< Blank on a sheet for anybody.
};

/// Each version or pupil starts a page, and the answer key comes last on pages of its own.
std::vector<PageContent> paginate(const Worksheet& worksheet);

}  // namespace make24
