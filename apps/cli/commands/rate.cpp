#include <fmt/format.h>

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rows.hpp"
#include "cli/watched_search.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/csv_line.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t rating_columns = 7;

void start_rating_rows(Format format) {
  if (format != Format::csv) return;
  write_output(
      csv_header({"cards", "target", "solvable", "difficulty", "level", "trait", "error"}));
}

void append_json(const Row& row, const Result<Assessment>& result, std::string& out) {
  JsonLine line(out);
  add_id(line, row).add("cards", row.puzzle.cards).add("target", row.puzzle.rules.target);
  line.add("solvable", result ? std::optional(result->rating.solvable) : std::nullopt);
  if (result && result->rating.solvable) {
    line.add("difficulty", result->rating.difficulty).add("level", name(*result->rating.level));
    line.add("trait", name(result->trait));
  } else {
    line.add("difficulty", nullptr).add("level", nullptr).add("trait", nullptr);
  }
  line.end();
}

void append_csv(const Puzzle& puzzle, const Result<Assessment>& result, std::string& out) {
  CsvLine line(out);
  line.add(print_cards(puzzle.cards)).add(puzzle.rules.target);
  if (!result) {
    line.add("").add("").add("").add("").add("gave up");
  } else if (result->rating.solvable) {
    line.add(true).add(result->rating.difficulty).add(name(*result->rating.level));
    line.add(name(result->trait)).add("");
  } else {
    line.add(false).add("").add("").add("").add("");
  }
  line.end();
}

void append_row(const Invocation& invocation, const Row& row, const Result<Assessment>& result,
                std::string& out) {
  if (invocation.format == Format::json) return append_json(row, result, out);
  if (invocation.format == Format::csv) return append_csv(row.puzzle, result, out);
  append_hand(row.puzzle, out);
  if (result && result->rating.solvable) {
    out += fmt::format("\t{:.1f}\t{}\t{}\n", result->rating.difficulty, name(*result->rating.level),
                       to_message(result->trait).in(invocation.language));
  } else {
    out += result ? "\tnone\n" : "\tgave up\n";
  }
}

Exit rate_file(const Invocation& invocation) {
  Interrupt interrupt(invocation);
  Rows rows(invocation, table_options(invocation), &interrupt);
  start_rating_rows(invocation.format);
  Budget budget = invocation.budget();
  budget.stop = interrupt.token();
  Rater rater(invocation.rules());
  bool gave_up = false;
  std::string out;
  while (const Row* row = rows.next()) {
    out.clear();
    if (row->fault.empty()) {
      if (row->puzzle.rules != rater.rules()) rater = Rater(row->puzzle.rules);
      const auto result = rater.assess(row->puzzle.cards, budget);
      if (!result && interrupt.stopped()) break;
      gave_up |= !result;
      append_row(invocation, *row, result, out);
    } else {
      append_bad_row(invocation, *row, out, rating_columns);
    }
    write_output(out);
  }
  return rows.finish(gave_up ? Exit::gave_up : Exit::yes);
}

Exit run_rate(const Invocation& invocation) {
  if (invocation.has(file_option)) return rate_file(invocation);
  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  WatchedSearch search(invocation);
  const auto result = assess(*puzzle, search.budget());
  search.end();

  std::string out;
  if (invocation.format != Format::text) {
    start_rating_rows(invocation.format);
    append_row(invocation, {.puzzle = *puzzle}, result, out);
  } else if (result) {
    const Rating& rating = result->rating;
    const Message said = rating.solvable
                             ? message("Difficulty {:.1f} of 100, {}: {}.", rating.difficulty,
                                       to_message(*rating.level), to_message(result->trait))
                             : cannot_make(puzzle->rules);
    out = said.in(invocation.language) + '\n';
  }
  write_output(out);
  if (!result) return search.give_up();
  return result->rating.solvable ? Exit::yes : Exit::no;
}

}  // namespace

Command rate_command() {
  return {
      .name = "rate",
      .words = "CARD...",
      .summary = phrase("Say how hard people find a hand, and why"),
      .details = phrase("Difficulty runs from 0 to 100 among hands of the same size. The levels "
                        "easy, medium, hard and expert begin at 0, 25, 50 and 75."),
      .options = Options{timeout_option} + rule_options() + file_options() + Options{csv_option},
      .examples = {{"rate 3 3 8 8", phrase("One hand")},
                   {"rate --file hands.txt --csv", phrase("A file of hands")}},
      .run = run_rate};
}

}  // namespace make24::cli
