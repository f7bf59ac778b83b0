#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace make24::cli {
namespace {

/// A long list of choices goes after the description, so that it does not widen the first column.
std::vector<std::string> help_row(Option option, Language language) {
  constexpr std::size_t longest_in_front = 30;
  std::string meaning(option.help.in(language));
  if (option.value.size() > longest_in_front) {
    meaning += fmt::format(" ({})", fmt::join(choices_of(option), ", "));
    option.value = "NAME";
  }
  return {usage(option), meaning};
}

}  // namespace

const Command& overview() {
  static const Command whole{
      .words = "[COMMAND]",
      .summary = phrase("The 24 game: play it, solve it, and check answers exactly"),
      .details = phrase("Make 24 from the cards with + − × ÷ and brackets, using each card once.\n"
                        "With no command, the game starts."),
      .examples = {{"solve 3 3 8 8", phrase("Find a solution")},
                   {R"-(check --cards "3 3 8 8" "8/(3-8/3)")-", phrase("Judge an answer")},
                   {"solve --help", phrase("Read about one command")}}};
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
  add_section(phrase("Usage:"), fmt::format("  {}\n", usage(command)));
  if (!command.details.english.empty()) text += fmt::format("\n{}\n", command.details.in(language));

  std::vector<std::vector<std::string>> rows;
  if (&command == &overview()) {
    for (const Command& each : commands()) {
      rows.push_back({std::string(each.name), std::string(each.summary.in(language))});
    }
    add_section(phrase("Commands:"), align(rows, "  "));
    rows.clear();
  }
  for (const Option& option : command.options + global_options()) {
    rows.push_back(help_row(option, language));
  }
  add_section(phrase("Options:"), align(rows, "  "));

  std::string examples;
  for (const auto& [arguments, purpose] : command.examples) {
    examples +=
        fmt::format("  {}\n  make24 {}\n",
                    paint(fmt::format("# {}", purpose.in(language)), Colour::faint), arguments);
  }
  add_section(phrase("Examples:"), examples);
  add_section(phrase("Exit codes:"), fmt::format("  {}\n", exit_codes.in(language)));
  return text;
}

}  // namespace make24::cli
