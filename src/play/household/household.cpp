#include "play/household/household.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/game/sets/set.hpp"
#include "play/household/history/fresh_key.hpp"

namespace make24 {
namespace {

SettingValues changes(const auto& before, const auto& after) {
  SettingValues changed;
  std::ranges::set_difference(values_of(after), values_of(before),
                              std::inserter(changed, changed.end()));
  return changed;
}

void add_if_missing(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
}

}  // namespace

std::optional<Message> find_fault_in_name(std::string_view name) {
  return find_fault_in_name(name, most_name_characters);
}

Household::Household(Environment environment)
    : environment_(std::move(environment)),
      file_(environment_.store),
      history_(environment_.store),
      kept_(environment_.store),
      player_{file_.settings().player, fresh_key()} {}

/// Updates the current player from the history, matching by key or else by name. False if the
/// history has neither.
bool Household::follow_player() {
  const std::vector<Player> all = history_.players();
  auto own = std::ranges::find(all, player_.key, &Player::key);
  if (own == all.end()) own = std::ranges::find(all, player(), &Player::name);
  if (own == all.end()) return false;
  if (own->name != player()) file_.move_options(player(), own->name);
  player_ = *own;
  enrolled_key_ = own->key;
  return true;
}

bool Household::was_removed_elsewhere() {
  if (follow_player() || enrolled_key_ != player_.key) return false;
  // A damaged history loses all players but not their choices, so an empty list is no removal.
  const std::vector<std::string> names = stored_players();
  return !names.empty() && std::ranges::count(names, player()) == 0;
}

void Household::catch_up() {
  if (was_removed_elsewhere()) remove_player(std::string(player()));
  history_.store(player_, {}, environment_.calendar());
  file_.save();
  kept_.save();
}

bool Household::is_saved() const {
  return history_.unsaved().empty() && file_.is_saved() && kept_.is_saved();
}

const std::string& Household::enrol() {
  if (!follow_player() && history_.add_player(player_)) follow_player();
  return player_.key;
}

void Household::become(const std::string& name) {
  if (name == player()) return;
  end_game();
  player_ = {name, fresh_key()};
  follow_player();
}

void Household::return_to(std::string_view key) {
  const std::vector<Player> all = history_.players();
  if (const auto own = std::ranges::find(all, key, &Player::key); own != all.end())
    become(own->name);
}

Settings Household::settings() const {
  Settings current = file_.settings();
  current.player = player();
  return current;
}

bool Household::is_newcomer() {
  return !choices().welcomed && !file_.has_options(player()) && !history_.has_played(player());
}

void Household::change(const Settings& changed) {
  const SettingValues values = changes(settings(), changed);
  become(changed.player);
  file_.change(values);
}

void Household::change(const std::string& name, const Choices& changed) {
  const Choices before = choices_of(name);
  if (name == player() && changed.house != before.house) end_game();
  file_.change(name, changes(before, changed));
}

void Household::choose(const HouseRules& house) {
  if (house != choices().house) end_game();
  SettingValues values = values_of(house);
  values.emplace("welcomed", "1");
  file_.change(player(), values);
}

void Household::adopt(const Settings& options) {
  file_.adopt(changes(settings(), options));
  become(known_as(options.player));
}

void Household::adopt(const Choices& options) {
  file_.adopt(player(), changes(choices(), options));
}

std::vector<std::string> Household::players() {
  std::vector<std::string> names = stored_players();
  add_if_missing(names, player());
  return names;
}

/// Includes players who only have saved choices, as before a first round or after damage.
std::vector<std::string> Household::stored_players() {
  std::vector<std::string> names;
  for (const Player& stored : history_.players()) names.push_back(stored.name);
  for (const auto& [name, own] : file_.content().players) add_if_missing(names, name);
  return names;
}

std::string Household::known_as(std::string_view name) {
  const std::vector<std::string> names = players();
  auto known = std::ranges::find(names, name);
  if (known == names.end()) {
    known = std::ranges::find(names, environment_.likeness(name), environment_.likeness);
  }
  return known == names.end() ? std::string(name) : *known;
}

std::optional<Message> Household::add_player(std::string_view name, std::optional<Portrait> face) {
  const std::string trimmed(trim(name));
  if (auto fault = find_fault_in_new_name(trimmed, nullptr)) return fault;
  const std::string leaving = player();
  const bool has_chosen = file_.content().players.contains(leaving);
  // Enrol the previous player first, so that they stay ahead in the list.
  if (has_chosen) enrol();
  // Save every choice, or the new player would inherit the shared choices of a format 1 file.
  file_.change(trimmed, values_of(Choices{.face = face.value_or(spare_face())}));
  switch_to(trimmed);
  enrol();
  if (leaving.empty() && !has_chosen && !history_.has_played(leaving)) remove_player(leaving);
  return std::nullopt;
}

std::optional<Message> Household::rename_player(const std::string& from, std::string_view to) {
  const std::string trimmed(trim(to));
  if (trimmed == from && !from.empty()) return std::nullopt;
  if (auto fault = find_fault_in_new_name(trimmed, &from)) return fault;
  if (from == player()) enrol();
  if (!history_.rename_player(from, trimmed)) return message("The new name could not be saved.");
  file_.rename(from, trimmed);
  if (from == player()) player_.name = trimmed;
  return std::nullopt;
}

std::optional<Message> Household::remove_player(const std::string& name) {
  if (name == player()) end_game();
  const std::vector<Player> all = history_.players();
  if (!history_.remove_player(name)) return message("The player could not be removed.");
  file_.remove(name);
  if (const auto gone = std::ranges::find(all, name, &Player::name); gone != all.end()) {
    for (const auto& [game, text] : kept_.all(saved_games_of(gone->key))) kept_.put(game, {});
  }
  const bool is_remembered = name == file_.settings().player;
  if (name == player()) {
    const std::vector<std::string> others = stored_players();
    player_ = {others.empty() ? "" : others.front(), fresh_key()};
    follow_player();
  }
  if (is_remembered) file_.change({{"player", player()}});
  return std::nullopt;
}

void Household::switch_to(const std::string& name) {
  become(name);
  file_.change({{"player", name}});
}

Portrait Household::spare_face() {
  std::array<int, portrait_names.names.size()> uses{};
  for (const std::string& name : players()) ++uses.at(std::to_underlying(choices_of(name).face));
  return static_cast<Portrait>(std::min_element(uses.begin(), uses.begin() + free_portraits) -
                               uses.begin());
}

Past Household::past() {
  const Choices own = choices();
  Past remembered = history_.past(player(), own.house, own.starting_level);
  if (environment_.repeatable) {
    remembered.rounds.clear();
    remembered.skill = Skill(own.starting_level);
  }
  return remembered;
}

bool Household::store(Records records) {
  follow_player();
  return history_.store(player_, std::move(records), environment_.calendar());
}

std::vector<Message> Household::take_warnings() {
  std::vector<Message> warnings = history_.take_warnings();
  std::ranges::move(file_.take_warnings(), std::back_inserter(warnings));
  return warnings;
}

void Household::end_game() const {
  if (before_switch_) before_switch_();
}

std::optional<Message> Household::find_fault_in_new_name(const std::string& name,
                                                         const std::string* renamed) {
  if (auto fault = find_fault_in_name(name)) return fault;
  if (environment_.likeness(name).empty()) return message("Type a name.");
  const std::string known = known_as(name);
  const bool is_own = renamed != nullptr && *renamed == known;
  if (is_own || std::ranges::count(players(), known) == 0) return std::nullopt;
  return message("There is a player with that name already.");
}

}  // namespace make24
