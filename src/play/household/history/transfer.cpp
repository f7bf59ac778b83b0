#include "play/household/history/transfer.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <memory>

#include "play/household/history/memory_store.hpp"
#include "play/household/history/rows.hpp"
#include "play/household/history/schema.hpp"

namespace make24 {
namespace {

using Access = Store::Access;
using rows::PlayerId;
using rows::Query;

std::shared_ptr<MemoryStore> store_with(std::string_view image) {
  auto store = std::make_shared<MemoryStore>();
  store->load(Store::Part::history, image);
  return store;
}

bool is_newer(SQLite::Database& connection) {
  try {
    return format_of(connection) > history_format;
  } catch (const SQLite::Exception&) {
    return false;  // Damaged: reading it will report that.
  }
}

ExportedHistory read_all(SQLite::Database& connection) {
  ExportedHistory all;
  for (const Player& player : rows::read_players(connection)) {
    const PlayerId id = rows::find_player(connection, player.name);
    all.players.push_back(
        {player, rows::read_rounds(connection, id), rows::read_matches(connection, id)});
    if (all.players.size() > most_imported_players) break;
  }
  if (connection.tableExists("settings")) {
    Query row(connection, "SELECT json FROM settings");
    if (row.next()) all.settings = row.text();
  }
  if (connection.tableExists("kept")) {
    for (Query row(connection, "SELECT name, json FROM kept"); row.next();) {
      const std::string name(row.text());
      if (is_kept_name(name)) all.kept[name] = row.text();
    }
  }
  return all;
}

std::int64_t last_id(SQLite::Database& connection, std::string_view table) {
  return connection.execAndGet(fmt::format("SELECT ifnull(max(id), 0) FROM {}", table)).getInt64();
}

/// Ids give the order of play, so rows that were just appended are shuffled in among the earlier
/// ones by time. Each side keeps its own order, even where its clock was once set back.
void interleave(SQLite::Database& connection, std::string_view table, PlayerId player,
                std::int64_t last_old_id) {
  struct Row {
    std::int64_t id;
    std::int64_t time;
  };
  std::vector<Row> here;
  std::vector<Row> added;
  Query query(connection,
              fmt::format("SELECT id, finished_at FROM {} WHERE player = ? ORDER BY id", table));
  for (query.bind(player); query.next();) {
    const Row row{query.number(), query.number()};
    (row.id <= last_old_id ? here : added).push_back(row);
  }

  Query renumber(connection, fmt::format("UPDATE {} SET id = ? WHERE id = ?", table));
  std::int64_t highest = last_id(connection, table);
  std::int64_t previous = 0;
  for (auto old = here.begin(), fresh = added.begin(); old != here.end() || fresh != added.end();) {
    const bool old_is_next =
        fresh == added.end() || (old != here.end() && old->time <= fresh->time);
    const std::int64_t id = (old_is_next ? old++ : fresh++)->id;
    previous = id > previous ? id : ++highest;
    if (previous != id) renumber.bind(previous, id).run();
  }
}

int add_in_order(SQLite::Database& connection, std::string_view table, PlayerId player,
                 const auto& records) {
  const std::int64_t last_old_id = last_id(connection, table);
  const int added = rows::insert(connection, player, records);
  if (added > 0) interleave(connection, table, player, last_old_id);
  return added;
}

}  // namespace

Message too_large_to_import() {
  return message("The file is larger than {} MB, which is the limit.",
                 most_imported_bytes / 1'000'000);
}

std::optional<std::string> export_history(History& history, std::string_view settings,
                                          const KeptTexts& kept) {
  std::string image;
  const bool is_read = history.database().transact(
      Access::read, [&](SQLite::Database& connection) { image = image_of(connection); });
  if (!is_read && history.unsaved().empty()) return std::nullopt;

  const auto copy = store_with(image);
  const bool is_made = Database(copy).transact(Access::write, [&](SQLite::Database& connection) {
    for (const PlayerHistory& unsaved : history.unsaved()) rows::insert(connection, unsaved);
    connection.exec("DROP TABLE IF EXISTS settings; CREATE TABLE settings (json TEXT NOT NULL)");
    Query(connection, "INSERT INTO settings VALUES (?)").bind(settings).run();
    connection.exec("DROP TABLE IF EXISTS kept; CREATE TABLE kept (name TEXT, json TEXT)");
    Query row(connection, "INSERT INTO kept VALUES (?, ?)");
    for (const auto& [name, text] : kept) row.bind(name, text).run();
  });
  return is_made ? std::optional<std::string>(copy->bytes(Store::Part::history)) : std::nullopt;
}

std::expected<ExportedHistory, Message> read_export(std::string_view bytes) {
  if (bytes.size() > most_imported_bytes) return std::unexpected(too_large_to_import());
  if (!bytes.starts_with("SQLite format 3")) {
    return std::unexpected(message(
        "This file is not a make24 history. Choose a file that ends in .db; a CSV file is only for "
        "spreadsheets."));
  }
  const auto store = store_with(bytes);
  const auto opened = store->open_history(Access::read);
  constexpr int longest_value = 8'000'000;
  sqlite3_limit(opened->getHandle(), SQLITE_LIMIT_LENGTH, longest_value);
  if (is_newer(*opened)) {
    return std::unexpected(message("This history is from a newer make24. Upgrade to import it."));
  }

  ExportedHistory all;
  const bool is_read = Database(store).transact(
      Access::write, [&](SQLite::Database& connection) { all = read_all(connection); });
  if (!is_read || !store->take_damaged().empty()) {
    return std::unexpected(message("This file is damaged, or is not a make24 history."));
  }
  if (all.players.size() > most_imported_players) {
    return std::unexpected(message("This history has more than {} players, which is the limit.",
                                   most_imported_players));
  }
  return all;
}

std::optional<std::string> name_here(History& history, const PlayerHistory& theirs) {
  std::optional<std::string> name;
  history.database().transact(Access::read, [&](SQLite::Database& connection) {
    Query known(connection, "SELECT name FROM players WHERE key = ?");
    if (known.bind(theirs.player.key).next()) name = known.text();
    Query owner(connection,
                "SELECT name FROM rounds JOIN players ON player = players.id WHERE rounds.key = ?");
    for (const StoredRound& stored : theirs.rounds) {
      if (!name && owner.reset().bind(stored.round.key).next()) name = owner.text();
    }
  });
  return name;
}

std::optional<int> import_history(History& history, std::span<const PlayerHistory> players) {
  int added = 0;
  const bool saved = history.database().transact(Access::write, [&](SQLite::Database& connection) {
    added = 0;
    for (const PlayerHistory& theirs : players) {
      const PlayerId id = rows::find_or_add_player(connection, theirs.player);
      added += add_in_order(connection, "rounds", id, theirs.rounds);
      add_in_order(connection, "matches", id, theirs.matches);
    }
  });
  return saved ? std::optional(added) : std::nullopt;
}

}  // namespace make24
