#include "session/session.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace make24 {

std::optional<Message> find_fault_in_name(std::string_view name) {
  if (trim(name).empty()) return message("Type a name.", "请输入名字。");
  if (printable(name) != name) {
    return message("A name cannot hold control characters.", "名字里不能有控制字符。");
  }
  std::size_t characters = 0;
  for (; !name.empty(); ++characters) name.remove_prefix(first_character(name).bytes);
  if (characters <= most_name_characters) return std::nullopt;
  return message("A name has at most {} characters.", "名字最多 {} 个字。", most_name_characters);
}

Session::Session(Environment environment)
    : environment_(std::move(environment)),
      seeds_(environment_.seed),
      settings_(environment_.settings_file),
      history_(environment_.history_file) {}

void Session::change(const Settings& settings) {
  if (settings.player != this->settings().player || settings.house != this->settings().house) {
    leave();
  }
  settings_.change(settings);
}

std::optional<Message> Session::start(Mode mode) {
  leave();
  const Settings& choices = settings();
  Past past = history_.past(choices.player, choices.house);
  if (environment_.repeatable) past.rounds.clear();
  auto game = Game::start({.mode = mode,
                           .house = choices.house,
                           .pace = choices.pace,
                           .input = choices.input,
                           .seed = seeds_.next(),
                           .date = today(),
                           .past = std::move(past)});
  if (!game) return std::move(game.error());
  game_ = std::move(*game);
  last_tick_ = environment_.steady_clock();
  return std::nullopt;
}

bool Session::act(const Action& action) {
  tick();
  if (!game_ || !game_->act(action)) return false;
  store_records();
  // Dealing, hinting and saving are not the player's time.
  last_tick_ = environment_.steady_clock();
  return true;
}

void Session::tick() {
  if (!game_) return;
  const Duration now = environment_.steady_clock();
  game_->pass_time(now - std::exchange(last_tick_, now));
  store_records();
}

void Session::leave() {
  if (!game_) return;
  tick();
  game_->finish();
  // Even with nothing new, this is one more try for what could not be saved before.
  history_.store(settings().player, game_->take_records(), environment_.calendar());
  game_.reset();
}

std::optional<View> Session::view() const {
  return game_ ? std::optional(game_->view()) : std::nullopt;
}

void Session::store_records() {
  Records records = game_->take_records();
  if (!records.empty())
    history_.store(settings().player, std::move(records), environment_.calendar());
}

std::vector<std::string> Session::players() {
  std::vector<std::string> names = history_.players();
  if (std::ranges::count(names, settings().player) == 0) names.push_back(settings().player);
  return names;
}

std::optional<Message> Session::add_player(std::string_view name) {
  const std::string trimmed(trim(name));
  if (auto fault = find_fault_in_new_name(trimmed)) return fault;
  leave();
  history_.add_player(trimmed);
  switch_to(trimmed);
  return std::nullopt;
}

std::optional<Message> Session::rename_player(const std::string& from, std::string_view to) {
  const std::string trimmed(trim(to));
  if (trimmed == from && !from.empty()) return std::nullopt;
  if (auto fault = find_fault_in_new_name(trimmed)) return fault;
  if (from == settings().player) leave();
  if (!history_.rename_player(from, trimmed)) {
    return message("The new name could not be saved.", "新名字没能保存。");
  }
  if (from == settings().player) switch_to(trimmed);
  return std::nullopt;
}

void Session::remove_player(const std::string& name) {
  if (name == settings().player) leave();
  if (!history_.remove_player(name) || name != settings().player) return;
  const std::vector<std::string> others = history_.players();
  switch_to(others.empty() ? "" : others.front());
}

void Session::switch_to(const std::string& player) {
  Settings changed = settings();
  changed.player = player;
  change(changed);
}

std::optional<Message> Session::find_fault_in_new_name(std::string_view name) {
  if (auto fault = find_fault_in_name(name)) return fault;
  if (std::ranges::count(players(), name) == 0) return std::nullopt;
  return message("There is a player with that name already.", "已经有人用这个名字了。");
}

std::vector<Message> Session::take_warnings() {
  std::vector<Message> warnings = history_.take_warnings();
  if (auto warning = settings_.take_warning()) warnings.push_back(std::move(*warning));
  return warnings;
}

}  // namespace make24
