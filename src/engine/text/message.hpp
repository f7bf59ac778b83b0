#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "engine/text/catalogue.hpp"

namespace make24 {

struct Argument;

/// A sentence that is put into words only when it is shown, so that the library need not know the
/// reader's language, and a screen can change language without asking again.
class Message {
 public:
  Message() = default;
  Message(Phrase text);
  /// Call `message` or `plural` instead: texts for translation are found by those names.
  Message(Phrase pattern, std::span<const Argument> arguments, std::string_view many = {},
          std::int64_t count = 1);

  std::string in(Language language) const;
  std::string english() const { return in(Language::english); }
  bool empty() const { return !parts_; }
  bool operator==(const Message& other) const { return english() == other.english(); }

 private:
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

/// What fills a `{}`. A message or a phrase follows the language of the sentence round it.
struct Argument {
  template <std::integral Whole>
    requires(!std::same_as<Whole, char> && !std::same_as<Whole, bool>)
  Argument(Whole number)
      : Argument(
            static_cast<std::conditional_t<std::is_signed_v<Whole>, std::int64_t, std::uint64_t>>(
                number)) {}
  Argument(std::int64_t number);
  Argument(std::uint64_t number);
  Argument(double number);
  Argument(char character);
  Argument(const char* text);
  Argument(std::string_view text);
  Argument(const std::string& text);
  Argument(Phrase text);
  Argument(const Message& part);
  Argument(const Argument&);
  Argument& operator=(const Argument&) = delete;
  ~Argument();

  std::variant<std::int64_t, std::uint64_t, double, std::string, Message> value;
};

/// Numbers as a sentence shows them: `−3` for `-3`.
std::string with_minus_signs(std::string_view numbers);

/// A whole English sentence, as a literal, and what fills its `{}` or `{0}`.
template <class... Parts>
Message message(const char* english, const Parts&... parts) {
  return {phrase(english), std::initializer_list<Argument>{parts...}};
}

/// The same, for an English text that other languages word differently in this context.
template <class... Parts>
Message message_in(const char* context, const char* english, const Parts&... parts) {
  return {phrase_in(context, english), std::initializer_list<Argument>{parts...}};
}

/// A sentence whose form depends on a count, which is also its first argument.
template <class... Parts>
Message plural(const char* one, const char* many, std::integral auto count, const Parts&... parts) {
  return {phrase(one), std::initializer_list<Argument>{count, parts...}, many,
          static_cast<std::int64_t>(count)};
}

/// Text that is the same in every language, such as a name or an expression.
Message verbatim(std::string_view text);

/// Whole sentences one after another, spaced as the language does it. Empty ones are left out.
Message sentences(std::initializer_list<Message> parts);

}  // namespace make24
