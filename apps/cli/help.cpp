#include "cli/help.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace make24::cli {

const Command& overview() {
  static const Command whole{
      .words = "[COMMAND]",
      .summary = {"The 24 game: play it, solve it, and check answers exactly",
                  "算 24 点：玩牌、解题、精确判卷"},
      .details = {"Make 24 from the cards with + − × ÷ and brackets, using each card once.\n"
                  "With no command, the game starts.",
                  "用 + − × ÷ 和括号把牌算成 24，每张牌用一次。\n不带命令时直接开始游戏。"},
      .examples = {
          {"solve 3 3 8 8", {"Find a solution", "求一个解"}},
          {R"-(check --cards "3 3 8 8" "8/(3-8/3)")-", {"Judge an answer", "判断答案对不对"}},
          {"solve --help", {"Read about one command", "查看某个命令的用法"}}}};
  return whole;
}

std::string usage(const Command& command) {
  std::string line = "make24";
  for (const std::string_view part : {command.name, {"[OPTION...]"}, command.words}) {
    if (!part.empty()) line.append(" ").append(part);
  }
  return line;
}

std::string usage(const Option& option) {
  return fmt::format("{}{}{}{}{}", option.letter, option.letter.empty() ? "" : ", ", option.name,
                     option.value.empty() ? "" : " ", option.value);
}

std::string help(const Command& command, Language language) {
  std::string text = fmt::format("{}\n", command.summary.in(language));
  const auto add_section = [&](Phrase title, const std::string& body) {
    text += fmt::format("\n{}\n{}", paint(title.in(language), Colour::bold), body);
  };
  add_section({"Usage:", "用法："}, fmt::format("  {}\n", usage(command)));
  if (!command.details.english.empty()) text += fmt::format("\n{}\n", command.details.in(language));

  std::vector<std::vector<std::string>> rows;
  if (&command == &overview()) {
    for (const Command& each : commands()) {
      rows.push_back({std::string(each.name), std::string(each.summary.in(language))});
    }
    add_section({"Commands:", "命令："}, align(rows, "  "));
    rows.clear();
  }
  for (const Option& option : command.options + global_options()) {
    rows.push_back({usage(option), std::string(option.help.in(language))});
  }
  add_section({"Options:", "选项："}, align(rows, "  "));

  std::string examples;
  for (const auto& [arguments, purpose] : command.examples) {
    examples +=
        fmt::format("  {}\n  make24 {}\n",
                    paint(fmt::format("# {}", purpose.in(language)), Colour::faint), arguments);
  }
  add_section({"Examples:", "例子："}, examples);
  add_section({"Exit codes:", "退出码："}, fmt::format("  {}\n", exit_codes.in(language)));
  return text;
}

}  // namespace make24::cli
