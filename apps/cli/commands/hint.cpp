#include "engine/coach/hints/hint.hpp"

#include <chrono>

#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/watched_search.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/position_text.hpp"

namespace make24::cli {
namespace {

constexpr std::chrono::seconds usual_timeout{10};

void append_json(const Hint& hint, Language language, std::string& out) {
  std::optional<bool> possible;
  if (hint.outcome != Outcome::gave_up) possible = hint.outcome == Outcome::solved;
  std::vector<std::string> hints;
  hints.reserve(hint.clues.size());
  for (const Clue& clue : hint.clues) hints.push_back(clue.text.in(language));

  JsonLine line(out);
  line.add("possible", possible).add("hints", hints);
  if (const auto& step = hint.next) {
    line.open("next").add("left", step->left.to_string());
    line.add("op", print(step->op, Notation::ascii)).add("right", step->right.to_string());
    line.add("value", step->value.to_string()).close();
  } else {
    line.add("next", nullptr);
  }
  line.add("strategy", hint.strategy ? std::optional(name(*hint.strategy)) : std::nullopt);
  line.end();
}

Exit run_hint(const Invocation& invocation) {
  const std::string text = invocation.joined_words();
  const Rules rules = invocation.rules();
  const auto numbers = read_position(text, rules);
  if (!numbers) return invocation.fail(numbers.error());
  WatchedSearch search(invocation);
  Budget budget = search.budget();
  if (!budget.timeout) budget.timeout = usual_timeout;
  const Hint hint = hint_for_merges(std::span(&*numbers, 1), rules, budget);
  search.end();

  std::string out;
  if (invocation.format == Format::json) {
    append_json(hint, invocation.language, out);
  } else if (hint.outcome != Outcome::gave_up) {
    for (const Clue& clue : hint.clues) out += clue.text.in(invocation.language) + '\n';
  }
  write_output(out);
  if (hint.outcome == Outcome::gave_up) return search.give_up();
  const auto as_cards = read_puzzle(text, rules);
  if (hint.outcome == Outcome::impossible && !as_cards &&
      as_cards.error().code == ErrorCode::cards_run_together) {
    invocation.tell(message("That was read as one number. For separate cards, write {}.",
                            as_cards.error().detail));
  }
  return hint.outcome == Outcome::solved ? Exit::yes : Exit::no;
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .words = "NUMBER...",
      .summary = phrase("Give hints for the numbers now on the table"),
      .details = phrase("1 to 10 numbers, which may be fractions or negative. Each hint gives more "
                        "away than the one before. It gives up after 10 seconds unless you set "
                        "another timeout."),
      .options = Options{timeout_option} + rule_options(),
      .examples = {{"hint 3 3 8 8", phrase("From the start")},
                   {"hint 3 8 8/3", phrase("After the step 8 ÷ 3")}},
      .run = run_hint};
}

}  // namespace make24::cli
