#include "worksheet/pages.hpp"

#include <algorithm>

namespace make24 {
namespace {

void append_numbered(std::vector<Page> part, std::vector<Page>& pages) {
  for (std::size_t at = 0; at < part.size(); ++at) {
    part[at].number = at + 1;
    part[at].of = part.size();
  }
  pages.insert(pages.end(), part.begin(), part.end());
}

std::vector<Page> key_pages(const Worksheet& worksheet) {
  constexpr std::size_t most = lines_in_the_key - key_heading_lines;
  std::vector<Page> pages;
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

std::size_t largest_hand(const Worksheet& worksheet) {
  std::size_t largest = 0;
  for (const Sheet& sheet : worksheet.sheets) {
    for (const Exercise& exercise : sheet.exercises) {
      largest = std::max(largest, exercise.cards.size());
    }
  }
  return largest;
}

std::size_t columns(const Worksheet& worksheet) { return largest_hand(worksheet) <= 5 ? 2 : 1; }

std::vector<Page> paginate(const Worksheet& worksheet) {
  const std::size_t most = rows_on_a_sheet * columns(worksheet);
  std::vector<Page> pages;
  for (std::size_t sheet = 0; sheet < worksheet.sheets.size(); ++sheet) {
    const std::size_t size = worksheet.sheets[sheet].exercises.size();
    std::vector<Page> part;
    for (std::size_t first = 0; first < size; first += most) {
      part.push_back({.sections = {{sheet, first, std::min(most, size - first)}}});
    }
    append_numbered(std::move(part), pages);
  }
  append_numbered(key_pages(worksheet), pages);
  return pages;
}

}  // namespace make24
