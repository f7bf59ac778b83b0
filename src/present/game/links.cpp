#include "present/game/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/puzzle/rules.hpp"

namespace make24 {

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

std::string link_to(const Lesson& lesson) { return fmt::format("#/lesson?key={}", lesson.key); }

std::string link_to(const Stop& stop) {
  return stop.lesson != nullptr ? link_to(*stop.lesson)
                                : fmt::format("#/level?number={}", stop.number);
}

std::string link_to(const World& world) {
  return fmt::format("#/learn?world={}", land_names.of(world.land));
}

Five usual_five(const Choices& own) {
  if (only_adds(own.house.rules)) return Five::young;
  const bool is_beginner = own.starting_level == Level::easy && forbids_fractions(own.house.rules);
  return is_beginner ? Five::junior : Five::classic;
}

CardLook look_for(const Choices& own) {
  return own.large_numerals ? CardLook::numeral : CardLook::playing_card;
}

}  // namespace make24
