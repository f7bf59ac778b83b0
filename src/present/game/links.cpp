#include "present/game/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/dealing/tiles.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "play/game/lessons/lesson.hpp"

namespace make24 {
namespace {

using Values = std::vector<FormValue>;

constexpr Names<Mode, 7> screens{"play", "sprint",    "daily", "find-all",
                                 "duel", "countdown", "lesson"};

Reply<ModeOptions> practice_options(const Values& values) {
  PracticeOptions options;
  if (const auto name = value_for("strategy", values)) {
    options.strategy = read_strategy(*name);
    if (!options.strategy)
      return std::unexpected(message("There is no strategy “{}”.", excerpt(*name)));
  }
  if (const auto text = value_for("cards", values)) {
    auto cards = read_playing_cards(*text);
    if (!cards) return std::unexpected(to_message(cards.error()));
    if (cards->size() > most_cards_on_screen) {
      return std::unexpected(message("A game has at most {} cards.", most_cards_on_screen));
    }
    const auto rules = read_rules_form(values);
    if (!rules) return std::unexpected(rules.error());
    options.first_hand = {std::move(*cards), *rules, Origin::set, std::nullopt, true};
  }
  return options;
}

Reply<ModeOptions> duel_options(const Values& values) {
  DuelOptions options;
  for (const std::size_t side : {0, 1}) {
    const std::string name(trim(value_for(side == 0 ? "first" : "second", values).value_or("")));
    if (const auto fault = name.empty() ? std::nullopt : find_fault_in_name(name)) {
      return std::unexpected(*fault);
    }
    options.names.at(side) = name;
    if (value_for("head_start", values) == std::to_string(side)) options.head_start = side;
  }
  return options;
}

ModeOptions countdown_options(const Values& values) {
  CountdownOptions options{.daily = value_for("daily", values) == "1"};
  for (std::size_t large = 0; large <= most_large_tiles; ++large) {
    if (value_for("large", values) == std::to_string(large)) options.large = large;
  }
  for (const int seconds : {30, 60}) {
    if (value_for("clock", values) == std::to_string(seconds)) {
      options.clock = std::chrono::seconds(seconds);
    }
  }
  return options;
}

}  // namespace

std::optional<std::string> value_for(std::string_view key, const Values& values) {
  const auto found = std::ranges::find(values.rbegin(), values.rend(), key, &FormValue::key);
  return found == values.rend() ? std::nullopt : std::optional(found->value);
}

GameLink with_value(GameLink link, const std::string& key, std::optional<std::string> value) {
  const auto is_it = [&](const FormValue& given) { return given.key == key; };
  if (value == value_for(key, link.query)) return link;
  std::erase_if(link.query, is_it);
  if (value) link.query.push_back({key, std::move(*value)});
  return link;
}

bool includes(const GameLink& link, const GameLink& part) {
  return link.screen == part.screen && std::ranges::all_of(part.query, [&](const FormValue& given) {
           return value_for(given.key, link.query) == value_for(given.key, part.query);
         });
}

std::string print_link(const GameLink& link) {
  std::string text = "#/" + link.screen;
  for (const auto& [key, value] : link.query) {
    text += fmt::format("{}{}={}", text.contains('?') ? '&' : '?', key, value);
  }
  return text;
}

Reply<ModeOptions> options_of(const GameLink& link) {
  const auto mode = mode_of(link.screen);
  if (!mode) return std::unexpected(message("There is no game “{}”.", excerpt(link.screen)));
  const Values& values = link.query;
  switch (*mode) {
    case Mode::practice:
      return practice_options(values);
    case Mode::sprint:
      return SprintOptions{};
    case Mode::daily:
      return DailyOptions{value_for("five", values) == "junior"};
    case Mode::find_all:
      return FindAllOptions{};
    case Mode::duel:
      return duel_options(values);
    case Mode::countdown:
      return countdown_options(values);
    case Mode::lesson:
      const std::string key = value_for("key", link.query).value_or("");
      if (const Lesson* lesson = find_lesson(key)) return LessonOptions{lesson};
      return std::unexpected(message("There is no lesson “{}”.", excerpt(key)));
  }
  std::unreachable();
}

std::optional<Mode> mode_of(std::string_view screen) { return screens.find(screen); }

std::string_view screen_of(Mode mode) { return screens.of(mode); }

Message title_of(Mode mode) {
  constexpr std::array titles{phrase_in("mode", "Play"),
                              phrase("Sprint"),
                              phrase("Daily five"),
                              phrase("Find them all"),
                              phrase("Duel"),
                              phrase("Countdown"),
                              phrase("Learn")};
  return titles.at(std::to_underlying(mode));
}

Message title_of(const ModeOptions& options) {
  const auto* chosen = std::get_if<LessonOptions>(&options);
  return chosen != nullptr ? chosen->lesson->title : title_of(static_cast<Mode>(options.index()));
}

std::string link_to(const Lesson& lesson) { return fmt::format("#/lesson?key={}", lesson.key); }

bool suits_the_path(const HouseRules& house) { return allows(house.rules, Operator::multiply); }

bool prefers_junior(const Choices& own) {
  return own.starting_level == Level::easy && forbids_fractions(own.house.rules);
}

}  // namespace make24
