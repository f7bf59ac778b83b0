#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <utility>

#include "cli/options.hpp"
#include "cli/suggestion.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

/// The first of these that is set decides, as for any program with translations.
Language language_of_locale() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    return std::string_view(value).starts_with("zh") ? Language::chinese : Language::english;
  }
  return Language::english;
}

/// Known before the rest is parsed, so that a mistake there is reported in it.
Language language_of(const std::vector<std::string>& arguments) {
  Language language = language_of_locale();
  std::string previous;
  for (const std::string& argument : arguments) {
    if (argument == "--") break;
    const std::string setting = previous == lang_option.name ? "--lang=" + argument : argument;
    if (setting == "--lang=en") language = Language::english;
    if (setting == "--lang=zh") language = Language::chinese;
    previous = argument;
  }
  return language;
}

/// With no command, those of the default one.
Options options_of(const Command* command) {
  return global_options() + (command != nullptr ? command : find_command(default_command))->options;
}

/// Removes the command's name, which an option's value is not: `--player mark`.
const Command* take_command(std::vector<std::string>& arguments) {
  const Options leading = options_of(nullptr);
  bool is_value = false;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (std::exchange(is_value, false)) continue;
    if (const Command* command = find_command(*word)) {
      arguments.erase(word);
      return command;
    }
    const auto option = std::ranges::find(leading, *word, &Option::name);
    is_value = option != leading.end() && option->takes != Takes::nothing;
  }
  return nullptr;
}

/// `-4+10` and `-K+1` are answers; `-x` and `--colour` are meant as options.
bool looks_like_an_option(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  if (dashes == 0 || dashes > 2 || std::isalpha(static_cast<unsigned char>(word[dashes])) == 0) {
    return false;
  }
  return dashes == 2 || word.find_first_of("+*/(0123456789") == std::string_view::npos;
}

std::optional<Message> find_bad_value(const Option& option, const std::string& value) {
  const auto in_range = [&]<class Number>(std::optional<Number> number) {
    return number && *number >= static_cast<Number>(option.lowest) &&
           *number <= static_cast<Number>(option.highest);
  };
  if (option.takes == Takes::whole && !in_range(parse_whole(value))) {
    return message("{0} takes a whole number from {1} to {2}, not “{3}”.",
                   "{0} 应是 {1} 到 {2} 之间的整数，不能是“{3}”。", option.name, option.lowest,
                   option.highest, excerpt(value));
  }
  if (option.takes == Takes::decimal && !in_range(parse_decimal(value))) {
    return message("{0} takes a number from {1} to {2}, not “{3}”.",
                   "{0} 应是 {1} 到 {2} 之间的数，不能是“{3}”。", option.name, option.lowest,
                   option.highest, excerpt(value));
  }
  if (option.takes == Takes::choice) {
    const auto choices = choices_of(option);
    if (std::ranges::find(choices, value) == choices.end()) {
      return message("{0} takes one of {1}, not “{2}”.", "{0} 只能是 {1} 之一，不能是“{2}”。",
                     option.name, fmt::to_string(fmt::join(choices, " ")), excerpt(value));
    }
  }
  return std::nullopt;
}

/// CLI11 splits the options from the other words. Its own help and messages are English only.
std::optional<Message> read_options(std::vector<std::string> arguments, const Options& options,
                                    Invocation& invocation) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : options) {
    const std::string names = fmt::format("{},{}", option.name, option.letter);
    (option.takes == Takes::nothing ? app.add_flag(names) : app.add_option(names))->take_last();
  }
  const std::string last = arguments.empty() ? "" : arguments.back();
  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::ParseError&) {
    return message("{} needs a value.", "{} 后面需要一个值。", excerpt(last));
  }
  invocation.words = app.remaining();

  for (const Option& option : options) {
    const auto& results = app.get_option(std::string(option.name))->results();
    if (results.empty()) continue;
    const bool is_flag = option.takes == Takes::nothing;
    if (is_flag && results.back() != "true") {
      return message("{} takes no value.", "{} 不带值。", option.name);
    }
    if (auto mistake = find_bad_value(option, results.back())) return mistake;
    invocation.values[option.name] = is_flag ? "" : results.back();
  }
  return std::nullopt;
}

/// Refuses what no option accounted for, unless the command takes such words.
std::optional<Message> sift_words(const Options& options, Invocation& invocation) {
  std::vector<std::string>& words = invocation.words;
  const auto end_of_options = std::ranges::find(words, "--");
  const auto unknown = std::find_if(words.begin(), end_of_options, looks_like_an_option);
  std::vector<std::string_view> known;
  if (unknown != end_of_options) {
    for (const Option& option : options) known.push_back(option.name);
    return message("There is no option {} here.{}", "这里没有 {} 这个选项。{}", excerpt(*unknown),
                   suggestion(*unknown, known));
  }
  if (end_of_options != words.end()) words.erase(end_of_options);

  if (words.empty()) return std::nullopt;
  if (invocation.command == nullptr) {
    for (const Command& command : commands()) known.push_back(command.name);
    const std::string all = invocation.joined_words();
    return message("There is no command “{}”.{}", "没有“{}”这个命令。{}", excerpt(words.front()),
                   read_puzzle(all)
                       ? message(" Try: make24 solve {}", "试试：make24 solve {}", excerpt(all))
                       : suggestion(words.front(), known));
  }
  if (!invocation.command->words.empty()) return std::nullopt;
  return message("{} takes only options, not “{}”.", "{} 后面只能跟选项，不能跟“{}”。",
                 invocation.command->name, excerpt(words.front()));
}

}  // namespace

std::optional<Message> parse_arguments(std::vector<std::string> arguments, Invocation& invocation) {
  invocation.language = language_of(arguments);
  if (!arguments.empty() && arguments.front() == "help") arguments.front() = help_option.name;
  invocation.command = take_command(arguments);
  const Options options = options_of(invocation.command);
  if (auto mistake = read_options(std::move(arguments), options, invocation)) return mistake;
  if (auto mistake = sift_words(options, invocation)) return mistake;

  if (invocation.has(json_option) && invocation.has(csv_option)) {
    return message("Choose --json or --csv, not both.", "--json 和 --csv 只能选一个。");
  }
  if (invocation.has(json_option)) invocation.format = Format::json;
  if (invocation.has(csv_option)) invocation.format = Format::csv;
  if (invocation.has(file_option) && !invocation.words.empty()) {
    return message("With --file, “{}” has no place.", "用了 --file，就不能再写“{}”。",
                   excerpt(invocation.joined_words()));
  }
  return std::nullopt;
}

}  // namespace make24::cli
