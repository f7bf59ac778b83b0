#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/environment.hpp"
#include "play/household/history/history.hpp"
#include "play/household/kept.hpp"
#include "play/household/settings_file.hpp"

namespace make24 {

inline constexpr std::size_t most_name_characters = 24;

/// The players who share a device, with their settings, history and kept work. Another running game
/// may change the store at any time; only the choice of current player belongs to this object.
/// Functions that return an optional Message return why they failed.
class Household {
 public:
  explicit Household(Environment environment);

  const Environment& environment() const { return environment_; }
  std::chrono::year_month_day today() const { return environment_.calendar().date; }

  /// Notices if another game has renamed or removed the current player, and retries unsaved writes.
  void catch_up();
  /// Whether all that has been stored, changed or kept is in the store.
  bool is_saved() const;

  /// The current player's name.
  const std::string& player() const { return player_.name; }
  /// Enters the current player in the history if they are new, and gives their key.
  const std::string& enrol();
  Settings settings() const;
  /// The current player's choices.
  Choices choices() const { return choices_of(player()); }
  Choices choices_of(const std::string& name) const { return file_.choices(name); }
  /// Whether the current player has not been welcomed, has not played, and has no options.
  bool is_newcomer();

  /// These save the values that differ. They hold for this run even if they can't be saved.
  void change(const Settings& changed);
  void change(const Choices& changed) { change(player(), changed); }
  void change(const std::string& name, const Choices& changed);
  /// Saves all the house rules, even those that only this run's options had set, and marks the
  /// player as welcomed.
  void choose(const HouseRules& house);

  /// This run's options, before any game. They are never saved. Choices go to the current player,
  /// so adopt the settings first.
  void adopt(const Settings& options);
  void adopt(const Choices& options);

  /// Called before the current player or their house rules change, and before they are removed, so
  /// that a game in progress can be put away.
  void before_switch(std::function<void()> end_game) { before_switch_ = std::move(end_game); }

  /// The current player is always among them.
  std::vector<std::string> players();
  /// The name of an existing player that matches this one as `Mia` does `mia`; or else `name`
  /// itself.
  std::string known_as(std::string_view name);
  /// The new player becomes the current one.
  std::optional<Message> add_player(std::string_view name, std::optional<Portrait> face = {});
  std::optional<Message> rename_player(const std::string& from, std::string_view to);
  std::optional<Message> remove_player(const std::string& name);
  void switch_to(const std::string& name);
  /// Switches to the player with this key, if the history has one, without saving the switch.
  void return_to(std::string_view key);
  /// A face that no player has yet, if one is left.
  Portrait spare_face();

  History& history() { return history_; }
  SettingsFile& settings_file() { return file_; }
  Kept& kept() { return kept_; }
  /// The current player's. A repeatable run gets no earlier rounds.
  Past past();
  /// For the current player, now.
  bool store(Records records);

  std::vector<Message> take_warnings();

 private:
  void end_game() const;
  std::vector<std::string> stored_players();
  bool follow_player();
  bool was_removed_elsewhere();
  void become(const std::string& name);
  std::optional<Message> find_fault_in_new_name(const std::string& name,
                                                const std::string* renamed);

  Environment environment_;
  mutable SettingsFile file_;  ///< Mutable, since reading it reloads it from the store.
  History history_;
  Kept kept_;
  Player player_;
  std::string enrolled_key_;  ///< The last one that was seen in the history.
  std::function<void()> before_switch_;
};

/// Why a player can't have this name, if so.
std::optional<Message> find_fault_in_name(std::string_view name);

}  // namespace make24
