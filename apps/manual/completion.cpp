#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options.hpp"
#include "manual/manual.hpp"

namespace make24::cli {
namespace {

bool takes_a_file(const Command& command) { return command.words == "FILE"; }

std::string command_names(std::string_view separator) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) names.push_back(command.name);
  return fmt::to_string(fmt::join(names, separator));
}

/// With a backslash before each star, which a shell would otherwise expand.
std::string choice_list(const Option& option) {
  return escaped(fmt::to_string(fmt::join(choices_of(option), " ")), "*");
}

/// Inside single quotes in bash or zsh.
std::string in_quotes(std::string_view text) { return "'" + escaped(text, "'", "'\\'") + "'"; }

std::string bash_branch(std::string_view pattern, const Options& options,
                        std::string_view otherwise) {
  std::string branch = fmt::format("  {})\n    case $previous in\n", pattern);
  std::string names;
  for (const Option& option : options) {
    names.append(option.name).push_back(' ');
    if (option.takes == Takes::nothing) continue;
    const std::string action = option.takes == Takes::choice
                                   ? "words=" + in_quotes(choice_list(option))
                               : option.takes == Takes::path ? "files=1"
                                                             : ":";
    branch += fmt::format("    {}{}{}) {} ;;\n", option.name, option.letter.empty() ? "" : "|",
                          option.letter, action);
  }
  return branch +
         fmt::format(
             "    *) if [[ $current == -* ]]; then words='{}'; else {}; fi ;;\n    esac ;;\n",
             names, otherwise);
}

std::string zsh_specifications(const Options& options) {
  std::string text;
  for (const Option& option : options) {
    const std::string value = option.takes == Takes::nothing ? ""
                              : option.takes == Takes::choice
                                  ? fmt::format(":value:({})", choice_list(option))
                              : option.takes == Takes::path ? ":file:_files"
                                                            : fmt::format(":{}: ", option.value);
    for (const std::string_view name : {option.name, option.letter}) {
      if (name.empty()) continue;
      text += " \\\n    " +
              in_quotes(fmt::format("{}[{}]{}", name, escaped(option.help.english, "[]:"), value));
    }
  }
  return text;
}

std::string fish_lines(std::string_view condition, const Options& options) {
  std::string lines;
  for (const Option& option : options) {
    lines += fmt::format("complete -c make24{} -l {}", condition, option.name.substr(2));
    if (!option.letter.empty()) lines += fmt::format(" -s {}", option.letter.substr(1));
    if (option.takes != Takes::nothing) lines += option.takes == Takes::path ? " -r -F" : " -x";
    if (option.takes == Takes::choice) lines += fmt::format(" -a '{}'", choice_list(option));
    lines += fmt::format(" -d '{}'\n", escaped(option.help.english, "'\\"));
  }
  return lines;
}

}  // namespace

std::string bash_completion() {
  std::string branches;
  for (const Command& command : commands()) {
    branches += bash_branch(command.name, command.options + global_options(),
                            takes_a_file(command) ? "files=1" : ":");
  }
  branches += bash_branch("*", global_options(), "words=" + in_quotes(command_names(" ")));
  return fmt::format(R"(_make24() {{
  local current=$2 previous=$3 command='' words='' files='' word
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {}) command=$word; break ;; esac
  done
  case $command in
{}  esac
  COMPREPLY=()
  if [[ $files ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}}
complete -F _make24 make24
)",
                     command_names("|"), branches);
}

std::string zsh_completion() {
  std::string summaries;
  std::string branches;
  for (const Command& command : commands()) {
    summaries += fmt::format(
        "  {}\n", in_quotes(fmt::format("{}:{}", command.name, command.summary.english)));
    branches += fmt::format("  {}) _arguments{} '*: :{}' ;;\n", command.name,
                            zsh_specifications(command.options + global_options()),
                            takes_a_file(command) ? "_files" : " ");
  }
  return fmt::format(R"(#compdef make24
local context state state_descr line
local -A opt_args
local -a summaries=(
{})
_arguments -A '-*'{} '1: :->command' '*:: :->rest'
case $state in
command) _describe command summaries ;;
rest) case $words[1] in
{}  esac ;;
esac
)",
                     summaries, zsh_specifications(global_options()), branches);
}

std::string fish_completion() {
  std::string script = "complete -c make24 -f\n" + fish_lines("", global_options());
  for (const Command& command : commands()) {
    script +=
        fmt::format("complete -c make24 -n 'not __fish_seen_subcommand_from {}' -a {} -d '{}'\n",
                    command_names(" "), command.name, escaped(command.summary.english, "'\\"));
    const std::string condition = fmt::format(" -n '__fish_seen_subcommand_from {}'", command.name);
    script += fish_lines(condition, command.options);
    if (takes_a_file(command)) script += fmt::format("complete -c make24{} -F\n", condition);
  }
  return script;
}

}  // namespace make24::cli
