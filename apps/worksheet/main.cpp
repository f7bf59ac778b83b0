// make24-worksheet FILE: paints the worksheet that `make24 worksheet` puts on standard input.

#include <QFile>
#include <QGuiApplication>
#include <iostream>

#include "text/unicode.hpp"
#include "worksheet/sheets.hpp"

int main(int count, char** arguments) {
  using namespace make24;
  constexpr int bad_usage = 2;
  constexpr int system_failed = 3;

  const auto worksheet = count == 2 ? read_worksheet(std::cin) : std::nullopt;
  if (!worksheet) {
    std::cerr << "This program is a part of make24. Run: make24 worksheet --help\n";
    return bad_usage;
  }

  // No display is needed, and Qt must not take the file's name for one of its own options.
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  qputenv("QT_LOGGING_RULES", "*.warning=false");
  int only_the_name = 1;
  const char* const file = arguments[1];
  const QGuiApplication application(only_the_name, arguments);

  const auto written = sheets::write_pdf(*worksheet, QFile::decodeName(file));
  const Message report = written ? message("Wrote {}: {} pages, with the answer key last.",
                                           "已写入 {}：共 {} 页，答案在最后。", printable(file),
                                           sheets::page_count(*worksheet))
                                 : message("make24: {}", "make24：{}", written.error());
  std::cerr << report.in(worksheet->language) << '\n';
  return written ? 0 : system_failed;
}
