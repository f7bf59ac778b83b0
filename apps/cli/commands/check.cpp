#include "make24/check.hpp"

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace make24::cli {
namespace {

constexpr Option cards_option{
    "--cards", Takes::text, "CARDS", {"The hand, like \"3 3 8 8\"", "这手牌，如 \"3 3 8 8\""}};
constexpr Option extract_option{
    .name = "--extract", .help = {"First find the answer in free text", "先从整段文字里找出答案"}};

Exit run(const Invocation& invocation) {
  const auto cards = invocation.text(cards_option);
  if (!cards || invocation.words.empty()) {
    return invocation.misuse(message("Give --cards and an answer, or --file.",
                                     "请给出 --cards 和答案，或者用 --file。"));
  }
  const auto puzzle = read_puzzle(*cards, invocation.rules());
  if (!puzzle) return invocation.fail(puzzle.error(), *cards);
  const auto judgement = check(
      *puzzle, invocation.joined_words(),
      {invocation.has(allow_negation_option), invocation.has(extract_option), invocation.budget()});
  if (!judgement) return invocation.fail(judgement.error());

  const bool correct = judgement->verdict == Verdict::correct;
  const std::string reason = describe(*judgement, puzzle->rules, invocation.language);
  std::string out;
  if (invocation.format == Format::json) {
    JsonLine(out)
        .add("cards", puzzle->cards)
        .add("target", puzzle->rules.target)
        .add("answer", judgement->answer)
        .add("correct", correct)
        .add("verdict", name(judgement->verdict))
        .add("value", judgement->value)
        .add("message", reason)
        .end();
  } else {
    out = paint(reason, correct ? Colour::green : Colour::red) + '\n';
    if (judgement->fault && judgement->fault->span.end > 0) {
      out += point_at(judgement->fault->span, judgement->answer);
    }
  }
  write_output(out);
  return correct ? Exit::yes : Exit::no;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .words = "ANSWER",
          .summary = {"Judge an answer, and say why", "判断答案对不对，并说明原因"},
          .options = Options{cards_option, allow_negation_option, extract_option, timeout_option} +
                     rule_options(),
          .examples = {{R"-(check --cards "3 3 8 8" "8/(3-8/3)")-", {"One answer", "判一个答案"}}},
          .run = run};
}

}  // namespace make24::cli
