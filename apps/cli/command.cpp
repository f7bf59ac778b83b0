#include "cli/command.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace make24::cli {

// Each is defined in commands/NAME.cpp.
Command play_command();
Command solve_command();
Command reach_command();
Command check_command();
Command explain_command();
Command judge_command();
Command deal_command();
Command rate_command();
Command hint_command();
Command mark_command();
Command worksheet_command();
Command serve_command();
Command stats_command();
Command credits_command();

std::span<const Command> commands() {
  static const std::vector<Command> all{
      play_command(),      solve_command(), reach_command(), check_command(),  explain_command(),
      judge_command(),     deal_command(),  rate_command(),  hint_command(),   mark_command(),
      worksheet_command(), serve_command(), stats_command(), credits_command()};
  return all;
}

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

std::vector<std::string_view> choices_of(const Option& option) {
  std::vector<std::string_view> choices;
  for (const auto choice : std::views::split(option.value, '|')) {
    choices.emplace_back(choice.begin(), choice.end());
  }
  return choices;
}

}  // namespace make24::cli
