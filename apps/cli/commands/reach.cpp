#include "make24/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <span>
#include <string>

#include "cli/batches.hpp"
#include "cli/commands/searching.hpp"
#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rows.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/surveyor.hpp"
#include "files/writing/csv_line.hpp"

namespace make24::cli {
namespace {

constexpr Option from_option{"--from",    Takes::whole,
                             "N",         phrase("The lowest target (1, or 101 with --countdown)"),
                             -max_target, max_target};
constexpr Option to_option{"--to",      Takes::whole,
                           "N",         phrase("The highest target (100, or 999 with --countdown)"),
                           -max_target, max_target};

struct Range {
  std::int64_t from;
  std::int64_t to;

  std::int64_t size() const { return to - from + 1; }
};

Range range_of(const Invocation& invocation) {
  const bool countdown = invocation.has(countdown_option);
  const auto to = invocation.signed_whole(to_option).value_or(countdown ? 999 : 100);
  const auto from = invocation.signed_whole(from_option).value_or(countdown && to > 100 ? 101 : 1);
  return {from, to};
}

/// `7 11-13 17`, or `-9..-7` where a dash would be a sign.
std::string print_runs(std::span<const std::int64_t> targets) {
  std::string text;
  for (std::size_t first = 0, end = 0; first < targets.size(); first = end) {
    for (end = first + 1; end < targets.size() && targets[end] == targets[end - 1] + 1;) ++end;
    if (end - first == 2) --end;
    if (first > 0) text += ' ';
    text += fmt::format_int(targets[first]).c_str();
    if (end - first > 1)
      (text += targets[first] < 0 ? ".." : "-") += fmt::format_int(targets[end - 1]).c_str();
  }
  return text;
}

constexpr std::size_t reach_columns = 6;

void start_reach_rows(Format format) {
  if (format != Format::csv) return;
  write_output(csv_header({"cards", "from", "to", "reachable", "missing", "error"}));
}

void append_row(Format format, const Puzzle& puzzle, Range range, const Result<Reach>& found,
                std::string& out) {
  if (format == Format::json) {
    JsonLine line(out);
    line.add("cards", puzzle.cards).add("from", range.from).add("to", range.to);
    if (!found) return line.add("reachable", nullptr).add("missing", nullptr).end();
    return line.add("reachable", found->reachable).add("missing", found->missing).end();
  }
  const std::string cards = print_cards(puzzle.cards);
  if (format == Format::csv) {
    CsvLine line(out);
    line.add(cards).add(range.from).add(range.to);
    if (!found) return line.skip(2).add("gave up").end();
    return line.add(found->reachable).add(print_runs(found->missing)).skip(1).end();
  }
  out += found ? fmt::format("{}\t{}\t{}\n", cards, found->reachable, print_runs(found->missing))
               : cards + "\tgave up\n";
}

std::string describe_reach(const Reach& found, Range range, Language language) {
  if (found.missing.empty()) {
    return message("These cards make every target from {} to {}.", range.from, range.to)
               .in(language) +
           '\n';
  }
  return fmt::format("{}\n{}\n",
                     message("From {} to {}, these cards make {} of the {} targets. They miss:",
                             range.from, range.to, found.reachable, range.size())
                         .in(language),
                     print_runs(found.missing));
}

Exit reach_file(const Invocation& invocation, Range range) {
  Interrupt interrupt(invocation);
  ProgressLine progress(invocation);
  Turns turns(invocation, interrupt, progress);
  std::atomic<bool> gave_up = false;
  const auto weigh = [&](const Puzzle& puzzle) -> std::size_t {
    const std::size_t cards = std::max<std::size_t>(puzzle.cards.size(), 3);
    return (std::size_t{2} << 2 * (cards - 3)) + range.size() / 64;
  };
  const auto answer = [&](const Row& row, std::string& out) {
    if (!row.fault.empty()) return append_bad_row(invocation, row, out, reach_columns);
    thread_local Surveyor surveyor;
    const auto search = [&](const SolveOptions& options) {
      return surveyor.reach(row.puzzle, range.from, range.to, options.budget);
    };
    const auto found = turns.take(row.puzzle, search, &Result<Reach>::has_value);
    if (!found) gave_up = true;
    append_row(invocation.format, row.puzzle, range, found, out);
  };
  Batches batches(invocation, {weigh, answer}, interrupt, progress);
  start_reach_rows(invocation.format);
  batches.run(turns.threads());
  progress.clear();
  return finish_rows(invocation, batches.rows(), interrupt, gave_up);
}

Exit run_reach(const Invocation& invocation) {
  const Range range = range_of(invocation);
  if (range.size() < 1) {
    return invocation.misuse(message("--from is {}, so --to cannot be {}.", range.from, range.to));
  }
  if (range.size() > max_reach_targets) {
    return invocation.misuse(
        message("--from and --to can be at most {} apart.", max_reach_targets - 1));
  }
  if (const auto fault = find_contradiction(invocation.rules(), range.from))
    return invocation.fail(*fault, "");
  if (invocation.has(file_option)) return reach_file(invocation, range);

  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const Interrupt interrupt(invocation);
  ProgressLine progress(invocation);
  const auto found =
      reach(*puzzle, range.from, range.to, Turns(invocation, interrupt, progress).full().budget);
  progress.clear();

  std::string out;
  if (invocation.format != Format::text) {
    start_reach_rows(invocation.format);
    append_row(invocation.format, *puzzle, range, found, out);
  } else if (found) {
    out = describe_reach(*found, range, invocation.language);
  }
  write_output(out);
  return found ? Exit::yes : give_up(invocation, interrupt);
}

}  // namespace

Command reach_command() {
  Options options = Options{from_option, to_option, timeout_option, threads_option} +
                    rule_options() + file_options() + Options{csv_option};
  std::erase_if(options, [](const Option& option) {
    return option.name == rule_option("target").name || option.name == target_column_option.name;
  });
  return {.name = "reach",
          .words = "CARD...",
          .summary = phrase("Find which targets a hand can make"),
          .details = phrase("A hand is 2 to 10 cards: whole numbers, or A, J, Q, K and T."),
          .options = options,
          .examples = {{"reach 1 2 3 4 --to 40", phrase("The targets from 1 to 40")},
                       {"reach --countdown 25 50 75 100 3 6", phrase("A set of Countdown tiles")}},
          .run = run_reach};
}

}  // namespace make24::cli
