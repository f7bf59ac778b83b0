#include "play/household/history/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>

namespace make24 {
namespace {

/// "MK24", which marks the file as ours.
constexpr int application_id = 0x4D4B3234;

/// Step N takes the file from format version N to N + 1. Released steps never change; a new format
/// appends one. docs/data.md describes the columns.
constexpr std::array migrations{
    R"sql(
CREATE TABLE players (
  id   INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE
);
CREATE TABLE rounds (
  id           INTEGER PRIMARY KEY,
  player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished_at  INTEGER NOT NULL,
  date         TEXT NOT NULL,
  mode         TEXT NOT NULL,
  origin       TEXT NOT NULL,
  cards        TEXT NOT NULL,
  target       INTEGER NOT NULL,
  whole_steps  INTEGER NOT NULL,
  operators    TEXT NOT NULL,
  faces        TEXT NOT NULL,
  ending       TEXT NOT NULL,
  milliseconds INTEGER NOT NULL,
  wrong_tries  INTEGER NOT NULL,
  hints        INTEGER NOT NULL,
  answer       TEXT NOT NULL,
  level        TEXT,
  trait        TEXT
);
CREATE INDEX rounds_of_player ON rounds (player);
CREATE TABLE matches (
  id               INTEGER PRIMARY KEY,
  player           INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  finished_at      INTEGER NOT NULL,
  date             TEXT NOT NULL,
  mode             TEXT NOT NULL,
  hand_size        INTEGER NOT NULL,
  highest          INTEGER NOT NULL,
  impossible_hands INTEGER NOT NULL,
  target           INTEGER NOT NULL,
  whole_steps      INTEGER NOT NULL,
  operators        TEXT NOT NULL,
  faces            TEXT NOT NULL,
  score            INTEGER NOT NULL,
  milliseconds     INTEGER NOT NULL
);
)sql",
    // Keys are built from values that are the same in every copy of the file, even after a player
    // is renamed or removed.
    R"sql(
ALTER TABLE rounds ADD spare_cards  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD no_negatives INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD difficulty   REAL;
ALTER TABLE rounds ADD strategy     TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD distance     INTEGER;
ALTER TABLE rounds ADD key          TEXT NOT NULL DEFAULT '';
UPDATE rounds SET key = printf('%d/%d/%d/%s', id, finished_at, milliseconds, cards);
CREATE UNIQUE INDEX rounds_by_key ON rounds (key);
ALTER TABLE matches ADD spare_cards  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD no_negatives INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD variant      TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD key          TEXT NOT NULL DEFAULT '';
UPDATE matches SET key = printf('%d/%d/%d/%s', id, finished_at, milliseconds, mode);
CREATE UNIQUE INDEX matches_by_key ON matches (key);
CREATE INDEX matches_of_player ON matches (player, mode);
)sql",
    // A player's key comes from their first round, and so is the same in every copy of the file.
    R"sql(
ALTER TABLE players ADD key TEXT NOT NULL DEFAULT '';
UPDATE players SET key = ifnull(
  (SELECT printf('%x-%x-%x', id, finished_at, milliseconds) FROM rounds WHERE player = players.id
   ORDER BY id LIMIT 1),
  lower(hex(randomblob(8))));
CREATE UNIQUE INDEX players_by_key ON players (key);
ALTER TABLE rounds ADD hand_strategy TEXT NOT NULL DEFAULT '';
UPDATE rounds SET hand_strategy = strategy;
ALTER TABLE matches ADD marks TEXT NOT NULL DEFAULT '';
CREATE INDEX daily_rounds ON rounds (player, finished_at) WHERE mode = 'daily';
UPDATE matches SET marks = ifnull((SELECT group_concat(mark, '') FROM (SELECT mark FROM (
  SELECT id, iif(ending <> 'won', 'm', iif(hints > 0, 'h', 'u')) mark FROM rounds
  WHERE player = matches.player AND mode = 'daily' AND ending <> 'left'
    AND finished_at <= matches.finished_at
  ORDER BY finished_at DESC, id DESC LIMIT 5) ORDER BY id)), '') WHERE mode = 'daily';
DROP INDEX daily_rounds;
ALTER TABLE rounds  ADD red_negative INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD red_negative INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD pack TEXT NOT NULL DEFAULT 'cards';
)sql"};
static_assert(migrations.size() == history_format);

int number(SQLite::Database& connection, const char* query) {
  return connection.execAndGet(query).getInt();
}

/// Like `rounds.cards`.
std::set<std::string> columns_of(SQLite::Database& connection) {
  SQLite::Statement query(connection,
                          "SELECT t.name || '.' || c.name FROM sqlite_schema t, "
                          "pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name IN "
                          "('players', 'rounds', 'matches')");
  std::set<std::string> columns;
  while (query.executeStep()) columns.insert(query.getColumn(0).getString());
  return columns;
}

/// A history restored from `sqlite3 .dump` has no application id or version, so go by its columns.
std::optional<int> format_by_columns(SQLite::Database& connection) {
  const std::set<std::string> found = columns_of(connection);
  SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
  for (int format = 1; const char* step : migrations) {
    model.exec(step);
    if (columns_of(model) == found) return format;
    ++format;
  }
  const bool has_more = std::ranges::includes(found, columns_of(model));
  return has_more ? std::optional(history_format + 1) : std::nullopt;
}

}  // namespace

std::optional<int> format_of(SQLite::Database& connection) {
  const int id = number(connection, "PRAGMA application_id");
  const int version = number(connection, "PRAGMA user_version");
  if (id == application_id && version > 0) return version;
  if (id != application_id && id != 0) return std::nullopt;
  if (number(connection, "SELECT count(*) FROM sqlite_schema") > 0) {
    return format_by_columns(connection);
  }
  return id == 0 && version == 0 ? std::optional(0) : std::nullopt;
}

void migrate(SQLite::Database& connection, int format) {
  for (const char* step : std::span(migrations).subspan(static_cast<std::size_t>(format))) {
    connection.exec(step);
  }
  if (number(connection, "PRAGMA application_id") != application_id ||
      number(connection, "PRAGMA user_version") != history_format) {
    connection.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                application_id, history_format));
  }
}

}  // namespace make24
