#include "make24/solve.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/batches.hpp"
#include "cli/commands/searching.hpp"
#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rows.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/csv_line.hpp"
#include "make24/reach.hpp"

namespace make24::cli {
namespace {

constexpr Option limit_option{"--limit", Takes::whole, "N",
                              phrase("The first N distinct solutions"), 1};
constexpr Option nearest_option{
    .name = "--nearest", .help = phrase("Also the value nearest to the target; needs whole steps")};

class Solver {
 public:
  Solver(const Invocation& invocation, const Interrupt& interrupt, ProgressLine& progress)
      : turns_(invocation, interrupt, progress,
               {.all = invocation.has(all_option) || invocation.has(limit_option),
                .limit = invocation.whole(limit_option).value_or(0)}),
        nearest_(invocation.has(nearest_option)) {}

  unsigned threads() const { return turns_.threads(); }
  bool wants_nearest() const { return nearest_; }

  NearestSolutions alone(const Puzzle& puzzle) const { return search(puzzle, turns_.full()); }

  NearestSolutions among_others(const Puzzle& puzzle) {
    return turns_.take(
        puzzle, [&](const SolveOptions& options) { return search(puzzle, options); },
        [&](const NearestSolutions& found) { return is_finished(found); });
  }

  bool is_finished(const NearestSolutions& found) const {
    return found.outcome != Outcome::gave_up && (!nearest_ || found.nearest);
  }

  /// A hand's rough cost in time, where 1 is finding one solution for four cards.
  std::size_t weigh(const Puzzle& puzzle) const {
    constexpr std::array<std::size_t, 4> weights{1, 2, 16, 256};
    const std::size_t size =
        std::max<std::size_t>(puzzle.cards.size(), 4) - 4 + (turns_.full().all ? 2 : 0);
    const std::size_t searches = nearest_ || may_leave_cards(puzzle.rules) ? 8 : 1;
    return size < weights.size() ? searches * weights.at(size) : Batches::full_weight;
  }

 private:
  NearestSolutions search(const Puzzle& puzzle, const SolveOptions& options) const {
    return nearest_ ? *solve_nearest(puzzle, options) : NearestSolutions{*solve(puzzle, options)};
  }

  Turns turns_;
  bool nearest_;
};

/// Reserves space for a long list, since growing by doubling would copy it and waste memory.
void make_room(const std::vector<std::string>& lines, std::string& out) {
  if (lines.size() < 1000) return;
  std::size_t bytes = out.size() + 1;
  for (const std::string& line : lines) bytes += line.size() + 1;
  out.reserve(bytes);
}

/// Shows the value, as in `(100+3)*9 = 927`, so that it is not mistaken for a solution.
std::string print_miss(const Nearest& nearest) {
  return nearest.expression + " = " + std::to_string(nearest.value);
}

struct Writer {
  Format format;
  bool with_nearest;

  std::size_t csv_columns() const { return with_nearest ? 7 : 4; }

  void start() const {
    if (format != Format::csv) return;
    write_output(with_nearest ? csv_header({"cards", "target", "answer", "nearest", "distance",
                                            "nearest_expression", "error"})
                              : csv_header({"cards", "target", "answer", "error"}));
  }

  /// The hand and its solutions, split by tabs; in CSV, a row for each solution.
  void append_row(const Puzzle& puzzle, const NearestSolutions& found, std::string& out) const {
    if (format == Format::json) return append_json(puzzle, found, out);
    static const std::vector<std::string> none{"none"};
    static const std::vector<std::string> gave_up{"gave up"};
    const auto& results = found.outcome == Outcome::solved       ? found.expressions
                          : found.outcome == Outcome::impossible ? none
                                                                 : gave_up;
    if (format == Format::csv) {
      for (const std::string& result : results) append_csv(puzzle, result, found.nearest, out);
      return;
    }
    append_hand(puzzle, out);
    make_room(results, out);
    for (const std::string& result : results) (out += '\t') += result;
    if (with_nearest && found.outcome == Outcome::impossible) {
      (out += '\t') += found.nearest ? print_miss(*found.nearest) : gave_up.front();
    }
    out += '\n';
  }

  void append_csv(const Puzzle& puzzle, std::string_view result,
                  const std::optional<Nearest>& nearest, std::string& out) const {
    CsvLine line(out);
    line.add(print_cards(puzzle.cards)).add(puzzle.rules.target).add(result);
    if (nearest) line.add(nearest->value).add(nearest->distance).add(nearest->expression);
    line.skip(with_nearest && !nearest ? 4 : 1).end();
  }

  void append_json(const Puzzle& puzzle, const NearestSolutions& found, std::string& out) const {
    std::optional<bool> solvable;
    if (found.outcome != Outcome::gave_up) solvable = found.outcome == Outcome::solved;
    JsonLine line(out);
    line.add("cards", puzzle.cards)
        .add("target", puzzle.rules.target)
        .add("solvable", solvable)
        .add("solutions", found.expressions);
    if (found.nearest) {
      const auto& [value, distance, expression] = *found.nearest;
      line.open("nearest").add("value", value).add("distance", distance);
      line.add("expression", expression).close();
    } else if (with_nearest) {
      line.add("nearest", nullptr);
    }
    line.end();
  }
};

Exit solve_file(const Invocation& invocation) {
  Interrupt interrupt(invocation);
  ProgressLine progress(invocation);
  Solver solver(invocation, interrupt, progress);
  const Writer writer{invocation.format, solver.wants_nearest()};
  std::atomic<bool> gave_up = false;
  const auto answer = [&](const Row& row, std::string& out) {
    if (!row.fault.empty()) return append_bad_row(invocation, row, out, writer.csv_columns());
    const NearestSolutions found = solver.among_others(row.puzzle);
    if (!solver.is_finished(found)) gave_up = true;
    writer.append_row(row.puzzle, found, out);
  };
  Batches batches(invocation, {std::bind_front(&Solver::weigh, &solver), answer}, interrupt,
                  progress);
  writer.start();
  batches.run(solver.threads());
  progress.clear();
  return finish_rows(invocation, batches.rows(), interrupt, gave_up);
}

Exit run_solve(const Invocation& invocation) {
  if (invocation.has(nearest_option) && can_make_fractions(invocation.rules())) {
    return invocation.misuse(message("--nearest needs whole steps. Add --whole or --countdown."));
  }
  if (invocation.has(file_option)) return solve_file(invocation);
  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const Interrupt interrupt(invocation);
  ProgressLine progress(invocation);
  const Solver solver(invocation, interrupt, progress);
  const NearestSolutions found = solver.alone(*puzzle);
  progress.clear();

  const bool missed = found.outcome == Outcome::impossible;
  std::string out;
  if (invocation.format != Format::text) {
    const Writer writer{invocation.format, solver.wants_nearest()};
    writer.start();
    writer.append_row(*puzzle, found, out);
  } else if (!missed) {
    make_room(found.expressions, out);
    for (const std::string& expression : found.expressions) (out += expression) += '\n';
  } else if (found.nearest) {
    invocation.tell(message("These cards cannot make {}. The nearest value is {} away.",
                            puzzle->rules.target, found.nearest->distance));
    out = print_miss(*found.nearest) + '\n';
  } else {
    invocation.tell(cannot_make(puzzle->rules));
  }
  write_output(out);
  if (!solver.is_finished(found)) return give_up(invocation, interrupt);
  return missed ? Exit::no : Exit::yes;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .words = "CARD...",
      .summary = phrase("Find a solution, or prove that there is none"),
      .details = phrase("A hand is 2 to 10 cards: whole numbers, or A, J, Q, K and T."),
      .options = Options{all_option, limit_option, nearest_option, timeout_option, threads_option} +
                 rule_options() + file_options() + Options{csv_option},
      .examples = {{"solve 3 3 8 8", phrase("One solution")},
                   {"solve --all 2 4 8 10", phrase("Every distinct solution")},
                   {"solve --target 100 2 3 5 7 K", phrase("Another target")},
                   {"solve --countdown --nearest --target 962 25 50 75 100 3 6",
                    phrase("As close as these tiles can come")}},
      .run = run_solve};
}

}  // namespace make24::cli
