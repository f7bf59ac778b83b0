#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/referee/referee.hpp"
#include "fuzz.hpp"
#include "make24/explain.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  const Puzzle puzzle{{1, 2, 3, 4}, {.whole_steps = size % 3 == 0}};
  const auto ruling = rule_on(puzzle, text, {.allow_negation = size % 2 == 0});
  require(ruling.has_value());
  const Judgement& judgement = ruling->judgement;
  require_safe(to_message(judgement, puzzle.rules));
  if (judgement.fault) {
    require(judgement.fault->span.begin <= judgement.fault->span.end &&
            judgement.fault->span.end <= size);
  }
  if (judgement.verdict == Verdict::correct) require(judgement.value == "24");
  if (ruling->expression) {
    const auto again = read_expression(print(*ruling->expression));
    require(again ? again->value() == ruling->expression->value()
                  : again.error().code == ErrorCode::too_long);
  }
  if (const auto rows = explain(text)) {
    require(rows->back().operands.back() == read_expression(text)->value().to_string());
  }
  return 0;
}
