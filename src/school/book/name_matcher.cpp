#include "school/book/name_matcher.hpp"

#include <algorithm>
#include <ranges>

#include "engine/text/unicode.hpp"
#include "files/rows/titles.hpp"
#include "school/book/pupil_name.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

/// `小明` is in `王小明`, and that in `王小明妈妈`. One character says too little.
bool is_chinese_part(const std::string& part, const std::string& whole) {
  return is_han(part) && part.size() > first_character(part).bytes && whole.contains(part);
}

/// A pupil who types by sound may pick the wrong last or middle character of three.
bool is_chinese_slip(std::string_view one, std::string_view other) {
  constexpr std::size_t bytes = 3;
  return is_han(one) && one.size() == 3 * bytes && other.size() == one.size() &&
         one.starts_with(other.substr(0, bytes)) &&
         (one.starts_with(other.substr(0, 2 * bytes)) || one.ends_with(other.substr(2 * bytes)));
}

}  // namespace

NameMatcher::NameMatcher(const SchoolClass& group) {
  for (const ListedPupil& pupil : group.pupils) {
    pupils_.push_back(spelling_of(pupil.name, pupil.number));
    pupils_.back().aliases = pupil.aliases;
  }
}

NameMatcher::Spelling NameMatcher::spelling_of(const std::string& name, const std::string& number) {
  Spelling spelling{likeness_of_name(name), number_key(number)};
  for (const auto part : std::views::split(name, ' ')) {
    std::string word = bare_letters({part.begin(), part.end()});
    if (!word.empty()) spelling.words.insert(std::move(word));
  }
  return spelling;
}

std::vector<std::size_t> NameMatcher::places_where(const auto& holds) const {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < pupils_.size(); ++at) {
    if (holds(pupils_[at])) places.push_back(at);
  }
  return places;
}

NameMatch NameMatcher::match(const PupilName& given) const {
  const Spelling whole = spelling_of(given.name, given.number);
  const bool is_listed = std::ranges::count(pupils_, whole.name, &Spelling::name) > 0;
  const PupilName split = is_listed ? given : split_number(given.name, true);
  const Spelling typed =
      spelling_of(split.name, whole.number.empty() ? split.number : given.number);

  const auto is_named = [&](const Spelling& pupil) { return pupil.name == typed.name; };
  const auto has_number = [&](const Spelling& pupil) {
    return !typed.number.empty() && pupil.number == typed.number;
  };
  if (const auto namesakes = places_where(is_named); !namesakes.empty()) {
    const auto fitting = places_where([&](const Spelling& pupil) {
      return is_named(pupil) && (typed.number.empty() || has_number(pupil) ||
                                 (pupil.number.empty() && !whole.number.empty()));
    });
    if (fitting.size() == 1) return {.sure = fitting.front()};
    const bool is_explained =
        namesakes.size() == 1 &&
        std::ranges::count(pupils_[namesakes.front()].aliases, whole.name) > 0;
    if (is_explained) return {.sure = namesakes.front()};
    return {.likely = namesakes, .is_a_listed_name = is_listed || namesakes.size() > 1};
  }

  const auto likely = places_where([&](const Spelling& pupil) {
    const bool shares_words =
        !typed.words.empty() && (std::ranges::includes(pupil.words, typed.words) ||
                                 std::ranges::includes(typed.words, pupil.words));
    return shares_words || (typed.name.empty() && has_number(pupil)) ||
           is_chinese_slip(typed.name, pupil.name) || is_chinese_part(typed.name, pupil.name) ||
           is_chinese_part(pupil.name, typed.name);
  });
  // A table with numbers and no names.
  if (typed.name.empty() && !whole.number.empty() && likely.size() == 1)
    return {.sure = likely.front()};
  // An alias stops being sure when another pupil comes whom it would fit.
  const auto known = places_where(
      [&](const Spelling& pupil) { return std::ranges::count(pupil.aliases, whole.name) > 0; });
  if (known.size() == 1 && (likely.empty() || likely == known)) return {.sure = known.front()};
  return {.likely = likely};
}

}  // namespace make24
