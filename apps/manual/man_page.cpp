#include <fmt/format.h>

#include <array>
#include <ranges>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "manual/manual.hpp"

namespace make24::cli {
namespace {

struct Variable {
  std::string_view name;
  Phrase effect;
};

constexpr std::array environment{
    Variable{"MAKE24_HOME", phrase("The folder for the history and the settings")},
    Variable{"NO_COLOR", phrase("Turns colour off")},
    Variable{"LANGUAGE",
             phrase("The languages to prefer, split by colons, unless the locale is C")},
    Variable{"LC_ALL, LC_MESSAGES, LANG",
             phrase("Without LANGUAGE, the first that is set chooses the language")}};

class Page {
 public:
  explicit Page(Language language) : language_(language) {}

  void request(std::string_view line) { roff_.append(line).push_back('\n'); }
  void section(Phrase title) { request(fmt::format(".SH \"{}\"", title.in(language_))); }

  /// Starts each line with `\&`, so that roff does not take it for a request.
  void text(std::string_view lines) {
    for (const auto line : std::views::split(lines, '\n')) {
      request("\\&" + escaped({line.begin(), line.end()}, "\\-"));
    }
  }
  void text(Phrase words) { text(words.in(language_)); }

  void entry(std::string_view term, Phrase meaning) {
    request(".TP\n.B");
    text(term);
    text(meaning);
  }

  void describe(const Command& command, const Options& options) {
    if (!command.details.english.empty()) request(".PP");
    text(command.details);
    for (const Option& option : options) entry(usage(option), option.help);
    for (const auto& [arguments, purpose] : command.examples) {
      entry(fmt::format("$ make24 {}", arguments), purpose);
    }
  }

  const std::string& roff() const { return roff_; }

 private:
  Language language_;
  std::string roff_;
};

}  // namespace

std::string man_page(Language language) {
  Page page(language);
  page.request(".\\\" -*- coding: UTF-8 -*-");
  page.request(".TH MAKE24 1 \"\" \"make24 " MAKE24_VERSION "\"\n.nh\n.ad l");
  page.section(phrase("NAME"));
  page.request(fmt::format("make24 \\- {}", overview().summary.in(language)));
  page.section(phrase("SYNOPSIS"));
  page.text(usage(overview()));
  page.section(phrase("DESCRIPTION"));
  page.describe(overview(), global_options());
  page.section(phrase("COMMANDS"));
  for (const Command& command : commands()) {
    page.request(".SS");
    page.text(usage(command));
    page.text(command.summary);
    page.describe(command, command.options);
  }
  page.section(phrase("EXIT STATUS"));
  page.text(exit_codes);
  page.section(phrase("ENVIRONMENT"));
  for (const auto& [name, effect] : environment) page.entry(name, effect);
  return page.roff();
}

}  // namespace make24::cli
