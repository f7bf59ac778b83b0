#pragma once

#include <cstddef>
#include <vector>

#include "worksheet/worksheet.hpp"

namespace make24 {

inline constexpr std::size_t rows_on_a_sheet = 5;
/// A version's heading takes up `key_heading_lines` of them.
inline constexpr std::size_t lines_in_the_key = 28;
inline constexpr std::size_t key_heading_lines = 2;

/// Some exercises of one sheet, in a row.
struct Section {
  std::size_t sheet = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

struct Page {
  bool is_key = false;
  std::vector<Section> sections;  ///< One, unless the page is of the key.
  std::size_t number = 1;         ///< Within its sheet, or within the key.
  std::size_t of = 1;
};

/// The most cards in any hand.
std::size_t largest_hand(const Worksheet& worksheet);

/// How many exercises stand side by side.
std::size_t columns(const Worksheet& worksheet);

/// Each version starts a page, and the answer key comes last on pages of its own.
std::vector<Page> paginate(const Worksheet& worksheet);

}  // namespace make24
