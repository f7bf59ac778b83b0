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

bool suits_the_path(const HouseRules& house) { return allows(house.rules, Operator::multiply); }

bool prefers_junior(const Choices& own) {
  return own.starting_level == Level::easy && forbids_fractions(own.house.rules);
}

}  // namespace make24
