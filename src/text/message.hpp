#pragma once

#include <fmt/core.h>

#include <string>

#include "make24/error.hpp"

namespace make24 {

/// A sentence in both languages. Writing them side by side means that none can go untranslated,
/// and that a window can switch language without asking again.
struct Message {
  std::string english;
  std::string chinese;

  const std::string& in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }
  bool empty() const { return english.empty(); }
  bool operator==(const Message&) const = default;
};

/// An argument that is itself a Message follows the language of the sentence around it.
inline const std::string& localised(const Message& part, Language language) {
  return part.in(language);
}
auto localised(const auto& part, Language /*language*/) { return part; }

template <class T>
using Localised = decltype(localised(std::declval<const T&>(), Language::english));

/// Fills in both patterns, which the compiler checks against the arguments.
template <class... Parts>
Message message(fmt::format_string<Localised<Parts>...> english,
                fmt::format_string<Localised<Parts>...> chinese, const Parts&... parts) {
  return {fmt::format(english, localised(parts, Language::english)...),
          fmt::format(chinese, localised(parts, Language::chinese)...)};
}

}  // namespace make24
