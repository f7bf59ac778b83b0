#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "engine/text/message.hpp"
#include "make24/solve.hpp"

namespace make24::cli {

enum class Format : std::uint8_t { text, json, csv };

/// What the user asked of a command, with every option's value already checked.
class Invocation {
 public:
  const Command* command = nullptr;
  std::vector<std::string> words;                  ///< The arguments that are not options.
  std::map<std::string_view, std::string> values;  ///< By the option's name; empty for a flag.
  Language language = Language::english;
  Format format = Format::text;

  bool has(const Option& option) const { return values.contains(option.name); }
  std::optional<std::string> text(const Option& option) const;
  std::optional<std::uint64_t> whole(const Option& option) const;
  /// For an option that may be negative.
  std::optional<std::int64_t> signed_whole(const Option& option) const;
  std::optional<double> decimal(const Option& option) const;

  /// The words with spaces between them, so that quoting a hand or an answer is optional.
  std::string joined_words() const;
  /// From `rule_options()`; `base` supplies what the user left out.
  Rules rules(Rules base = {}) const;
  /// From `timeout_option`.
  Budget budget() const;

  /// Prints a line on standard error.
  void tell(const Message& note) const;
  /// Prints `make24: cause` on standard error, and returns `exit`.
  Exit fail(const Message& cause, Exit exit = Exit::bad_input) const;
  /// The same for the engine's error, with a caret under its place in `input`.
  Exit fail(const Error& error, std::string_view input = {}) const;
  /// The same for a mistake in usage, with a pointer to the help.
  Exit misuse(const Message& cause) const;
};

/// The number, if the text is one and nothing else.
std::optional<std::uint64_t> parse_whole(std::string_view text);
/// Up to `max_target` on either side of zero.
std::optional<std::int64_t> parse_signed(std::string_view text);
std::optional<double> parse_decimal(const std::string& text);

}  // namespace make24::cli
