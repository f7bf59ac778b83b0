#include "make24/solve.hpp"

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rows.hpp"
#include "puzzle/rules.hpp"
#include "tables/csv_line.hpp"

namespace make24::cli {
namespace {

constexpr Option all_option{
    .name = "--all",
    .help = {"Every distinct solution, simplest first", "列出所有不同的解，简单的在前"}};
constexpr Option limit_option{
    "--limit", Takes::whole, "N", {"The first N distinct solutions", "只列出前 N 个不同的解"}, 1};
constexpr Option threads_option{
    "--threads", Takes::whole, "N", {"Threads to use (every core)", "使用的线程数（全部核心）"},
    1,           1024};

SolveOptions solve_options(const Invocation& invocation) {
  SolveOptions options{invocation.has(all_option) || invocation.has(limit_option),
                       invocation.whole(limit_option).value_or(0), invocation.budget()};
  options.budget.threads = static_cast<unsigned>(invocation.whole(threads_option).value_or(0));
  return options;
}

void append_json(const Puzzle& puzzle, const Solutions& solutions, std::string& out) {
  std::optional<bool> solvable;
  if (solutions.outcome != Outcome::gave_up) solvable = solutions.outcome == Outcome::solved;
  JsonLine(out)
      .add("cards", puzzle.cards)
      .add("target", puzzle.rules.target)
      .add("solvable", solvable)
      .add("solutions", solutions.expressions)
      .end();
}

/// The hand and its solutions, split by tabs; in CSV, a row for each solution.
void append_row(Format format, const Puzzle& puzzle, const Solutions& solutions, std::string& out) {
  if (format == Format::json) return append_json(puzzle, solutions, out);
  std::vector<std::string> results = solutions.expressions;
  if (results.empty()) results = {solutions.outcome == Outcome::impossible ? "none" : "gave up"};
  const std::string cards = print_cards(puzzle.cards);
  if (format == Format::csv) {
    for (const std::string& result : results) {
      CsvLine(out).add(cards).add(puzzle.rules.target).add(result).add("").end();
    }
    return;
  }
  out += cards;
  if (puzzle.rules.target != Rules{}.target)
    out.append(" = ").append(std::to_string(puzzle.rules.target));
  for (const std::string& result : results) out.append("\t").append(result);
  out += '\n';
}

void start_rows(Format format) {
  if (format == Format::csv) write_output(csv_header({"cards", "target", "answer", "error"}));
}

Exit solve_file(const Invocation& invocation) {
  const SolveOptions options = solve_options(invocation);
  Rows rows(invocation, table_options(invocation));
  start_rows(invocation.format);
  bool gave_up = false;
  std::string out;
  while (const Row* row = rows.next()) {
    out.clear();
    if (row->fault.empty()) {
      const Solutions solutions = *solve(row->puzzle, options);
      gave_up |= solutions.outcome == Outcome::gave_up;
      append_row(invocation.format, row->puzzle, solutions, out);
    } else {
      append_bad_row(invocation, *row, out, 4);
    }
    write_output(out);
  }
  return rows.finish(gave_up ? Exit::gave_up : Exit::yes);
}

Exit run(const Invocation& invocation) {
  if (invocation.has(file_option)) return solve_file(invocation);
  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const Solutions solutions = *solve(*puzzle, solve_options(invocation));

  std::string out;
  if (invocation.format != Format::text) {
    start_rows(invocation.format);
    append_row(invocation.format, *puzzle, solutions, out);
  } else {
    for (const std::string& expression : solutions.expressions) out += expression + '\n';
  }
  write_output(out);
  if (solutions.outcome == Outcome::gave_up) return invocation.fail(Error{ErrorCode::gave_up});
  if (solutions.outcome == Outcome::solved) return Exit::yes;
  if (invocation.format == Format::text) {
    invocation.tell(
        message("These cards cannot make {}.", "这手牌算不出 {}。", puzzle->rules.target));
  }
  return Exit::no;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .words = "CARD...",
          .summary = {"Find a solution, or prove that there is none", "求解，或证明无解"},
          .details = {"A hand is 2 to 10 cards: whole numbers, or A, J, Q, K and T.",
                      "一手牌有 2 到 10 张，可以是整数，也可以是 A、J、Q、K、T。"},
          .options = Options{all_option, limit_option, timeout_option, threads_option} +
                     rule_options() + file_options() + Options{csv_option},
          .examples = {{"solve 3 3 8 8", {"One solution", "求一个解"}},
                       {"solve --all 2 4 8 10", {"Every distinct solution", "列出所有不同的解"}},
                       {"solve --target 100 2 3 5 7 K", {"Another target", "换一个目标数"}}},
          .run = run};
}

}  // namespace make24::cli
