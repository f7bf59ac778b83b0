#include "tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numeric>
#include <ranges>

#include "tables/hand.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;
using Columns = std::vector<std::size_t>;
using Titles = std::span<const std::string>;

/// What a column is for. Lists of words have a space on each side of each word.
struct Role {
  std::string_view titles;
  std::string_view flag;
  std::string_view english;
  std::string_view chinese;
  std::string ColumnNames::* chosen;

  Message noun() const { return {std::string(english), std::string(chinese)}; }
};

constexpr Role cards_role{" cards numbers nums puzzle puzzles input hand 题目 牌 数字 題目 數字 ",
                          "--cards-column", "cards", "牌", &ColumnNames::cards};
constexpr Role target_role{" target 目标 目标数 目標 ", "--target-column", "targets", "目标数",
                           &ColumnNames::target};
constexpr Role answer_role{" answer expression response output completion 答案 算式 ",
                           "--answer-column", "answers", "答案", &ColumnNames::answer};
constexpr Role name_role{" name student 姓名 ", "--name-column", "names", "姓名",
                         &ColumnNames::name};

/// Besides the titles of cards, these name one card each when numbered: `card 1`, `第二张`.
constexpr std::string_view numbered_cards = " card number num n c x 数 张 张牌 个数 ";

bool is_among(std::string_view word, std::string_view words) {
  return !word.empty() && !word.contains(' ') && words.contains(fmt::format(" {} ", word));
}

/// Lower case and ASCII forms, without the characters in `dropped`.
std::string simplified(std::string_view title, std::u32string_view dropped = U" :*") {
  std::string simple;
  while (!title.empty()) {
    const Character next = first_character(title);
    const char32_t code = plain_form(next.code);
    if (!dropped.contains(code)) {
      simple += code < 0x80 ? std::string{static_cast<char>(code)} : title.substr(0, next.bytes);
    }
    title.remove_prefix(next.bytes);
  }
  return ascii_lowercase(simple);
}

template <class Test>
Columns columns_where(Titles titles, const Test& test) {
  Columns columns;
  for (std::size_t column = 0; column < titles.size(); ++column) {
    if (test(titles[column])) columns.push_back(column);
  }
  return columns;
}

/// A title wins over a number. `numbered` is false while a header is still being looked for.
Columns columns_called(std::string_view name, Titles titles, bool numbered) {
  Columns columns = columns_where(titles, [&](const std::string& title) { return title == name; });
  const std::string simple = simplified(name);
  if (columns.empty()) {
    columns = columns_where(titles,
                            [&](const std::string& title) { return simplified(title) == simple; });
  }
  std::size_t number = 0;
  const char* end = simple.data() + simple.size();
  const bool is_number = std::from_chars(simple.data(), end, number).ptr == end && number > 0;
  if (!is_number) return columns;
  if (!numbered) return {};
  return columns.empty() && number <= titles.size() ? Columns{number - 1} : columns;
}

/// Each way to fill the role; a way is one column, or a column for each card.
std::vector<Columns> candidates(const Role& role, Titles titles, const TableOptions& options,
                                bool numbered) {
  const std::string& chosen = options.columns.*role.chosen;
  std::vector<Columns> ways;
  for (const std::size_t column :
       chosen.empty() ? columns_where(titles,
                                      [&](const std::string& title) {
                                        return is_among(simplified(title), role.titles);
                                      })
                      : columns_called(chosen, titles, numbered)) {
    ways.push_back({column});
  }
  if (&role != &cards_role || (!chosen.empty() && !ways.empty())) return ways;

  if (!chosen.empty()) {
    Columns listed;
    for (const auto name : std::views::split(chosen, ',')) {
      const Columns columns = columns_called({name.begin(), name.end()}, titles, numbered);
      if (columns.size() != 1) return {};
      listed.push_back(columns.front());
    }
    return {listed};
  }

  std::map<std::string, Columns> families;
  for (std::size_t column = 0; column < titles.size(); ++column) {
    const std::string stem =
        simplified(titles[column], U" :*_-.#[]0123456789第一二三四五六七八九十");
    if (is_among(stem, role.titles) || is_among(stem, numbered_cards))
      families[stem].push_back(column);
    Columns& lettered = families[""];
    if (simplified(titles[column]) == std::string{static_cast<char>('a' + lettered.size())})
      lettered.push_back(column);
  }
  for (const auto& [stem, family] : families) {
    if (family.size() < (stem.empty() ? 3 : 2)) continue;
    std::erase_if(
        ways, [&](const Columns& way) { return std::ranges::binary_search(family, way.front()); });
    ways.push_back(family);
  }
  return ways;
}

std::string quoted(const Columns& columns, Titles titles) {
  constexpr std::size_t most = 12;
  std::string list;
  for (const std::size_t column : columns | std::views::take(most)) {
    list += fmt::format("{}“{}”", list.empty() ? "" : ", ", excerpt(titles[column]));
  }
  return columns.size() > most ? list + "…" : list;
}

std::expected<Columns, Message> find_columns(const Role& role, Titles titles,
                                             const TableOptions& options) {
  const std::vector<Columns> ways = candidates(role, titles, options, true);
  const std::string& chosen = options.columns.*role.chosen;
  if (ways.size() == 1) return ways.front();
  if (ways.size() > 1) {
    return std::unexpected(
        message("Both {} and {} could be the column of {}. Choose with {}, or rename one.",
                "{} 和 {} 都可能是{}所在的列。请用 {} 指定，或给其中一列改名。",
                quoted(ways[0], titles), quoted(ways[1], titles), role.noun(), role.flag));
  }
  if (&role == &target_role && chosen.empty()) return Columns{};
  const std::string all = quoted(
      columns_where(titles, [](const std::string& title) { return !title.empty(); }), titles);
  const Message found =
      all.empty() ? Message{} : message(" The columns are {}.", "现有的列：{}。", all);
  if (!chosen.empty()) {
    return std::unexpected(
        message("There is no column “{}”.{}", "没有“{}”这一列。{}", excerpt(chosen), found));
  }
  const std::string_view usual = role.titles.substr(1, role.titles.find(' ', 1) - 1);
  return std::unexpected(message(
      "There is no column of {0}.{1} Title one “{2}”, or choose it with {3}.",
      "找不到{0}所在的列。{1}请把它的标题改为“{2}”，或用 {3} 指定。", role.noun(), found,
      Message{std::string(usual), &role == &cards_role ? "题目" : std::string(role.chinese)},
      role.flag));
}

}  // namespace

HeaderEvidence weigh_header(Titles titles, const TableOptions& options) {
  const auto names = [&](const Role* role) {
    return !candidates(*role, titles, options, false).empty();
  };
  const std::array others{&target_role, &answer_role, &name_role};
  return {names(&cards_role), static_cast<std::size_t>(std::ranges::count_if(others, names))};
}

std::expected<Layout, Message> layout_of_header(Titles titles, const TableOptions& options) {
  Layout layout{.titles = {titles.begin(), titles.end()}};
  auto cards = find_columns(cards_role, titles, options);
  if (!cards) return std::unexpected(std::move(cards.error()));
  layout.cards = std::move(*cards);

  for (const auto& [role, wanted, column] :
       {std::tuple{&target_role, true, &layout.target},
        std::tuple{&answer_role, options.with_answers, &layout.answer},
        std::tuple{&name_role, options.with_names, &layout.name}}) {
    if (!wanted) continue;
    auto columns = find_columns(*role, titles, options);
    if (!columns) return std::unexpected(std::move(columns.error()));
    if (!columns->empty()) *column = columns->front();
  }
  if (const Columns ids = columns_called("id", titles, false); !ids.empty())
    layout.id = ids.front();
  return layout;
}

}  // namespace make24
