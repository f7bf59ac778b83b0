#include "cli/invocation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <chrono>
#include <cstdlib>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rule_fields.hpp"

namespace make24::cli {

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

std::optional<std::int64_t> parse_signed(std::string_view text) {
  const auto number = read_target(text);
  return number ? std::optional(*number) : std::nullopt;
}

// libc++ has no from_chars for doubles, and strtod alone would take spaces and hexadecimal.
std::optional<double> parse_decimal(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string::npos) {
    return std::nullopt;
  }
  char* stop = nullptr;
  const double number = std::strtod(text.c_str(), &stop);
  return *stop == '\0' ? std::optional(number) : std::nullopt;
}

std::optional<std::string> Invocation::text(const Option& option) const {
  const auto found = values.find(option.name);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Invocation::whole(const Option& option) const {
  return parse_whole(text(option).value_or(""));
}

std::optional<std::int64_t> Invocation::signed_whole(const Option& option) const {
  return parse_signed(text(option).value_or(""));
}

std::optional<double> Invocation::decimal(const Option& option) const {
  return parse_decimal(text(option).value_or(""));
}

std::string Invocation::joined_words() const { return fmt::to_string(fmt::join(words, " ")); }

Rules Invocation::rules(Rules base) const {
  for (const RuleField& rule : rule_fields()) {
    const auto given = values.find(rule.flag);
    if (given == values.end()) continue;
    if (rule.kind == RuleField::Kind::choice) {
      rule.read(given->second, base);
    } else {
      rule.set(base, parse_signed(given->second).value_or(1));  // A switch has no value.
    }
  }
  return has(countdown_option) ? with_countdown(base) : base;
}

Budget Invocation::budget() const {
  Budget budget;
  if (const auto seconds = decimal(timeout_option)) {
    budget.timeout =
        std::chrono::ceil<std::chrono::nanoseconds>(std::chrono::duration<double>(*seconds));
  }
  return budget;
}

void Invocation::tell(const Message& note) const { write_error(note.in(language) + '\n'); }

Exit Invocation::fail(const Message& cause, Exit exit) const {
  write_error(
      fmt::format("{} {}\n", paint("make24:", Colour::red, Stream::error), cause.in(language)));
  return exit;
}

Exit Invocation::fail(const Error& error, std::string_view input) const {
  const Exit exit =
      fail(to_message(error), error.code == ErrorCode::gave_up ? Exit::gave_up : Exit::bad_input);
  if (error.span.end > 0 && !input.empty()) write_error(point_at(error.span, input, Stream::error));
  return exit;
}

Exit Invocation::misuse(const Message& cause) const {
  fail(cause);
  const std::string name = command == nullptr ? "" : fmt::format("{} ", command->name);
  tell(message("See: make24 {}--help", name));
  return Exit::bad_input;
}

}  // namespace make24::cli
