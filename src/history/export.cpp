#include "history/export.hpp"

#include "game/calendar.hpp"
#include "puzzle/rules.hpp"
#include "tables/csv_line.hpp"

namespace make24 {

std::string to_csv(const std::string& player, std::span<const StoredRound> rounds) {
  std::string csv = csv_header({"player", "date", "finished_at", "mode", "origin", "cards",
                                "target", "whole_steps", "operators", "faces", "ending", "seconds",
                                "wrong_tries", "hints", "answer", "level", "trait"});
  for (const auto& [round, when] : rounds) {
    const Rules& rules = round.puzzle.rules;
    CsvLine(csv)
        .add(player)
        .add_as_it_is(print_date(when.date))
        .add(when.instant.time_since_epoch().count())
        .add(mode_names.of(round.mode))
        .add(origin_names.of(round.origin))
        .add(print_cards(round.puzzle.cards))
        .add(rules.target)
        .add(rules.whole_steps)
        .add(name(rules.operators))
        .add(name(rules.faces))
        .add(ending_names.of(round.ending))
        .add(in_seconds(round.time))
        .add(round.wrong_tries)
        .add(round.hints)
        .add(round.answer)
        .add(round.level ? name(*round.level) : "")
        .add(round.trait ? name(*round.trait) : "")
        .end();
  }
  return csv;
}

}  // namespace make24
