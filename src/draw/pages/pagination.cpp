#include "draw/pages/pagination.hpp"

#include <algorithm>
#include <utility>

namespace make24 {
namespace {

void append_numbered(std::vector<PageContent> part, std::vector<PageContent>& pages) {
  for (std::size_t at = 0; at < part.size(); ++at) {
    part[at].number = at + 1;
    part[at].of = part.size();
  }
  pages.insert(pages.end(), part.begin(), part.end());
}

std::vector<PageContent> key_pages(const Worksheet& worksheet, std::size_t lines_in_the_key) {
  const std::size_t most = lines_in_the_key - key_heading_lines;
  std::vector<PageContent> pages;
  std::size_t lines_left = 0;
  for (std::size_t sheet = 0; sheet < worksheet.sheets.size(); ++sheet) {
    const std::size_t size = worksheet.sheets[sheet].exercises.size();
    for (std::size_t first = 0; first < size; first += most) {
      const std::size_t count = std::min(most, size - first);
      if (count + key_heading_lines > lines_left) {
        pages.push_back({.is_key = true});
        lines_left = lines_in_the_key;
      }
      pages.back().sections.push_back({sheet, first, count});
      lines_left -= count + key_heading_lines;
    }
  }
  return pages;
}

}  // namespace

PageGrid::PageGrid(const Worksheet& worksheet) {
  for (const Sheet& sheet : worksheet.sheets) {
    for (const Exercise& exercise : sheet.exercises) {
      largest_hand = std::max(largest_hand, exercise.cards.size());
    }
  }
  const SheetLayout layout = worksheet.style.layout;
  const bool has_cards = layout != SheetLayout::numbers && !worksheet.tiles;
  columns = largest_hand <= (has_cards ? 5U : 6U) ? 2 : 1;
  rows = 5;
  lines_in_the_key = 28;
  if (layout == SheetLayout::numbers) {
    if (largest_hand <= 4) columns = 3;
    rows = 10;
    lines_in_the_key = 32;
  } else if (layout == SheetLayout::steps) {
    step_columns = columns == 1 ? 2 : 1;
    step_rows = (largest_hand - 1 + step_columns - 1) / step_columns;
    rows = step_rows == 1 ? 4 : step_rows <= 3 ? 3 : 2;
    lines_in_the_key = 20;  // Each also shows the steps.
  }
  if (largest_hand > 6) lines_in_the_key = layout == SheetLayout::steps ? 12 : 20;
}

std::vector<PageContent> paginate(const Worksheet& worksheet) {
  const PageGrid grid(worksheet);
  const std::size_t most = grid.rows * grid.columns;
  std::vector<PageContent> pages;
  std::vector<SheetTaker> takers = worksheet.pupils;
  if (!worksheet.prints_names) {
    takers.clear();
    while (takers.size() < worksheet.sheets.size()) takers.push_back({.seat = takers.size()});
  }
  for (const auto& [who, seat] : takers) {
    const std::size_t sheet = seat % worksheet.sheets.size();
    const std::size_t size = worksheet.sheets[sheet].exercises.size();
    std::vector<PageContent> part;
    for (std::size_t first = 0; first < size; first += most) {
      part.push_back({.sections = {{sheet, first, std::min(most, size - first)}}, .pupil = who});
    }
    append_numbered(std::move(part), pages);
  }
  append_numbered(key_pages(worksheet, grid.lines_in_the_key), pages);
  return pages;
}

}  // namespace make24
