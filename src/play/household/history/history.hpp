#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/record.hpp"
#include "play/game/setup.hpp"
#include "play/household/history/badges.hpp"
#include "play/household/history/database.hpp"
#include "play/household/history/progress.hpp"
#include "play/household/history/stored_round.hpp"

namespace make24 {

struct DailyResult {
  MatchRecord match;
  bool is_late = false;  ///< It was played after its day.
};

/// Every player's rounds and matches. They are stored under the player's key, and read by the
/// player's current name. A failed call leaves a warning, and returns false or an empty result.
class History {
 public:
  explicit History(std::shared_ptr<Store> store);

  /// Commits at once. What can't be saved is kept, and tried again with the next call. A record
  /// whose key is stored already is ignored, and one without a key is given one.
  bool store(const Player& player, Records records, Timestamp when);

  /// `start` is the level from which the player's rating sets out.
  Past past(const std::string& player, const HouseRules& house, Level start = Level::easy);
  std::optional<int> best_score(const std::string& player, Mode mode, const HouseRules& house);
  /// The first such match on that date, which is the one that counts in a daily game.
  std::optional<MatchRecord> first_match(const std::string& player, Mode mode,
                                         std::chrono::year_month_day date,
                                         std::string_view variant = {});
  /// The first result of each day and variant, in the order of the days.
  std::vector<DailyResult> daily_results(const std::string& player, Mode mode);
  StarsByStop stars(const std::string& player);
  int total_stars(const std::string& player) { return total_of(stars(player)); }
  bool has_played(const std::string& player);

  // These three read a player's rounds once, and from then on only those that have been added.
  std::optional<Progress> progress(const std::string& player, std::chrono::year_month_day today);
  /// Days in a row with a round, up to today or yesterday.
  int run_of_days(const std::string& player, std::chrono::year_month_day today);
  /// Those earned, in the order of `all_badges`.
  std::vector<const Badge*> badges(const std::string& player);

  /// In the order of play.
  std::optional<std::vector<StoredRound>> rounds(const std::string& player);

  std::vector<Player> players();
  bool add_player(const Player& player);
  bool rename_player(const std::string& from, const std::string& to);
  /// With all their results.
  bool remove_player(const std::string& name);

  Database& database() { return database_; }
  const std::vector<PlayerHistory>& unsaved() const { return unsaved_; }
  std::vector<Message> take_warnings() { return database_.take_warnings(); }

 private:
  using Reading = std::function<void(SQLite::Database&, std::int64_t player_id)>;

  /// The last row that has been counted. It gets a new id if an import puts rows before it.
  struct Bookmark {
    std::int64_t id = 0;
    std::string key;
  };

  struct Counted {
    Bookmark round;
    Bookmark match;
    Achievements achieved;
  };

  bool read(const std::string& player, const Reading& work);
  /// Null if the history can't be read.
  const Achievements* achievements(const std::string& player);

  Database database_;
  std::vector<PlayerHistory> unsaved_;
  Counted counted_;
};

}  // namespace make24
