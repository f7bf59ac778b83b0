#include "make24/solve.hpp"

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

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

Exit run(const Invocation& invocation) {
  const std::string cards = invocation.joined_words();
  const auto puzzle = read_puzzle(cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), cards);
  const Solutions solutions = *solve(*puzzle, solve_options(invocation));

  std::string out;
  if (invocation.format == Format::json) {
    append_json(*puzzle, solutions, out);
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
  return {
      .name = "solve",
      .words = "CARD...",
      .summary = {"Find a solution, or prove that there is none", "求解，或证明无解"},
      .details = {"A hand is 2 to 10 cards: whole numbers, or A, J, Q, K and T.",
                  "一手牌有 2 到 10 张，可以是整数，也可以是 A、J、Q、K、T。"},
      .options = Options{all_option, limit_option, timeout_option, threads_option} + rule_options(),
      .examples = {{"solve 3 3 8 8", {"One solution", "求一个解"}},
                   {"solve --all 2 4 8 10", {"Every distinct solution", "列出所有不同的解"}},
                   {"solve --target 100 2 3 5 7 K", {"Another target", "换一个目标数"}}},
      .run = run};
}

}  // namespace make24::cli
