#include "engine/text/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <unordered_map>
#include <utility>

namespace make24 {
namespace {

/// A compiled-in PO file. An entry is a context, the English text, and the translation or its
/// plural forms, each ended by a null. The byte 1 ends the entry.
struct Catalogue {
  std::string_view code;
  std::size_t (*plural_form)(std::int64_t n);
  std::string_view entries;
};

using namespace std::string_view_literals;

constexpr std::array catalogues{
    Catalogue{"en", [](std::int64_t n) -> std::size_t { return n != 1; }, {}},
#include "catalogues.inc"
};

struct PhraseHash {
  std::size_t operator()(const Phrase& text) const {
    return std::hash<std::string_view>{}(text.english);
  }
};

/// For each phrase, its forms with a null after each.
using Index = std::unordered_map<Phrase, std::string_view, PhraseHash>;

std::string_view take_until(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::array<Index, catalogues.size()> index_catalogues() {
  std::array<Index, catalogues.size()> indexes;
  for (std::size_t language = 0; language < catalogues.size(); ++language) {
    for (std::string_view rest = catalogues[language].entries; !rest.empty();) {
      std::string_view entry = take_until('\1', rest);
      const std::string_view context = take_until('\0', entry);
      const std::string_view english = take_until('\0', entry);
      indexes[language].emplace(Phrase{english, context}, entry);
    }
  }
  return indexes;
}

/// Empty for English, and where there is no translation.
std::string_view translation(const Phrase& text, std::size_t form, Language language) {
  if (language == Language::english || text.english.empty()) return {};
  static const auto indexes = index_catalogues();
  const Index& index = indexes.at(std::to_underlying(language));
  const auto found = index.find(text);
  if (found == index.end()) return {};
  std::string_view forms = found->second;
  for (; form > 0; --form) take_until('\0', forms);
  return take_until('\0', forms);
}

}  // namespace

std::string_view Phrase::in(Language language) const {
  const std::string_view translated = translation(*this, 0, language);
  return translated.empty() ? english : translated;
}

std::string_view plural_form(Phrase one, std::string_view many, std::int64_t count,
                             Language language) {
  const std::size_t form = catalogues.at(std::to_underlying(language)).plural_form(count);
  const std::string_view translated = translation(one, form, language);
  if (!translated.empty()) return translated;
  return catalogues.front().plural_form(count) == 0 ? one.english : many;
}

std::span<const Language> languages() {
  static constexpr auto all = [] {
    std::array<Language, catalogues.size()> numbered{};
    for (std::size_t at = 0; at < numbered.size(); ++at) numbered[at] = static_cast<Language>(at);
    return numbered;
  }();
  return all;
}

std::string_view code_of(Language language) {
  return catalogues.at(std::to_underlying(language)).code;
}

std::optional<Language> find_language(std::string_view locale) {
  std::string code(locale.substr(0, locale.find_first_of(".:@")));
  std::ranges::replace(code, '_', '-');
  const auto without_region = [](std::string_view tag) { return tag.substr(0, tag.find('-')); };
  auto found = std::ranges::find(languages(), code, code_of);
  if (found == languages().end()) {
    found = std::ranges::find(languages(), without_region(code),
                              [&](Language one) { return without_region(code_of(one)); });
  }
  return found == languages().end() ? std::nullopt : std::optional(*found);
}

}  // namespace make24
