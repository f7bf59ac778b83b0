#include "history/history.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>

#include "game/calendar.hpp"
#include "puzzle/rules.hpp"

namespace make24 {
namespace {

using Access = Database::Access;
using SQLite::Statement;

constexpr int rounds_remembered = 200;

// A round's columns. Progress reads only the first ones, since it reads every round.
constexpr auto outcome_columns =
    "date, mode, origin, ending, milliseconds, wrong_tries, hints, level, trait";
constexpr auto other_columns = "target, whole_steps, operators, faces, cards, answer, finished_at";
constexpr auto house_columns =
    "hand_size, highest, impossible_hands, target, whole_steps, operators, faces";
constexpr auto the_player = "(SELECT id FROM players WHERE name = ?)";

std::string stored(std::string_view text) { return std::string(text); }
std::int64_t stored(std::int64_t number) { return number; }

template <class... Values>
Statement statement(SQLite::Database& connection, const std::string& sql, const Values&... values) {
  Statement prepared(connection, sql);
  SQLite::bind(prepared, stored(values)...);
  return prepared;
}

/// Binds the house rules first, then the other values.
template <class... Values>
Statement with_house(SQLite::Database& connection, const std::string& sql, const HouseRules& house,
                     const Values&... values) {
  return statement(connection, sql, house.cards, house.highest, house.impossible_hands,
                   house.rules.target, house.rules.whole_steps, name(house.rules.operators),
                   name(house.rules.faces), values...);
}

std::optional<int> first_number(Statement query) {
  return query.executeStep() ? std::optional(query.getColumn(0).getInt()) : std::nullopt;
}

/// A row's columns, from left to right.
class Columns {
 public:
  explicit Columns(Statement& row) : row_(row) {}

  /// Valid until the next row.
  std::string_view text() { return row_.getColumn(next_++).getText(); }
  int count() { return row_.getColumn(next_++).getInt(); }
  std::int64_t number() { return row_.getColumn(next_++).getInt64(); }

 private:
  Statement& row_;
  int next_ = 0;
};

void read_outcome(Columns& row, StoredRound& into) {
  into.when.date = read_date(row.text()).value_or(std::chrono::sys_days());
  RoundRecord& round = into.round;
  round.mode = mode_names.find(row.text()).value_or(Mode::practice);
  round.origin = origin_names.find(row.text()).value_or(Origin::dealt);
  round.ending = ending_names.find(row.text()).value_or(Ending::left);
  round.time = Duration(row.count());
  round.wrong_tries = row.count();
  round.hints = row.count();
  round.level = read_level(row.text());
  round.trait = read_trait(row.text());
}

/// The player's latest rounds, oldest first; all of them if `most` is negative.
std::vector<StoredRound> read_rounds(SQLite::Database& connection, const std::string& player,
                                     int most) {
  Statement query =
      statement(connection,
                fmt::format("SELECT {}, {} FROM rounds WHERE player = {} ORDER BY id DESC LIMIT ?",
                            outcome_columns, other_columns, the_player),
                player, most);
  std::vector<StoredRound> rounds;
  while (query.executeStep()) {
    Columns row(query);
    StoredRound& read = rounds.emplace_back();
    read_outcome(row, read);
    const Rules rules{.target = row.number(),
                      .whole_steps = row.count() != 0,
                      .operators = read_operators(row.text()).value_or(Operators::all),
                      .faces = read_faces(row.text()).value_or(Faces::eleven_to_thirteen)};
    read.round.puzzle = read_puzzle(row.text(), rules).value_or(Puzzle{.rules = rules});
    read.round.answer = row.text();
    read.when.instant = std::chrono::sys_seconds(std::chrono::seconds(row.number()));
  }
  std::ranges::reverse(rounds);
  return rounds;
}

void insert_player(SQLite::Database& connection, const std::string& name) {
  statement(connection, "INSERT OR IGNORE INTO players (name) VALUES (?)", name).exec();
}

void insert(SQLite::Database& connection, const std::string& player, const RoundRecord& round,
            Timestamp when) {
  const Rules& rules = round.puzzle.rules;
  statement(connection,
            fmt::format("INSERT INTO rounds (player, {}, {}) VALUES ({}, ?, ?, ?, ?, ?, ?, ?, "
                        "nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)",
                        outcome_columns, other_columns, the_player),
            player, print_date(when.date), mode_names.of(round.mode), origin_names.of(round.origin),
            ending_names.of(round.ending), round.time.count(), round.wrong_tries, round.hints,
            round.level ? name(*round.level) : "", round.trait ? name(*round.trait) : "",
            rules.target, rules.whole_steps, name(rules.operators), name(rules.faces),
            print_cards(round.puzzle.cards), round.answer, when.instant.time_since_epoch().count())
      .exec();
}

void insert(SQLite::Database& connection, const std::string& player, const MatchRecord& match,
            Timestamp when) {
  with_house(connection,
             fmt::format("INSERT INTO matches ({}, player, finished_at, date, mode, score, "
                         "milliseconds) VALUES (?, ?, ?, ?, ?, ?, ?, {}, ?, ?, ?, ?, ?)",
                         house_columns, the_player),
             match.house, player, when.instant.time_since_epoch().count(), print_date(match.date),
             mode_names.of(match.mode), match.score, match.time.count())
      .exec();
}

}  // namespace

bool History::store(const std::string& player, Records records, Timestamp when) {
  if (!records.empty()) unsaved_.push_back({player, std::move(records), when});
  if (unsaved_.empty()) return true;
  const bool saved = database_.transact(Access::write, [&](SQLite::Database& connection) {
    for (const auto& [name, ended, time] : unsaved_) {
      insert_player(connection, name);
      for (const RoundRecord& round : ended.rounds) insert(connection, name, round, time);
      for (const MatchRecord& match : ended.matches) insert(connection, name, match, time);
    }
  });
  if (saved) unsaved_.clear();
  return saved;
}

Past History::past(const std::string& player, const HouseRules& house) {
  Past past{.best_sprint = best_sprint(player, house)};
  database_.transact(Access::read, [&](SQLite::Database& connection) {
    for (StoredRound& read : read_rounds(connection, player, rounds_remembered)) {
      past.rounds.push_back(std::move(read.round));
    }
    const std::string wins_since_the_last_miss = fmt::format(
        "SELECT count(*) FROM rounds WHERE player = {0} AND id > ifnull((SELECT id FROM rounds "
        "WHERE player = {0} AND ending <> 'won' ORDER BY id DESC LIMIT 1), 0)",
        the_player);
    past.streak = *first_number(statement(connection, wins_since_the_last_miss, player, player));
  });
  return past;
}

std::optional<Progress> History::progress(const std::string& player,
                                          std::chrono::year_month_day today) {
  Progress progress(today);
  const bool read = database_.transact(Access::read, [&](SQLite::Database& connection) {
    Statement query = statement(connection,
                                fmt::format("SELECT {} FROM rounds WHERE player = {} ORDER BY id",
                                            outcome_columns, the_player),
                                player);
    Progress whole(today);  // Rows read before damage is met must not count.
    for (StoredRound next; query.executeStep();) {
      Columns row(query);
      read_outcome(row, next);
      whole.add(next.round, next.when.date);
    }
    progress = std::move(whole);
  });
  return read ? std::optional(progress) : std::nullopt;
}

std::optional<int> History::best_sprint(const std::string& player, const HouseRules& house) {
  std::optional<int> best;
  database_.transact(Access::read, [&](SQLite::Database& connection) {
    best = first_number(
        with_house(connection,
                   fmt::format("SELECT score FROM matches WHERE ({}) = (?, ?, ?, ?, ?, ?, ?) AND "
                               "player = {} AND mode = 'sprint' ORDER BY score DESC LIMIT 1",
                               house_columns, the_player),
                   house, player));
  });
  return best;
}

std::optional<int> History::daily_score(const std::string& player,
                                        std::chrono::year_month_day date) {
  std::optional<int> score;
  database_.transact(Access::read, [&](SQLite::Database& connection) {
    score = first_number(
        statement(connection,
                  fmt::format("SELECT score FROM matches WHERE player = {} AND mode = 'daily' AND "
                              "date = ? ORDER BY id LIMIT 1",
                              the_player),
                  player, print_date(date)));
  });
  return score;
}

std::optional<std::vector<StoredRound>> History::rounds(const std::string& player) {
  std::vector<StoredRound> rounds;
  const bool read = database_.transact(Access::read, [&](SQLite::Database& connection) {
    rounds = read_rounds(connection, player, -1);
  });
  return read ? std::optional(std::move(rounds)) : std::nullopt;
}

std::vector<std::string> History::players() {
  std::vector<std::string> names;
  database_.transact(Access::read, [&](SQLite::Database& connection) {
    Statement query(connection, "SELECT name FROM players ORDER BY id");
    while (query.executeStep()) names.push_back(query.getColumn(0).getString());
  });
  return names;
}

bool History::add_player(const std::string& name) {
  return database_.transact(Access::write,
                            [&](SQLite::Database& connection) { insert_player(connection, name); });
}

bool History::rename_player(const std::string& from, const std::string& to) {
  const bool renamed = database_.transact(Access::write, [&](SQLite::Database& connection) {
    insert_player(connection, from);
    statement(connection, "UPDATE players SET name = ? WHERE name = ?", to, from).exec();
  });
  for (Unsaved& unsaved : unsaved_) {
    if (renamed && unsaved.player == from) unsaved.player = to;
  }
  return renamed;
}

bool History::remove_player(const std::string& name) {
  const bool removed = database_.transact(Access::write, [&](SQLite::Database& connection) {
    statement(connection, "DELETE FROM players WHERE name = ?", name).exec();
  });
  if (removed) std::erase_if(unsaved_, [&](const Unsaved& kept) { return kept.player == name; });
  return removed;
}

}  // namespace make24
