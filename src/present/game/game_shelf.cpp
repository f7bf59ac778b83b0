#include "present/game/game_shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "play/game/calendar.hpp"
#include "present/game/day.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {
namespace {

std::string topic_of(const GameLink& link) { return plan_of(link).value_or(GamePlan{}).topic; }

/// The slot's name. A topic comes from the plan, not the user's link, so it is safe in a file name.
std::string place_for(const GameLink& link) {
  if (const auto day = day_of(link)) {
    return fmt::format("{}.{}.{}{}", link.screen, print_date(day->date),
                       day->variant.empty() ? "classic" : day->variant,
                       day->is_replay ? ".replay" : "");
  }
  const std::string topic = topic_of(link);
  return topic.empty() ? link.screen : link.screen + '.' + topic;
}

}  // namespace

std::string GameShelf::name_of(const GameLink& link) const {
  return saved_games_of(household_.enrol()) + place_for(link);
}

std::optional<SavedGame> GameShelf::find(const GameLink& link) const {
  return read_saved_game(household_.kept().find(name_of(link)));
}

std::vector<SavedGame> GameShelf::all(const std::string& prefix) const {
  std::vector<SavedGame> games;
  for (const auto& [name, text] :
       household_.kept().all(saved_games_of(household_.enrol()) + prefix)) {
    if (auto game = read_saved_game(text)) games.push_back(std::move(*game));
  }
  return games;
}

std::optional<SavedGame> GameShelf::find_underway(const GameLink& link) const {
  for (SavedGame& game : all(link.screen)) {
    // A game on a topic, such as a knockout's tie, is taken up only by its own link.
    if (!game.is_underway || !includes(game.link, link) || topic_of(game.link) != topic_of(link))
      continue;
    const auto day = day_of(game.link);
    const bool is_aside =
        day && (day->is_replay || (!day_of(link) && day->date != household_.today()));
    if (!is_aside && suits_the_house(game)) return std::move(game);
  }
  return std::nullopt;
}

bool GameShelf::suits_the_house(const SavedGame& game) const {
  const auto plan = plan_of(game.link);
  const bool has_own_rules =
      plan && find_descriptor(game.link.screen)->has_own_rules && !plan->is_single_hand;
  return has_own_rules || game.house == house_text(household_.choices().house);
}

/// Includes a chosen seed, so that a repeatable run does not resume a game with another seed.
std::string GameShelf::house_text(const HouseRules& house) const {
  std::string text;
  const SettingValues classic = values_of(HouseRules{});
  for (const auto& [key, value] : values_of(house)) {
    if (classic.at(key) != value) text.append(key).append("=").append(value).append(" ");
  }
  const Environment& environment = household_.environment();
  return environment.repeatable ? fmt::format("{}seed={}", text, environment.seed) : text;
}

void GameShelf::put(SavedGame game, const HouseRules& house) {
  game.house = house_text(house);
  game.date = household_.today();
  household_.kept().put(name_of(game.link), to_text(game));
}

void GameShelf::remove(const GameLink& link) { household_.kept().put(name_of(link), {}); }

void GameShelf::adopt(std::string_view text) {
  auto game = read_saved_game(text);
  const auto link = game ? dated(game->link, game->date) : std::unexpected(Message{});
  if (!link || !plan_of(*link)) return;
  game->link = *link;
  household_.enrol();
  for (const Player& player : household_.history().players()) {
    const std::string name = saved_games_of(player.key) + place_for(*link);
    if (player.name != game->player || !household_.kept().find(name).empty()) continue;
    household_.kept().put(name, to_text(*game));
  }
}

}  // namespace make24
