#include "make24/solve.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "cli/batches.hpp"
#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/rows.hpp"
#include "puzzle/rules.hpp"
#include "solver/parallel.hpp"
#include "tables/csv_line.hpp"
#include "tables/hand.hpp"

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

/// Solves hands as the user asked, from any thread.
class Solver {
 public:
  Solver(const Invocation& invocation, const Interrupt& interrupt, Progress& progress)
      : full_{invocation.has(all_option) || invocation.has(limit_option),
              invocation.whole(limit_option).value_or(0), invocation.budget()} {
    full_.budget.stop = interrupt.token();
    single_ = full_;
    brief_ = full_;
    brief_.budget.timeout = std::min(full_.budget.timeout.value_or(brief_time), brief_time);
    full_.budget.threads = thread_count(invocation.whole(threads_option).value_or(0));
    full_.budget.progress = [&progress](double share) { progress.show_search(share); };
  }

  unsigned threads() const { return full_.budget.threads; }

  Solutions alone(const Puzzle& puzzle) const { return *solve(puzzle, full_); }

  /// Hands that turn out hard take turns, each with every thread and the whole memory budget.
  Solutions among_others(const Puzzle& puzzle) {
    if (puzzle.cards.size() < fewest_cards_for_hard) return *solve(puzzle, single_);
    if (threads() > 1) {
      Solutions easy = *solve(puzzle, brief_);
      if (easy.outcome != Outcome::gave_up) return easy;
    }
    const std::scoped_lock lock(hard_hand_);
    return alone(puzzle);
  }

  /// Roughly the time for a hand, in that of one solution for four cards.
  std::size_t weigh(const Puzzle& puzzle) const {
    constexpr std::array<std::size_t, 4> weights{1, 2, 16, 256};
    const std::size_t size =
        std::max<std::size_t>(puzzle.cards.size(), 4) - 4 + (full_.all ? 2 : 0);
    return size < weights.size() ? weights.at(size) : Batches::full_weight;
  }

 private:
  static constexpr std::size_t fewest_cards_for_hard = 9;
  static constexpr std::chrono::nanoseconds brief_time = std::chrono::milliseconds(5);

  SolveOptions full_;
  SolveOptions single_;
  SolveOptions brief_;
  std::mutex hard_hand_;
};

/// Growing by doubling would copy a long list, and touch twice its memory.
void make_room(const std::vector<std::string>& lines, std::string& out) {
  if (lines.size() < 1000) return;
  std::size_t bytes = out.size() + 1;
  for (const std::string& line : lines) bytes += line.size() + 1;
  out.reserve(bytes);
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
  static const std::vector<std::string> none{"none"};
  static const std::vector<std::string> gave_up{"gave up"};
  const auto& results = solutions.outcome == Outcome::solved       ? solutions.expressions
                        : solutions.outcome == Outcome::impossible ? none
                                                                   : gave_up;
  if (format == Format::csv) {
    const std::string cards = print_cards(puzzle.cards);
    for (const std::string& result : results) {
      CsvLine(out).add(cards).add(puzzle.rules.target).add(result).add("").end();
    }
    return;
  }
  append_hand(puzzle, out);
  make_room(results, out);
  for (const std::string& result : results) (out += '\t') += result;
  out += '\n';
}

void start_rows(Format format) {
  if (format == Format::csv) write_output(csv_header({"cards", "target", "answer", "error"}));
}

Message why_given_up(const Invocation& invocation, const Interrupt& interrupt) {
  if (interrupt.stopped()) return Interrupt::notice();
  const std::size_t megabytes = Budget{}.memory_bytes >> 20U;
  if (invocation.has(timeout_option)) {
    return message("Gave up: the search ran out of time, or of memory ({} MB at most).",
                   "已放弃：搜索超时，或内存不够（最多用 {} MB）。", megabytes);
  }
  return message("Gave up: the search ran out of memory ({} MB at most). With --all, try --limit.",
                 "已放弃：搜索的内存不够（最多用 {} MB）。用 --all 时，可以加上 --limit。",
                 megabytes);
}

Exit solve_file(const Invocation& invocation) {
  Interrupt interrupt(invocation);
  Progress progress(invocation);
  Solver solver(invocation, interrupt, progress);
  std::atomic<bool> gave_up = false;
  const auto answer = [&](const Row& row, std::string& out) {
    if (!row.fault.empty()) return append_bad_row(invocation, row, out, 4);
    const Solutions solutions = solver.among_others(row.puzzle);
    if (solutions.outcome == Outcome::gave_up) gave_up = true;
    append_row(invocation.format, row.puzzle, solutions, out);
  };
  Batches batches(invocation, {std::bind_front(&Solver::weigh, &solver), answer}, interrupt,
                  progress);
  start_rows(invocation.format);
  batches.run(solver.threads());
  progress.clear();

  Exit exit = Exit::yes;
  if (gave_up || interrupt.stopped()) {
    exit = invocation.fail(why_given_up(invocation, interrupt), Exit::gave_up);
  }
  const Exit with_bad_rows = batches.rows().finish(exit);
  return interrupt.stopped() ? exit : with_bad_rows;
}

Exit run(const Invocation& invocation) {
  if (invocation.has(file_option)) return solve_file(invocation);
  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const Interrupt interrupt(invocation);
  Progress progress(invocation);
  const Solutions solutions = Solver(invocation, interrupt, progress).alone(*puzzle);
  progress.clear();

  std::string out;
  if (invocation.format != Format::text) {
    start_rows(invocation.format);
    append_row(invocation.format, *puzzle, solutions, out);
  } else {
    make_room(solutions.expressions, out);
    for (const std::string& expression : solutions.expressions) (out += expression) += '\n';
  }
  write_output(out);
  if (solutions.outcome == Outcome::gave_up) {
    return invocation.fail(why_given_up(invocation, interrupt), Exit::gave_up);
  }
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
