#include "play/household/history/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/calendar.hpp"
#include "play/household/history/fresh_key.hpp"

namespace make24::rows {
namespace {

using std::chrono::seconds;
using std::chrono::sys_days;
using std::chrono::sys_seconds;

/// Unaided, hinted and missed, in the order of `Showing`.
constexpr std::string_view mark_letters = "uhm";

std::string with_rule_columns(std::string columns) {
  for (const RuleField& rule : rule_fields()) columns += fmt::format(", {}", rule.key);
  return columns;
}

std::string round_columns() {
  return with_rule_columns(fmt::format("{}, difficulty, key, finished_at, cards", outcome_columns));
}

Rules read_rules(Query& row) {
  Rules rules;
  for (const RuleField& rule : rule_fields()) rule.read(row.text(), rules);
  return rules;
}

Query insertion(SQLite::Database& connection, std::string_view table, const std::string& columns) {
  std::string values = "?, ?";
  for (auto commas = std::ranges::count(columns, ','); commas > 0; --commas) values += ", ?";
  return {connection,
          fmt::format("INSERT INTO {} (player, {}) VALUES ({}) ON CONFLICT (key) DO NOTHING", table,
                      columns, values)};
}

template <class Enum>
std::optional<std::string_view> name_or_null(std::optional<Enum> value) {
  return value ? std::optional<std::string_view>(name(*value)) : std::nullopt;
}

}  // namespace

bool Query::next() {
  column_ = 0;
  return statement_.executeStep();
}

Query& Query::reset() {
  statement_.reset();
  bound_ = 0;
  return *this;
}

int Query::run() {
  const int changed = statement_.exec();
  reset();
  return changed;
}

std::string_view Query::text() { return statement_.getColumn(column_++).getText(); }

std::int64_t Query::number() { return statement_.getColumn(column_++).getInt64(); }

int Query::count() {
  return static_cast<int>(std::clamp<std::int64_t>(number(), 0, std::numeric_limits<int>::max()));
}

std::optional<std::int64_t> Query::maybe_number() {
  const SQLite::Column column = statement_.getColumn(column_++);
  return column.isNull() ? std::nullopt : std::optional(column.getInt64());
}

std::optional<double> Query::maybe_real() {
  const SQLite::Column column = statement_.getColumn(column_++);
  return column.isNull() ? std::nullopt : std::optional(column.getDouble());
}

// Bound as text, which SQLite converts for an integer column.
void Query::bind_one(const Rules& rules) {
  for (const RuleField& rule : rule_fields()) bind_one(rule.print(rules));
}

PlayerId find_player(SQLite::Database& connection, const std::string& name) {
  Query query(connection, "SELECT id FROM players WHERE name = ?");
  return query.bind(name).next() ? query.number() : 0;
}

PlayerId find_or_add_player(SQLite::Database& connection, const Player& player) {
  Query known(connection, "SELECT id FROM players WHERE key = ?");
  if (known.bind(player.key).next()) return known.number();
  Query(connection, "INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)")
      .bind(player.name, player.key.empty() ? fresh_key() : player.key)
      .run();
  return find_player(connection, player.name);
}

std::vector<Player> read_players(SQLite::Database& connection) {
  std::vector<Player> players;
  for (Query query(connection, "SELECT name, key FROM players ORDER BY id"); query.next();) {
    players.push_back({std::string(query.text()), std::string(query.text())});
  }
  return players;
}

bool has_results(SQLite::Database& connection, PlayerId player) {
  return Query(connection,
               "SELECT 1 FROM rounds WHERE player = ?1 UNION ALL SELECT 1 FROM matches WHERE "
               "player = ?1")
      .bind(player)
      .next();
}

void read_outcome(Query& row, StoredRound& into) {
  into.when.date = read_date(row.text()).value_or(sys_days());
  RoundRecord& round = into.round;
  round.mode = read_mode(row.text());
  round.origin = origin_names.find(row.text()).value_or(Origin::dealt);
  round.ending = ending_names.find(row.text()).value_or(Ending::left);
  round.time = Duration(row.count());
  round.wrong_tries = row.count();
  round.hints = row.count();
  round.answer = row.text();
  round.level = read_level(row.text());
  round.trait = read_trait(row.text());
  round.strategy = row.text();
  round.hand_strategy = row.text();
  round.distance = row.maybe_number();
}

void read_back(SQLite::Database& connection, PlayerId player,
               const std::function<bool(StoredRound&&)>& visit) {
  Query row(connection, fmt::format("SELECT {} FROM rounds WHERE player = ? ORDER BY id DESC",
                                    round_columns()));
  for (row.bind(player); row.next();) {
    StoredRound read;
    read_outcome(row, read);
    if (const auto difficulty = row.maybe_real()) {
      read.round.difficulty = std::clamp(*difficulty, 0.0, 100.0);
    }
    read.round.key = row.text();
    read.when.instant = sys_seconds(seconds(row.number()));
    const std::string_view cards = row.text();
    const Rules rules = read_rules(row);
    read.round.puzzle = read_puzzle(cards, rules).value_or(Puzzle{.rules = rules});
    if (!visit(std::move(read))) return;
  }
}

std::vector<StoredRound> read_rounds(SQLite::Database& connection, PlayerId player) {
  std::vector<StoredRound> rounds;
  read_back(connection, player, [&](StoredRound&& stored) {
    rounds.push_back(std::move(stored));
    return true;
  });
  std::ranges::reverse(rounds);
  return rounds;
}

int insert(SQLite::Database& connection, PlayerId player, std::span<const StoredRound> rounds) {
  Query row = insertion(connection, "rounds", round_columns());
  int added = 0;
  for (const auto& [round, when] : rounds) {
    row.bind(player, print_date(when.date), traits_of(round.mode).name,
             origin_names.of(round.origin), ending_names.of(round.ending), round.time.count(),
             round.wrong_tries, round.hints, round.answer, name_or_null(round.level),
             name_or_null(round.trait), round.strategy, round.hand_strategy, round.distance,
             round.difficulty, round.key, when.instant.time_since_epoch().count(),
             print_cards(round.puzzle.cards), round.puzzle.rules);
    added += row.run();
  }
  return added;
}

std::string match_columns() {
  return with_rule_columns(
      "finished_at, date, mode, score, milliseconds, variant, key, marks, hand_size, highest, "
      "impossible_hands, pack");
}

StoredMatch read_match(Query& row) {
  StoredMatch read{.finished = sys_seconds(seconds(row.number()))};
  MatchRecord& match = read.match;
  match.date = read_date(row.text()).value_or(sys_days());
  match.mode = read_mode(row.text());
  match.score = row.count();
  match.time = Duration(row.count());
  match.variant = row.text();
  match.key = row.text();
  for (const char letter : row.text()) {
    const std::size_t place = mark_letters.find(letter);
    if (place != mark_letters.npos) match.marks.push_back(static_cast<Showing>(place));
  }
  match.house.cards = static_cast<std::size_t>(row.count());
  match.house.highest = row.number();
  match.house.impossible_hands = row.number() != 0;
  match.house.pack = pack_names.find(row.text()).value_or(Pack::cards);
  match.house.rules = read_rules(row);
  return read;
}

std::vector<StoredMatch> read_matches(SQLite::Database& connection, PlayerId player) {
  Query row(connection,
            fmt::format("SELECT {} FROM matches WHERE player = ? ORDER BY id", match_columns()));
  std::vector<StoredMatch> matches;
  for (row.bind(player); row.next();) matches.push_back(read_match(row));
  return matches;
}

int insert(SQLite::Database& connection, PlayerId player, std::span<const StoredMatch> matches) {
  Query row = insertion(connection, "matches", match_columns());
  int added = 0;
  for (const auto& [match, finished] : matches) {
    std::string marks;
    for (const Showing mark : match.marks) marks += mark_letters.at(std::to_underlying(mark));
    row.bind(player, finished.time_since_epoch().count(), print_date(match.date),
             traits_of(match.mode).name, match.score, match.time.count(), match.variant, match.key,
             marks, match.house.cards, match.house.highest, match.house.impossible_hands,
             pack_names.of(match.house.pack), match.house.rules);
    added += row.run();
  }
  return added;
}

void insert(SQLite::Database& connection, const PlayerHistory& results) {
  const PlayerId player = find_or_add_player(connection, results.player);
  insert(connection, player, results.rounds);
  insert(connection, player, results.matches);
}

}  // namespace make24::rows
