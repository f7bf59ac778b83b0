#include "coach/hint.hpp"

#include <chrono>

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "coach/position_text.hpp"
#include "expression/printer.hpp"

namespace make24::cli {
namespace {

constexpr std::chrono::seconds usual_timeout{10};

void append_json(const Hint& hint, Language language, std::string& out) {
  std::optional<bool> possible;
  if (hint.outcome != Outcome::gave_up) possible = hint.outcome == Outcome::solved;
  std::vector<std::string> hints;
  hints.reserve(hint.messages.size());
  for (const Message& said : hint.messages) hints.push_back(said.in(language));

  JsonLine line(out);
  line.add("possible", possible).add("hints", hints);
  if (const auto& step = hint.next) {
    line.open("next").add("left", step->left.to_string());
    line.add("op", print(step->op, Notation::ascii)).add("right", step->right.to_string());
    line.add("value", step->value.to_string()).close();
  } else {
    line.add("next", nullptr);
  }
  line.end();
}

Exit run(const Invocation& invocation) {
  const std::string text = invocation.joined_words();
  const Rules rules = invocation.rules();
  const auto numbers = read_position(text, rules);
  if (!numbers) return invocation.fail(numbers.error());
  Budget budget = invocation.budget();
  if (!budget.timeout) budget.timeout = usual_timeout;
  const Hint hint = hint_for_merges(std::span(&*numbers, 1), rules, budget);

  std::string out;
  if (invocation.format == Format::json) {
    append_json(hint, invocation.language, out);
  } else if (hint.outcome != Outcome::gave_up) {
    for (const Message& said : hint.messages) out += said.in(invocation.language) + '\n';
  }
  write_output(out);
  if (hint.outcome == Outcome::gave_up) return invocation.fail(Error{ErrorCode::gave_up});
  return hint.outcome == Outcome::solved ? Exit::yes : Exit::no;
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .words = "NUMBER...",
          .summary = {"Give hints for the numbers now on the table", "根据桌上现有的数给出提示"},
          .details = {"1 to 10 numbers, which may be fractions or negative. Each hint gives more "
                      "away than the one before. It gives up after 10 seconds unless you set "
                      "another timeout.",
                      "可以有 1 到 10 个数，分数和负数也行。提示一条比一条具体。"
                      "默认最多算 10 秒，可用 --timeout 更改。"},
          .options = Options{timeout_option} + rule_options(),
          .examples = {{"hint 3 3 8 8", {"From the start", "从头开始"}},
                       {"hint 3 8 8/3", {"After the step 8 ÷ 3", "已经算了 8 ÷ 3"}}},
          .run = run};
}

}  // namespace make24::cli
