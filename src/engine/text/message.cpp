#include "engine/text/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <functional>
#include <type_traits>
#include <vector>

namespace make24 {

struct Message::Parts {
  Phrase pattern;
  std::string_view many;
  std::int64_t count = 1;
  std::vector<Argument> arguments;
};

Message::Message(Phrase text) : Message(text, {}) {}

Message::Message(Phrase pattern, std::span<const Argument> arguments, std::string_view many,
                 std::int64_t count)
    : parts_(std::make_shared<const Parts>(
          Parts{pattern, many, count, {arguments.begin(), arguments.end()}})) {}

std::string Message::in(Language language) const {
  if (!parts_) return {};
  const auto& [pattern, many, count, arguments] = *parts_;
  const std::string_view text =
      many.empty() ? pattern.in(language) : plural_form(pattern, many, count, language);
  if (arguments.empty()) return std::string(text);

  fmt::dynamic_format_arg_store<fmt::format_context> values;
  values.reserve(arguments.size(), 0);
  for (const Argument& argument : arguments) {
    std::visit(
        [&]<class Value>(const Value& value) {
          if constexpr (std::is_same_v<Value, Message>) {
            values.push_back(value.in(language));
          } else if constexpr (std::is_same_v<Value, std::string>) {
            values.push_back(std::cref(value));
          } else {
            values.push_back(value);
          }
        },
        argument.value);
  }
  return fmt::vformat(text, values);
}

// Defined out of line, so that the code is not repeated at every call of `message`.
Argument::Argument(std::int64_t number) : value(number) {
  if (number < 0) value = with_minus_signs(std::to_string(number));
}
Argument::Argument(std::uint64_t number) : value(number) {}
Argument::Argument(double number) : value(number) {}
Argument::Argument(char character) : value(std::string(1, character)) {}
Argument::Argument(const char* text) : value(std::string(text)) {}
Argument::Argument(std::string_view text) : value(std::string(text)) {}
Argument::Argument(const std::string& text) : value(text) {}
Argument::Argument(Phrase text) : value(Message(text)) {}
Argument::Argument(const Message& part) : value(part) {}
Argument::Argument(const Argument&) = default;
Argument::~Argument() = default;

std::string with_minus_signs(std::string_view numbers) {
  std::string text;
  for (const char letter : numbers)
    text += letter == '-' ? std::string("−") : std::string(1, letter);
  return text;
}

Message verbatim(std::string_view text) {
  if (text.empty()) return {};
  return {Phrase{"{}", {}}, std::initializer_list<Argument>{text}};
}

Message sentences(std::initializer_list<Message> parts) {
  Message all;
  for (const Message& part : parts) {
    if (part.empty()) continue;
    all = all.empty() ? part : message_in("two sentences", "{} {}", all, part);
  }
  return all;
}

}  // namespace make24
