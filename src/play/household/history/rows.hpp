#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/history/stored_round.hpp"

// Records as rows of the history's tables. The rules' columns follow from `rule_fields`.

namespace make24::rows {

using PlayerId = std::int64_t;

/// A statement whose parameters are bound, and whose columns are read, from left to right.
class Query {
 public:
  Query(SQLite::Database& connection, const std::string& sql) : statement_(connection, sql) {}

  template <class... Values>
  Query& bind(const Values&... values) {
    (bind_one(values), ...);
    return *this;
  }
  /// Goes to the next row, if there is one.
  bool next();
  /// So that it can be bound again.
  Query& reset();
  /// Runs a statement that gives no rows, which can then be bound again. Returns the rows changed.
  int run();

  /// Valid until the next row.
  std::string_view text();
  std::int64_t number();
  /// Within 0 and the largest `int`, whatever is stored.
  int count();
  std::optional<std::int64_t> maybe_number();
  std::optional<double> maybe_real();

 private:
  void bind_one(std::string_view value) { statement_.bind(++bound_, std::string(value)); }
  void bind_one(std::integral auto value) {
    statement_.bind(++bound_, static_cast<std::int64_t>(value));
  }
  void bind_one(double value) { statement_.bind(++bound_, value); }
  void bind_one(const Rules& rules);
  template <class Value>
  void bind_one(const std::optional<Value>& value) {
    value ? bind_one(*value) : statement_.bind(++bound_);
  }

  SQLite::Statement statement_;
  int bound_ = 0;
  int column_ = 0;
};

/// Returns 0, which is no player's id, if there is none.
PlayerId find_player(SQLite::Database& connection, const std::string& name);
/// Finds by key, or else by name. A player without a key is given one.
PlayerId find_or_add_player(SQLite::Database& connection, const Player& player);
std::vector<Player> read_players(SQLite::Database& connection);
bool has_results(SQLite::Database& connection, PlayerId player);

/// The columns of a round that progress needs, since it reads every round.
inline constexpr std::string_view outcome_columns =
    "date, mode, origin, ending, milliseconds, wrong_tries, hints, answer, level, trait, strategy, "
    "hand_strategy, distance";
void read_outcome(Query& row, StoredRound& into);

/// Calls `visit` with the player's rounds, latest first, until it returns false.
void read_back(SQLite::Database& connection, PlayerId player,
               const std::function<bool(StoredRound&&)>& visit);
/// All of them, oldest first.
std::vector<StoredRound> read_rounds(SQLite::Database& connection, PlayerId player);

std::string match_columns();
StoredMatch read_match(Query& row);
std::vector<StoredMatch> read_matches(SQLite::Database& connection, PlayerId player);

void insert(SQLite::Database& connection, const PlayerHistory& results);
/// These skip a record whose key is stored already, and return how many they added.
int insert(SQLite::Database& connection, PlayerId player, std::span<const StoredRound> rounds);
int insert(SQLite::Database& connection, PlayerId player, std::span<const StoredMatch> matches);

}  // namespace make24::rows
