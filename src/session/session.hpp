#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "history/history.hpp"
#include "session/environment.hpp"
#include "session/settings_file.hpp"

namespace make24 {

inline constexpr std::size_t most_name_characters = 24;

/// A game joined to the clock, the history and the settings: all that a front end talks to. Each
/// round is stored as it ends. Functions that return an optional Message return why they failed.
class Session {
 public:
  explicit Session(Environment environment);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { leave(); }

  const Settings& settings() const { return settings_.settings(); }
  /// A change of player or house rules ends the game in progress.
  void change(const Settings& settings);
  /// Takes on choices from the command line, before any game and without saving them.
  void adopt(const Settings& settings) { settings_.adopt(settings); }

  std::optional<Message> start(Mode mode);
  bool act(const Action& action);
  /// Lets the game's clock catch up.
  void tick();
  void leave();
  /// Nothing unless a game has been started.
  std::optional<View> view() const;

  History& history() { return history_; }
  std::chrono::year_month_day today() const { return environment_.calendar().date; }

  /// The current player is always among them.
  std::vector<std::string> players();
  /// The new player becomes the current one.
  std::optional<Message> add_player(std::string_view name);
  std::optional<Message> rename_player(const std::string& from, std::string_view to);
  void remove_player(const std::string& name);

  std::vector<Message> take_warnings();

 private:
  void store_records();
  void switch_to(const std::string& player);
  std::optional<Message> find_fault_in_new_name(std::string_view name);

  Environment environment_;
  Random seeds_;
  SettingsFile settings_;
  History history_;
  std::unique_ptr<Game> game_;
  Duration last_tick_{};
};

/// Why a player can't have this name, if so.
std::optional<Message> find_fault_in_name(std::string_view name);

}  // namespace make24
