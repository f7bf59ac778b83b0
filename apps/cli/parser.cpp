#include "cli/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "cli/options.hpp"
#include "cli/suggestion.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "platform/machine.hpp"

namespace make24::cli {
namespace {

Language language_of_locale() {
  for (const std::string& code : platform::wanted_languages()) {
    if (const auto language = find_language(code)) return *language;
  }
  return Language::english;
}

constexpr std::string_view end_of_options = "--";

/// A word taken as an option: `--target`, `--target=10`, `-o` or `-osheet.pdf`.
struct Mention {
  const Option* option = nullptr;  ///< Null if the word names none.
  std::optional<std::string_view> value;

  bool awaits_value() const {
    return option != nullptr && option->takes != Takes::nothing && !value;
  }
};

Mention mention_in(std::string_view word, const Options& options) {
  const std::string_view name = word.substr(0, word.find('='));
  for (const Option& option : options) {
    if (word == option.name || (!word.empty() && word == option.letter)) return {&option};
    if (name == option.name) return {&option, word.substr(name.size() + 1)};
    if (option.takes != Takes::nothing && !option.letter.empty() &&
        word.starts_with(option.letter)) {
      return {&option, word.substr(option.letter.size())};
    }
  }
  return {};
}

/// With no command, those of the default one.
Options options_of(const Command* command) {
  return global_options() + (command != nullptr ? command : find_command(default_command))->options;
}

/// Removes the command's name from the arguments, skipping option values as in `--player mark`.
const Command* take_command(std::vector<std::string>& arguments) {
  const Options leading = options_of(nullptr);
  bool is_value = false;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (std::exchange(is_value, false)) continue;
    if (const Command* command = find_command(*word)) {
      arguments.erase(word);
      return command;
    }
    is_value = mention_in(*word, leading).awaits_value();
  }
  return nullptr;
}

/// `-4+10` and `-K+1` are answers, and `-K` is a card; `-x` and `--colour` are meant as options.
bool looks_like_an_option(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  if (dashes == 0 || dashes > 2 || std::isalpha(static_cast<unsigned char>(word[dashes])) == 0) {
    return false;
  }
  if (word.size() == 2 && std::string_view("AJQKT").contains(word.back())) return false;
  return dashes == 2 || word.find_first_of("+*/(0123456789") == std::string_view::npos;
}

template <class Named>
std::vector<std::string_view> names_of(const Named& list) {
  std::vector<std::string_view> names;
  names.reserve(list.size());
  for (const auto& item : list) names.push_back(item.name);
  return names;
}

Message unknown_option(std::string_view word, const Options& options) {
  const std::string_view name = word.substr(0, word.find('='));
  return sentences(
      {message("There is no option {} here.", excerpt(name)), suggestion(name, names_of(options))});
}

/// Sorts the arguments into options and other words; the last of a repeated option wins. It reads
/// past a mistake, since a later `--lang` sets the language of the error.
std::optional<Message> sort_arguments(std::span<const std::string> arguments,
                                      const Options& options, Invocation& invocation) {
  std::optional<Message> first_mistake;
  const auto note = [&](const Message& mistake) {
    first_mistake = first_mistake.value_or(mistake);
  };
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == end_of_options) {
      invocation.words.insert(invocation.words.end(), word + 1, arguments.end());
      break;
    }
    Mention mention = mention_in(*word, options);
    if (mention.awaits_value() && word + 1 != arguments.end()) mention.value = *++word;
    const auto& [option, value] = mention;
    if (option == nullptr) {
      if (looks_like_an_option(*word)) note(unknown_option(*word, options));
      invocation.words.push_back(*word);
    } else if (option->takes == Takes::nothing) {
      if (value.value_or("true") != "true") note(message("{} takes no value.", option->name));
      invocation.values[option->name] = "";
    } else if (!value || (value->empty() && option->takes != Takes::text)) {
      note(message("{} needs a value.", option->name));
    } else {
      invocation.values[option->name] = *value;
    }
  }
  return first_mistake;
}

std::optional<Message> find_bad_value(const Option& option, const std::string& value) {
  const auto in_range = [&]<class Number>(std::optional<Number> number) {
    return number && *number >= static_cast<Number>(option.lowest) &&
           *number <= static_cast<Number>(option.highest);
  };
  if (option.takes == Takes::whole &&
      !(option.lowest < 0 ? in_range(parse_signed(value)) : in_range(parse_whole(value)))) {
    return message("{0} takes a whole number from {1} to {2}, not “{3}”.", option.name,
                   option.lowest, option.highest, excerpt(value));
  }
  if (option.takes == Takes::decimal && !in_range(parse_decimal(value))) {
    return message("{0} takes a number from {1} to {2}, not “{3}”.", option.name, option.lowest,
                   option.highest, excerpt(value));
  }
  if (option.takes == Takes::choice) {
    const auto choices = choices_of(option);
    if (std::ranges::find(choices, value) == choices.end()) {
      return message("{0} takes one of {1}, not “{2}”.", option.name,
                     fmt::to_string(fmt::join(choices, " ")), excerpt(value));
    }
  }
  return std::nullopt;
}

std::optional<Message> find_stray_word(const Invocation& invocation) {
  if (invocation.words.empty()) return std::nullopt;
  const std::string& first = invocation.words.front();
  const std::string all = invocation.joined_words();
  if (invocation.command == nullptr) {
    return sentences({message("There is no command “{}”.", excerpt(first)),
                      read_puzzle(all) ? message("Try: make24 solve {}", excerpt(all))
                                       : suggestion(first, names_of(commands()))});
  }
  if (invocation.command->words.empty()) {
    return message("{} takes only options, not “{}”.", invocation.command->name, excerpt(first));
  }
  if (invocation.has(file_option)) return message("With --file, “{}” has no place.", excerpt(all));
  return std::nullopt;
}

}  // namespace

std::optional<Message> parse_arguments(std::vector<std::string> arguments, Invocation& invocation) {
  if (!arguments.empty() && arguments.front() == "help") arguments.front() = help_option.name;
  invocation.command = take_command(arguments);
  const Options options = options_of(invocation.command);
  auto mistake = sort_arguments(arguments, options, invocation);
  invocation.language =
      find_language(invocation.text(lang_option).value_or("")).value_or(language_of_locale());
  if (mistake) return mistake;

  for (const Option& option : options) {
    if (!invocation.has(option)) continue;
    if (auto bad_value = find_bad_value(option, *invocation.text(option))) return bad_value;
  }
  if (const auto fault = find_contradiction(invocation.rules())) return to_message(*fault);
  if (invocation.has(json_option) && invocation.has(csv_option)) {
    return message("Choose --json or --csv, not both.");
  }
  if (invocation.has(json_option)) invocation.format = Format::json;
  if (invocation.has(csv_option)) invocation.format = Format::csv;
  return find_stray_word(invocation);
}

}  // namespace make24::cli
