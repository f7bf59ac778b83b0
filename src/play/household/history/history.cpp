#include "play/household/history/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "play/game/calendar.hpp"
#include "play/game/training.hpp"
#include "play/household/history/fresh_key.hpp"
#include "play/household/history/rows.hpp"

namespace make24 {
namespace {

using Access = Store::Access;
using rows::PlayerId;
using rows::Query;

constexpr std::size_t rounds_remembered = 200;

std::optional<std::string> key_at(SQLite::Database& connection, std::string_view table,
                                  PlayerId player, std::int64_t id) {
  Query query(connection, fmt::format("SELECT key FROM {} WHERE player = ? AND id = ?", table));
  return query.bind(player, id).next() ? std::optional<std::string>(query.text()) : std::nullopt;
}

/// Calls `read` for each of the player's rows after that id, and returns the last one's id.
std::int64_t read_on(SQLite::Database& connection, std::string_view table, std::string_view columns,
                     PlayerId player, std::int64_t id, const std::function<void(Query&)>& read) {
  Query row(connection, fmt::format("SELECT id, {} FROM {} WHERE player = ? AND id > ? ORDER BY id",
                                    columns, table));
  for (row.bind(player, id); row.next(); read(row)) id = row.number();
  return id;
}

}  // namespace

History::History(std::shared_ptr<Store> store) : database_(std::move(store)) {}

bool History::store(const Player& player, Records records, Timestamp when) {
  if (!records.empty()) {
    PlayerHistory& ended = unsaved_.emplace_back(PlayerHistory{player});
    for (RoundRecord& round : records.rounds) {
      if (round.key.empty()) round.key = fresh_key();
      ended.rounds.push_back({std::move(round), when});
    }
    for (MatchRecord& match : records.matches) {
      if (match.key.empty()) match.key = fresh_key();
      ended.matches.push_back({std::move(match), when.instant});
    }
  }
  if (unsaved_.empty()) return true;
  const bool saved = database_.transact(Access::write, [&](SQLite::Database& connection) {
    for (const PlayerHistory& ended : unsaved_) rows::insert(connection, ended);
  });
  if (saved) unsaved_.clear();
  return saved;
}

bool History::read(const std::string& player, const Reading& work) {
  return database_.transact(Access::read, [&](SQLite::Database& connection) {
    work(connection, rows::find_player(connection, player));
  });
}

Past History::past(const std::string& player, const HouseRules& house, Level start) {
  Past past;
  std::vector<SkillFact> facts;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    // Collect the rating's rounds separately, so that other modes cannot push them out.
    rows::read_back(connection, id, [&](StoredRound&& stored) {
      if (const auto fact = skill_fact(stored.round, house)) facts.push_back(*fact);
      if (past.rounds.size() < rounds_remembered) past.rounds.push_back(std::move(stored.round));
      return facts.size() < rounds_remembered;
    });
    Query wins_since_the_last_miss(
        connection,
        "SELECT count(*) FROM rounds WHERE player = ?1 AND id > ifnull((SELECT id FROM rounds "
        "WHERE player = ?1 AND ending <> 'won' ORDER BY id DESC LIMIT 1), 0)");
    if (wins_since_the_last_miss.bind(id).next()) past.streak = wins_since_the_last_miss.count();
  });
  std::ranges::reverse(past.rounds);
  std::ranges::reverse(facts);
  past.skill = Skill(start, facts);
  past.stars = stars(player);
  return past;
}

std::optional<int> History::best_score(const std::string& player, Mode mode,
                                       const HouseRules& house) {
  std::optional<int> best;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    Query row(connection, fmt::format("SELECT {} FROM matches WHERE player = ? AND mode = ? "
                                      "ORDER BY score DESC",
                                      rows::match_columns()));
    for (row.bind(id, traits_of(mode).name); !best && row.next();) {
      const MatchRecord match = rows::read_match(row).match;
      if (match.house == house) best = match.score;
    }
  });
  return best;
}

std::optional<MatchRecord> History::first_match(const std::string& player, Mode mode,
                                                std::chrono::year_month_day date,
                                                std::string_view variant) {
  std::optional<MatchRecord> first;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    Query row(connection, fmt::format("SELECT {} FROM matches WHERE player = ? AND mode = ? AND "
                                      "date = ? AND variant = ? ORDER BY id LIMIT 1",
                                      rows::match_columns()));
    row.bind(id, traits_of(mode).name, print_date(date), variant);
    if (row.next()) first = rows::read_match(row).match;
  });
  for (const PlayerHistory& unsaved : unsaved_) {
    for (const auto& [match, finished] : unsaved.matches) {
      const bool fits = match.mode == mode && match.date == date && match.variant == variant;
      if (!first && fits && unsaved.player.name == player) first = match;
    }
  }
  return first;
}

std::vector<DailyResult> History::daily_results(const std::string& player, Mode mode) {
  std::vector<DailyResult> results;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    // A match has the key of its last round, whose date is the day on which it was played.
    Query row(
        connection,
        fmt::format("SELECT {}, date < (SELECT date FROM rounds WHERE key = matches.key) FROM "
                    "matches WHERE id IN (SELECT min(id) FROM matches WHERE player = ? AND "
                    "mode = ? GROUP BY date, variant) ORDER BY date",
                    rows::match_columns()));
    for (row.bind(id, traits_of(mode).name); row.next();) {
      results.push_back({rows::read_match(row).match, row.number() != 0});
    }
  });
  return results;
}

StarsByStop History::stars(const std::string& player) {
  StarsByStop stars;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    Query row(
        connection,
        "SELECT variant, max(score) FROM matches WHERE player = ? AND mode = ? GROUP BY variant");
    for (const ModeTraits& mode : mode_traits) {
      for (row.reset().bind(id, mode.name); mode.earns_stars && row.next();) {
        const std::string stop(row.text());
        stars[stop] = row.count();
      }
    }
  });
  return stars;
}

bool History::has_played(const std::string& player) {
  bool has_any = false;
  read(player, [&](SQLite::Database& connection, PlayerId id) {
    has_any = rows::has_results(connection, id);
  });
  return has_any;
}

const Achievements* History::achievements(const std::string& player) {
  // Take the cache out and put it back only on success, so that a failed read counts nothing.
  Counted counted = std::exchange(counted_, {});
  const bool is_read = read(player, [&](SQLite::Database& connection, PlayerId id) {
    const auto holds = [&](std::string_view table, const Bookmark& mark) {
      return mark.id == 0 || key_at(connection, table, id, mark.id) == mark.key;
    };
    if (!holds("rounds", counted.round) || !holds("matches", counted.match)) counted = {};

    const auto catch_up = [&](std::string_view table, std::string_view columns, Bookmark& mark,
                              const std::function<void(Query&)>& add) {
      mark.id = read_on(connection, table, columns, id, mark.id, add);
      mark.key = key_at(connection, table, id, mark.id).value_or("");
    };
    StoredRound next;
    catch_up("rounds", rows::outcome_columns, counted.round, [&](Query& row) {
      rows::read_outcome(row, next);
      counted.achieved.add(next.round, next.when.date);
    });
    catch_up("matches", rows::match_columns(), counted.match,
             [&](Query& row) { counted.achieved.add(rows::read_match(row).match); });
    counted_ = std::move(counted);
  });
  return is_read ? &counted_.achieved : nullptr;
}

std::optional<Progress> History::progress(const std::string& player,
                                          std::chrono::year_month_day today) {
  const Achievements* achieved = achievements(player);
  return achieved != nullptr ? std::optional(Progress(*achieved, today)) : std::nullopt;
}

int History::run_of_days(const std::string& player, std::chrono::year_month_day today) {
  const Achievements* achieved = achievements(player);
  return achieved != nullptr ? achieved->run_of_days(today) : 0;
}

std::vector<const Badge*> History::badges(const std::string& player) {
  const Achievements* achieved = achievements(player);
  return achieved != nullptr ? earned_badges(*achieved) : std::vector<const Badge*>{};
}

std::optional<std::vector<StoredRound>> History::rounds(const std::string& player) {
  std::vector<StoredRound> all;
  const bool is_read = read(player, [&](SQLite::Database& connection, PlayerId id) {
    all = rows::read_rounds(connection, id);
  });
  return is_read ? std::optional(std::move(all)) : std::nullopt;
}

std::vector<Player> History::players() {
  std::vector<Player> all;
  database_.transact(Access::read,
                     [&](SQLite::Database& connection) { all = rows::read_players(connection); });
  return all;
}

bool History::add_player(const Player& player) {
  return database_.transact(Access::write, [&](SQLite::Database& connection) {
    rows::find_or_add_player(connection, player);
  });
}

bool History::rename_player(const std::string& from, const std::string& to) {
  const bool renamed = database_.transact(Access::write, [&](SQLite::Database& connection) {
    const PlayerId id = rows::find_or_add_player(connection, {from});
    Query(connection, "UPDATE players SET name = ? WHERE id = ?").bind(to, id).run();
  });
  for (PlayerHistory& unsaved : unsaved_) {
    if (renamed && unsaved.player.name == from) unsaved.player.name = to;
  }
  return renamed;
}

bool History::remove_player(const std::string& name) {
  const bool removed = database_.transact(Access::write, [&](SQLite::Database& connection) {
    // Overwrite the deleted rows, since an export copies whole pages.
    connection.exec("PRAGMA secure_delete = ON");
    Query(connection, "DELETE FROM players WHERE name = ?").bind(name).run();
  });
  if (removed)
    std::erase_if(unsaved_, [&](const PlayerHistory& kept) { return kept.player.name == name; });
  return removed;
}

}  // namespace make24
