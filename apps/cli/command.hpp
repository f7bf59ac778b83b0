#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/catalogue.hpp"

namespace make24::cli {

// A command is data. Parsing, checking values, help, the man page and completion all follow from
// it.

enum class Exit : std::uint8_t {
  yes = 0,        ///< Or done.
  no = 1,         ///< An impossible hand or a wrong answer.
  bad_input = 2,  ///< Or bad usage.
  gave_up = 3,    ///< Or the system failed.
};

/// What follows an option. The parser refuses anything else, so a command never sees a bad value.
enum class Takes : std::uint8_t { nothing, text, path, choice, whole, decimal };

struct Option {
  std::string_view name;  ///< `--target`.
  Takes takes = Takes::nothing;
  std::string_view value;  ///< The value's name in help, or the choices split by `|`.
  Phrase help;
  std::int64_t lowest = 0;  ///< Of a whole or decimal value.
  std::uint64_t highest = std::numeric_limits<std::uint64_t>::max();
  std::string_view letter;  ///< A short name, like `-o`.
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Example {
  std::string_view arguments;  ///< What follows `make24 `.
  Phrase purpose;
};

class Invocation;

struct Command {
  std::string_view name;
  std::string_view words;  ///< What it takes besides options, like `CARD...`; empty for nothing.
  Phrase summary;          ///< One line without a full stop.
  Phrase details;
  Options options;  ///< Besides the global ones.
  std::vector<Example> examples;
  Exit (*run)(const Invocation&) = nullptr;
};

/// Every command, in the order of the help.
std::span<const Command> commands();

/// Null if there is no such command.
const Command* find_command(std::string_view name);

/// `a|b|c`, for an option whose choices come from a list.
std::string joined_choices(const auto& list, const auto& name_of) {
  std::string joined;
  for (const auto& item : list) joined.append(joined.empty() ? "" : "|").append(name_of(item));
  return joined;
}

/// The values that a choice accepts.
std::vector<std::string_view> choices_of(const Option& option);

}  // namespace make24::cli
