#include <fmt/core.h>

#include <array>
#include <ranges>

#include "cli/help.hpp"
#include "cli/manual/manual.hpp"
#include "cli/options.hpp"

namespace make24::cli {
namespace {

struct Variable {
  std::string_view name;
  Phrase effect;
};

constexpr std::array environment{
    Variable{"MAKE24_HOME",
             {"The folder for the history and the settings", "存放历史记录和设置的文件夹"}},
    Variable{"NO_COLOR", {"Turns colour off", "关闭颜色"}},
    Variable{"LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
             {"The first that is set chooses the language", "第一个设置了的变量决定语言"}}};

class Page {
 public:
  explicit Page(Language language) : language_(language) {}

  void request(std::string_view line) { roff_.append(line).push_back('\n'); }
  void section(Phrase title) { request(fmt::format(".SH \"{}\"", title.in(language_))); }

  /// No line of it can be taken for a request.
  void text(std::string_view lines) {
    for (const auto line : std::views::split(lines, '\n')) {
      request("\\&" + escaped({line.begin(), line.end()}, "\\-"));
    }
  }
  void text(Phrase phrase) { text(phrase.in(language_)); }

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
  page.section({"NAME", "名称"});
  page.request(fmt::format("make24 \\- {}", overview().summary.in(language)));
  page.section({"SYNOPSIS", "用法"});
  page.text(usage(overview()));
  page.section({"DESCRIPTION", "说明"});
  page.describe(overview(), global_options());
  page.section({"COMMANDS", "命令"});
  for (const Command& command : commands()) {
    page.request(".SS");
    page.text(usage(command));
    page.text(command.summary);
    page.describe(command, command.options);
  }
  page.section({"EXIT STATUS", "退出码"});
  page.text(exit_codes);
  page.section({"ENVIRONMENT", "环境变量"});
  for (const auto& [name, effect] : environment) page.entry(name, effect);
  return page.roff();
}

}  // namespace make24::cli
