#include "cli/invocation.hpp"

#include <fmt/format.h>

#include <charconv>
#include <chrono>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "puzzle/error_message.hpp"
#include "puzzle/rules.hpp"

namespace make24::cli {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && stop == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  return parse<std::uint64_t>(text);
}

std::optional<double> parse_decimal(std::string_view text) { return parse<double>(text); }

std::optional<std::string> Invocation::text(const Option& option) const {
  const auto found = values.find(option.name);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Invocation::whole(const Option& option) const {
  return parse_whole(text(option).value_or(""));
}

std::optional<double> Invocation::decimal(const Option& option) const {
  return parse_decimal(text(option).value_or(""));
}

std::string Invocation::joined_words() const { return fmt::to_string(fmt::join(words, " ")); }

Rules Invocation::rules(Rules base) const {
  if (const auto target = whole(target_option)) base.target = static_cast<std::int64_t>(*target);
  if (has(whole_option)) base.whole_steps = true;
  if (const auto operators = text(ops_option)) base.operators = *read_operators(*operators);
  if (const auto faces = text(faces_option)) base.faces = *read_faces(*faces);
  return base;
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
  tell(message("See: make24 {}--help", "用法见：make24 {}--help", name));
  return Exit::bad_input;
}

}  // namespace make24::cli
