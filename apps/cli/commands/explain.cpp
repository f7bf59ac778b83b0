#include <fmt/format.h>

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "expression/evaluator.hpp"
#include "expression/trace.hpp"

namespace make24::cli {
namespace {

std::string spaced(const std::vector<std::string>& stack) {
  return fmt::to_string(fmt::join(stack, " "));
}

std::string as_json(const std::vector<TraceFrame>& frames) {
  std::string out;
  for (const TraceFrame& frame : frames) {
    JsonLine(out)
        .add("action", name(frame.row.action))
        .add("token", frame.row.token)
        .add("operators", frame.row.operators)
        .add("operands", frame.row.operands)
        .end();
  }
  return out;
}

std::string as_text(const std::vector<TraceFrame>& frames, Language language) {
  std::vector<std::vector<std::string>> rows(1);
  for (const Phrase title : {Phrase{"Token", "当前"}, Phrase{"Operators", "运算符栈"},
                             Phrase{"Numbers", "数字栈"}, Phrase{"What happens", "说明"}}) {
    rows.front().emplace_back(title.in(language));
  }
  for (const TraceFrame& frame : frames) {
    rows.push_back({frame.row.token, spaced(frame.row.operators), spaced(frame.row.operands),
                    narrate(frame).in(language)});
  }
  return align(rows);
}

Exit run(const Invocation& invocation) {
  const std::string text = invocation.joined_words();
  const ReadOptions options{invocation.rules().faces, invocation.has(allow_negation_option)};
  if (const auto expression = read_expression(text, options); !expression) {
    return invocation.fail(expression.error(), text);
  }
  const auto frames = trace(*read_tokens(text, options));
  write_output(invocation.format == Format::json ? as_json(frames)
                                                 : as_text(frames, invocation.language));
  return Exit::yes;
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .words = "EXPRESSION",
      .summary = {"Work out an expression step by step, on two stacks",
                  "用两个栈一步一步地计算算式"},
      .details =
          {"Each row shows both stacks, bottom first, after one action.\n"
           "The marker ; stands under the operators and at the end of the expression.",
           "每一行是一个动作之后的两个栈，栈底在左。\n标记 ; 既在运算符栈的栈底，也在算式的末尾。"},
      .options = {faces_option, allow_negation_option},
      .examples = {{R"-(explain "8/(3-8/3)")-",
                    {"Watch a fraction come and go", "看分数怎样出现又消失"}}},
      .run = run};
}

}  // namespace make24::cli
