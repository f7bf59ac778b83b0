#include "play/household/history/history_csv.hpp"

#include <fmt/format.h>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "files/writing/csv_line.hpp"
#include "play/game/calendar.hpp"

namespace make24 {
namespace {

void add_rules(CsvLine& line, const Rules& rules) {
  for (const RuleField& rule : rule_fields()) {
    switch (rule.kind) {
      case RuleField::Kind::number:
        line.add(rule.get(rules));
        break;
      case RuleField::Kind::toggle:
        line.add(rule.get(rules) != 0);
        break;
      case RuleField::Kind::choice:
        line.add(rule.print(rules));
        break;
    }
  }
}

/// `2026-12-25 08:30:00`, which a spreadsheet reads as a time.
std::string print_instant(std::chrono::sys_seconds instant) {
  const auto day = std::chrono::floor<std::chrono::days>(instant);
  const std::chrono::hh_mm_ss time(instant - day);
  return fmt::format("{} {:02}:{:02}:{:02}", print_date(day), time.hours().count(),
                     time.minutes().count(), time.seconds().count());
}

void add_titles(CsvLine line) {
  const auto add = [&](std::initializer_list<std::string_view> titles) {
    for (const std::string_view title : titles) line.add(title);
  };
  add({"player", "date", "finished_at", "finished_utc", "mode", "origin", "cards"});
  for (const RuleField& rule : rule_fields()) line.add(rule.key);
  add({"ending", "seconds", "wrong_tries", "hints", "answer", "level", "trait", "difficulty",
       "strategy", "hand_strategy", "distance"});
  line.end();
}

void add_round(CsvLine line, const std::string& player, const StoredRound& stored) {
  const auto& [round, when] = stored;
  line.add(player)
      .add_as_it_is(print_date(when.date))
      .add(when.instant.time_since_epoch().count())
      .add_as_it_is(print_instant(when.instant))
      .add(traits_of(round.mode).name)
      .add(origin_names.of(round.origin))
      .add(print_cards(round.puzzle.cards));
  add_rules(line, round.puzzle.rules);
  line.add(ending_names.of(round.ending))
      .add(in_seconds(round.time))
      .add(round.wrong_tries)
      .add(round.hints)
      .add(round.answer)
      .add(round.level ? name(*round.level) : "")
      .add(round.trait ? name(*round.trait) : "");
  round.difficulty ? line.add(*round.difficulty) : line.skip(1);
  line.add(round.strategy).add(round.hand_strategy);
  round.distance ? line.add(*round.distance) : line.skip(1);
  line.end();
}

}  // namespace

std::string to_csv(const std::string& player, std::span<const StoredRound> rounds) {
  std::string csv(csv_mark);
  add_titles(CsvLine(csv));
  for (const StoredRound& round : rounds) add_round(CsvLine(csv), player, round);
  return csv;
}

}  // namespace make24
