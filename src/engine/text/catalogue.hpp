#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "make24/error.hpp"

namespace make24 {

/// A fixed English text, which locales/ translates. A context tells equal texts apart.
struct Phrase {
  std::string_view english;
  std::string_view context;

  std::string_view in(Language language) const;
  bool operator==(const Phrase&) const = default;
};

/// Marks a text for translation. Both arguments must be literals.
constexpr Phrase phrase(std::string_view english) { return {english, {}}; }
constexpr Phrase phrase_in(std::string_view context, std::string_view english) {
  return {english, context};
}

/// The form of a sentence that suits the count.
std::string_view plural_form(Phrase one, std::string_view many, std::int64_t count,
                             Language language);

/// English, and then the languages in locales/LINGUAS.
std::span<const Language> languages();

/// As a browser writes it: `en`, `zh`, `pt-BR`.
std::string_view code_of(Language language);

}  // namespace make24
