#include "files/rows/titles.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>
#include <memory>
#include <ranges>

#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

struct KnownTitle {
  TitleKind kind;
  Pattern bare;
  Pattern worded;  ///< Also matches `What is your name`, or a title in two languages.
};

/// The first that fits counts, and of one kind the earlier ranks higher.
const std::vector<KnownTitle>& known_titles() {
  static const std::vector<KnownTitle> all = [] {
    using enum TitleKind;
    namespace words = vocabulary;
    std::vector<KnownTitle> titles;
    const auto add = [&](TitleKind kind, std::string_view phrases) {
      titles.emplace_back(kind, Pattern(phrases),
                          Pattern(fmt::format("({0})* ({1}) ({1})? ({2})?", words::before_titles,
                                              phrases, words::after_titles)));
    };
    const auto numbered = [](std::string_view stems) {
      return fmt::format("({0}) 0 | ({1}) ({0})", stems, words::counting_titles);
    };
    add(aside, words::aside_titles);
    add(as_above, words::item_titles);
    add(time, words::time_titles);
    add(id, words::id_titles);
    add(class_name, words::class_titles);
    add(year, words::year_titles);
    add(pupil_number, words::pupil_number_titles);
    add(number, words::number_titles);
    add(name, words::name_titles.front());
    add(name_part, words::name_part_titles);
    for (const auto phrases : words::card_titles) add(cards, phrases);
    add(one_card, numbered(fmt::format("{}|{}", words::card_titles[0], words::one_card_titles)));
    add(one_card, words::nth_card_titles);
    add(question, words::question_titles);
    for (const auto phrases : words::target_titles) add(target, phrases);
    for (const auto phrases : words::answer_titles) add(answer, phrases);
    add(further_answer,
        numbered(fmt::format("{}|{}", words::answer_titles.front(), words::answer_titles.back())));
    for (const auto phrases : std::span(words::name_titles).subspan(1)) add(name, phrases);
    return titles;
  }();
  return all;
}

/// Folded, with `0` for each number, and without punctuation but a dash between spaces.
std::string gist_of(std::string_view text) {
  std::string gist;
  const std::string plain = folded(text);
  for (std::string_view rest = plain; !rest.empty();) {
    const auto [code, bytes] = first_character(rest);
    if (is_digit(code) || is_among(rest.substr(0, bytes), vocabulary::counting_words)) {
      if (!gist.ends_with('0')) gist += '0';
    } else if (is_letter(code) || is_other_letter(code) || (code == '-' && text.contains(" - "))) {
      gist += rest.substr(0, bytes);
    }
    rest.remove_prefix(bytes);
  }
  return gist;
}

std::string folded_with(int options, std::string_view text) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
      static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STRIPCC));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  std::string plain = size < 0 ? std::string(text) : std::string(mapped, mapped + size);
  std::erase(plain, ' ');
  return plain;
}

}  // namespace

std::string folded(std::string_view text) { return folded_with(0, text); }

std::string bare_letters(std::string_view text) {
  std::string bare = folded_with(UTF8PROC_STRIPMARK | UTF8PROC_LUMP, text);
  std::erase_if(bare, [](char byte) { return std::string_view("',.-").contains(byte); });
  return bare;
}

Title read_title(std::string_view text) {
  constexpr std::size_t longest = 256;
  text = text.substr(0, longest);
  Title title{.gist = gist_of(text)};
  if (title.gist.empty() || title.gist == "0") return title;
  // A remark in brackets, like `(required)`, may be left out.
  const std::string stem = gist_of(text.substr(0, std::min(text.find('(', 1), text.find("（", 1))));
  for (const KnownTitle& known : known_titles()) {
    const bool is_bare = known.bare.matches(title.gist);
    if (is_bare || known.worded.matches(stem)) {
      title.kind = known.kind;
      title.rank += is_bare ? 0 : 1;
      break;
    }
    title.rank += 2;
  }
  return title;
}

std::vector<ColumnList> ways_to_cards(std::span<const Title> titles) {
  std::map<std::string_view, ColumnList> families;
  ColumnList lettered;
  for (std::size_t column = 0; column < titles.size(); ++column) {
    const auto& [kind, rank, gist] = titles[column];
    if (kind == TitleKind::cards || kind == TitleKind::one_card) families[gist].push_back(column);
    if (gist == std::string{static_cast<char>('a' + lettered.size())}) lettered.push_back(column);
  }
  std::vector<ColumnList> ways;
  for (const ColumnList& family : families | std::views::values) {
    if (family.size() > 1 || titles[family.front()].kind == TitleKind::cards)
      ways.push_back(family);
  }
  if (lettered.size() > 2) ways.push_back(lettered);
  std::ranges::sort(ways);
  return ways;
}

std::vector<ColumnList> ways_to_chosen(std::string_view chosen, std::span<const std::string> titles,
                                       bool by_number) {
  std::vector<ColumnList> ways;
  std::size_t number = 0;
  const bool is_number =
      std::from_chars(chosen.data(), chosen.data() + chosen.size(), number).ptr ==
      chosen.data() + chosen.size();
  if (chosen.empty() || (is_number && !by_number)) return ways;
  // An exact title wins over a folded one, which wins over a column number or a list.
  for (const bool is_exact : {true, false}) {
    const std::string wanted = is_exact ? std::string(chosen) : folded(chosen);
    for (std::size_t column = 0; column < titles.size(); ++column) {
      if ((is_exact ? titles[column] : folded(titles[column])) == wanted) ways.push_back({column});
    }
    if (!ways.empty()) return ways;
  }
  if (is_number && number > 0 && number <= titles.size()) return {{number - 1}};
  ColumnList listed;
  for (const std::string_view name : names_in(chosen.contains(',') ? chosen : "")) {
    const auto own = ways_to_chosen(name, titles, by_number);
    if (own.size() != 1) return ways;
    listed.push_back(own.front().front());
  }
  if (!listed.empty()) ways.push_back(listed);
  return ways;
}

std::vector<std::string_view> names_in(std::string_view list) {
  std::vector<std::string_view> names;
  for (const auto name : std::views::split(list, ','))
    names.push_back(trim({name.begin(), name.end()}));
  return names;
}

}  // namespace make24
