#include "engine/referee/step_verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <span>
#include <string>
#include <utility>

#include "engine/expression/printer.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/markers.hpp"
#include "engine/referee/working.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;

/// A step, and the numbers on the table after it.
struct Move {
  StepVerdict verdict;
  std::vector<Fraction> table;
};
using Moves = std::vector<Move>;

/// A step's equation, and the text to show for it.
struct StepLine {
  Symbols equation;
  Span shown;
};

/// Whether the text before an equation only introduces it, as `Step 2` or `Multiply:` does.
bool leads_to_step(const Passage& passage, Symbols before) {
  return (!before.empty() && before.back().is_colon()) ||
         std::ranges::all_of(before, [&](const Symbol& symbol) {
           const std::string_view word = passage.text_of(symbol);
           return symbol.kind != Kind::word || is_among(word, vocabulary::before_steps) ||
                  is_among(word, vocabulary::counting_words);
         });
}

std::vector<StepLine> find_step_lines(const Puzzle& puzzle, const Passage& passage,
                                      const OfferedAnswer& offer) {
  std::vector<Calculation> all = find_calculations(passage, passage.symbols, puzzle);
  std::erase_if(all, [&](const Calculation& each) {
    const Span span = span_of(each.symbols);
    const bool is_answer = span.begin >= offer.span.begin && span.end <= offer.span.end &&
                           (offer.found_in != FoundIn::text || span == offer.span);
    return !each.is_equation || each.in_brackets || is_answer;
  });
  std::vector<StepLine> lines;
  bool follows_step = false;
  for (Symbols rest = passage.symbols; !rest.empty() && lines.size() <= 2 * max_checked_cards;) {
    const Symbols line(rest.begin(), std::ranges::find_if(rest.subspan(1), &Symbol::starts_line));
    rest = rest.subspan(line.size());
    const Calculations found = starting_in(line, all);
    // Right after a step, a line that ends in an equation is a step whatever words it starts with.
    const Symbols said = without_ending(line);
    const bool goes_on =
        follows_step && !found.empty() && found.back().end() == said.data() + said.size();
    follows_step =
        goes_on || (!found.empty() && leads_to_step(passage, {line.data(), found.front().begin()}));
    for (const Calculation& each : follows_step ? found : Calculations{})
      lines.push_back({each.symbols, span_of(found.size() == 1 ? line : each.symbols)});
  }
  return lines;
}

Moves follow(const Puzzle& puzzle, const Passage& passage, std::span<const StepLine> lines,
             bool allow_negation) {
  Moves moves;
  Working working(puzzle, passage, allow_negation);
  for (const auto [step, shown] : lines) {
    // A whole expression before or after the steps is not one of them.
    const auto equation = read_equation(passage, step, true);
    const bool is_whole =
        equation && puzzle.cards.size() > 2 && uses_every_card(equation->tokens, puzzle);
    if (is_whole && (working.is_fresh() || working.is_finished())) continue;
    // Nor is a line that rechecks steps which have already made the target.
    if (working.is_finished() && working.result() == puzzle.rules.target &&
        restates(passage, step, *evaluate(working.tokens()).expression)) {
      continue;
    }
    const auto fault = working.take(step).fault;
    StepVerdict verdict{std::string(text_at(passage.text, shown)), !fault, {}, fault};
    moves.push_back({std::move(verdict), working.numbers()});
    if (fault) break;
  }
  return moves;
}

/// The steps of an expression, in the order in which it is worked out.
class Unfolding {
 public:
  Unfolding(const Puzzle& puzzle, std::span<const Token> tokens)
      : rules_(puzzle.rules), tokens_(tokens), cards_(to_fractions(puzzle.cards)) {}

  Moves run() && {
    evaluate(tokens_, [&](const Moment& moment) {
      if (moves_.empty() || moves_.back().verdict.legal) see(moment);
    });
    return std::move(moves_);
  }

 private:
  struct Waiting {
    Fraction value;
    std::optional<Fraction> card;  ///< Empty for a result.
  };

  void see(const Moment& moment) {
    if (moment.action == StackAction::push_number) {
      waiting_.push_back(
          {moment.operands.back().expression->value(), tokens_[moment.position].value});
    } else if (moment.action == StackAction::pop_bracket) {
      waiting_.back().value = moment.operands.back().expression->value();
    } else if (moment.action == StackAction::reduce) {
      reduce();
    }
    if (const Token* top = moment.operators.back()) op_ = top->op;
  }

  bool take(const Waiting& operand) {
    if (!operand.card) return true;
    const auto card = std::ranges::find(cards_, *operand.card);
    if (card == cards_.end()) return false;
    cards_.erase(card);
    return true;
  }

  void reduce() {
    const Waiting right = waiting_.back();
    waiting_.pop_back();
    const Waiting left = waiting_.back();
    const auto value = apply(left.value, op_, right.value);
    const auto allowed = take_step(left.value, op_, right.value, rules_);
    waiting_.back() = {value.value_or(0)};

    Move& move = moves_.emplace_back();
    move.verdict.text =
        value ? print(Step{left.value, op_, right.value, *value}, Notation::ascii)
              : fmt::format("{} / 0", print(Token::number(left.value), Notation::ascii));
    if (!allowed) {
      move.verdict.fault = allowed.error() == ErrorCode::division_by_zero
                               ? Verdict::division_by_zero
                               : Verdict::breaks_rule;
    } else if (!take(left) || !take(right)) {
      move.verdict.fault = Verdict::wrong_cards;
    }
    move.verdict.legal = !move.verdict.fault;
    move.table = cards_;
    for (const Waiting& each : waiting_) {
      if (!each.card) move.table.push_back(each.value);
    }
  }

  const Rules& rules_;
  std::span<const Token> tokens_;
  std::vector<Fraction> cards_;  // The cards that no step has used.
  std::vector<Waiting> waiting_;
  Operator op_ = Operator::add;  // The operator that the next reduction applies.
  Moves moves_;
};

Moves own_moves(const Puzzle& puzzle, const Passage& passage, const WholeAnswer& answer,
                bool allow_negation) {
  std::vector<StepLine> lines;
  lines.reserve(answer.steps.size());
  for (const Calculation& step : answer.steps)
    lines.push_back({step.symbols, span_of(step.symbols)});
  if (!lines.empty()) return follow(puzzle, passage, lines, allow_negation);
  const Ruling& ruling = answer.ruling;
  const Judgement& judgement = ruling.judgement;
  if (ruling.tokens.empty()) return {};
  Moves moves = Unfolding(puzzle, ruling.tokens).run();
  if (judgement.verdict == Verdict::wrong_step && !moves.empty()) {
    moves.back().verdict = {std::string(text_at(passage.text, judgement.fault->span)), false,
                            std::nullopt, Verdict::wrong_step};
  }
  return moves;
}

/// Marks the steps after which the target can still be made. If that holds for one step it holds
/// for all earlier ones, so start from the last step, whose search is the cheapest.
void find_out_what_is_alive(Moves& moves, const Puzzle& puzzle, const CheckOptions& options) {
  bool is_alive = false;
  for (Move& move : std::views::reverse(moves)) {
    if (move.verdict.legal && !is_alive) {
      Rules rules = puzzle.rules;
      if (options.allow_negation) {
        std::ranges::transform(move.table, move.table.begin(), magnitude);
        rules.target = std::abs(rules.target);
      }
      const auto way = way_to_target(move.table, rules, options.budget);
      if (!way) return;
      is_alive = way->has_value();
    }
    move.verdict.alive = is_alive;
  }
}

}  // namespace

std::vector<StepVerdict> judge_steps(const Puzzle& puzzle, const Passage& passage,
                                     const OfferedAnswer& offer, const WholeAnswer& answer,
                                     const CheckOptions& options) {
  Moves moves;
  if (options.extract || options.require) {
    const auto follow_lines = [&](const ShortList<Span>& parts) {
      Passage lines{passage.text, passage.faces, passage.cards};
      for (const Span part : parts) lines.read(part);
      return follow(puzzle, lines, find_step_lines(puzzle, lines, offer), options.allow_negation);
    };
    const Outline outline(passage.text);
    moves = follow_lines(outline.reply);
    if (moves.empty() && answer.steps.empty()) moves = follow_lines(outline.thinking);
  }
  if (moves.empty()) moves = own_moves(puzzle, passage, answer, options.allow_negation);
  if (!find_fault(puzzle)) find_out_what_is_alive(moves, puzzle, options);

  std::vector<StepVerdict> verdicts;
  verdicts.reserve(moves.size());
  for (Move& move : moves) verdicts.push_back(std::move(move.verdict));
  return verdicts;
}

}  // namespace make24
