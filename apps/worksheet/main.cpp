// make24-worksheet TITLE: turns the SVG pages on standard input, one a line, into a PDF on standard
// output. With exit code 4, the output is instead the characters that no font has; with 3, the
// cause of another failure.

#include <iostream>
#include <string>
#include <vector>

#include "worksheet/pdf.hpp"

int main(int count, char** arguments) {
  constexpr int bad_usage = 2;
  constexpr int failed = 3;
  constexpr int font_missing = 4;  // Not 1, with which a library may end the program.

  if (count != 2) {
    std::cerr << "This program is a part of make24. Run: make24 worksheet --help\n";
    return bad_usage;
  }
  std::ios::sync_with_stdio(false);
  std::vector<std::string> pages;
  for (std::string page; std::getline(std::cin, page);) {
    if (const std::string missing = make24::unprintable_characters(page); !missing.empty()) {
      std::cout << missing;
      return font_missing;
    }
    pages.push_back(page);
  }
  const auto pdf = make24::to_pdf(pages, arguments[1]);
  std::cout << (pdf ? *pdf : pdf.error()) << std::flush;
  return pdf && std::cout ? 0 : failed;
}
