#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "game/setup.hpp"
#include "history/database.hpp"
#include "history/progress.hpp"

namespace make24 {

/// An instant, with the date that it had where the player was.
struct Timestamp {
  std::chrono::sys_seconds instant;
  std::chrono::year_month_day date{};
};

struct StoredRound {
  RoundRecord round;
  Timestamp when;
};

/// Every player's rounds and matches. Players are known by name; the first one's name is empty.
/// What fails leaves a warning, and returns false or nothing.
class History {
 public:
  explicit History(std::filesystem::path file) : database_(std::move(file)) {}

  /// Commits at once. What can't be saved is kept, and tried again with the next call.
  bool store(const std::string& player, Records records, Timestamp when);

  Past past(const std::string& player, const HouseRules& house);
  std::optional<Progress> progress(const std::string& player, std::chrono::year_month_day today);
  std::optional<int> best_sprint(const std::string& player, const HouseRules& house);
  /// The score of the player's first daily five on that date.
  std::optional<int> daily_score(const std::string& player, std::chrono::year_month_day date);
  /// In the order of play.
  std::optional<std::vector<StoredRound>> rounds(const std::string& player);

  std::vector<std::string> players();
  bool add_player(const std::string& name);
  bool rename_player(const std::string& from, const std::string& to);
  /// With all their results.
  bool remove_player(const std::string& name);

  std::vector<Message> take_warnings() { return database_.take_warnings(); }

 private:
  struct Unsaved {
    std::string player;
    Records records;
    Timestamp when;
  };

  Database database_;
  std::vector<Unsaved> unsaved_;
};

}  // namespace make24
