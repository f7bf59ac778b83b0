#include "engine/referee/answers.hpp"

#include <algorithm>
#include <utility>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/working.hpp"
#include "engine/text/short_list.hpp"

namespace make24 {
namespace {

class Judge {
 public:
  Judge(const Puzzle& puzzle, const Passage& passage, bool allow_negation)
      : puzzle_(puzzle), passage_(passage), allow_negation_(allow_negation) {}

  std::vector<WholeAnswer> rule_on(Calculations parts) const {
    std::vector<WholeAnswer> answers;
    for (const bool is_alone = parts.size() == 1; !parts.empty();) {
      WholeAnswer& next = answers.emplace_back();
      next.span = span_of(parts.front().symbols);
      std::size_t count = 1;
      if (is_alone || is_expression(parts.front())) {
        rule_on_expression(parts.front().symbols, next.ruling);
      } else {
        count = rule_on_steps(parts, next);
      }
      if (const std::size_t again =
              answers.size() > 1 ? restated(answers.end()[-2], next, parts.first(count)) : 0) {
        count = again;
        answers.pop_back();
      }
      answers.back().span.end = span_of(parts[count - 1].symbols).end;
      parts = parts.subspan(count);
    }
    return answers;
  }

 private:
  /// Records the unused cards and extra numbers, and returns whether the rules allow them.
  bool count_cards(std::span<const Token> tokens, Judgement& judgement) const {
    ShortList<std::int64_t> unused(puzzle_.cards.begin(), puzzle_.cards.end());
    for (const Token& token : tokens) {
      if (token.kind != Token::Kind::number) continue;
      const auto words = token.value.words();
      const auto card = words && words->denominator == 1
                            ? std::ranges::find(unused, words->numerator)
                            : unused.end();
      if (card == unused.end()) {
        judgement.extra.push_back(token.value.to_string());
      } else {
        unused.erase(card);
      }
    }
    for (const std::int64_t card : unused) judgement.unused.push_back(std::to_string(card));
    const std::size_t cards = puzzle_.cards.size();
    return judgement.extra.empty() &&
           uses_enough_cards(cards - unused.size(), cards, puzzle_.rules);
  }

  /// Whether the part is a whole expression rather than one step.
  bool is_expression(const Calculation& part) const {
    if (!part.is_equation) return true;
    const auto equation = read_equation(passage_, part.symbols, true);
    return equation && uses_every_card(equation->tokens, puzzle_);
  }

  /// Evaluates `ruling.tokens`, records the value and any fault, and returns the verdict.
  Verdict weigh_tokens(Ruling& ruling) const {
    Judgement& judgement = ruling.judgement;
    auto [evaluation, broken_rule] = weigh(ruling.tokens, puzzle_.rules);
    ruling.expression = std::move(evaluation.expression);
    if (ruling.expression) judgement.value = ruling.expression->value().to_string();
    judgement.fault = std::move(broken_rule);
    if (judgement.fault) return Verdict::breaks_rule;
    if (!count_cards(ruling.tokens, judgement)) return Verdict::wrong_cards;
    if (!ruling.expression) {
      judgement.fault =
          error_at(ErrorCode::division_by_zero, evaluation.zero_divisor, passage_.text);
      return Verdict::division_by_zero;
    }
    return ruling.expression->value() == puzzle_.rules.target ? Verdict::correct
                                                              : Verdict::wrong_value;
  }

  void rule_on_expression(Symbols symbols, Ruling& ruling) const {
    Judgement& judgement = ruling.judgement;
    auto equation = read_equation(passage_, symbols, allow_negation_);
    if (!equation) {
      judgement.verdict = verdict_for(equation.error().code);
      judgement.fault = std::move(equation.error());
      return;
    }
    ruling.tokens = std::move(equation->tokens);
    judgement.verdict = weigh_tokens(ruling);
    if (judgement.verdict == Verdict::correct) {
      judgement.fault = find_falsehood(*equation, *ruling.expression);
      if (judgement.fault) judgement.verdict = Verdict::wrong_step;
    }
  }

  /// Rules on the steps at the start of `parts`, and returns how many parts they take.
  std::size_t rule_on_steps(Calculations parts, WholeAnswer& answer) const {
    std::size_t count = 0;
    Ruling& ruling = answer.ruling;
    Working working(puzzle_, passage_, allow_negation_);
    for (; count < parts.size() && !working.is_finished(); ++count) {
      const bool is_solved =
          count > 0 && working.may_stop() && working.result() == puzzle_.rules.target;
      if (is_solved && !parts[count].is_equation) break;
      StepOutcome outcome = working.take(parts[count].symbols);
      if (is_solved && !outcome.was_made) break;
      answer.steps.push_back(parts[count]);
      if (!outcome.fault) continue;
      ruling.judgement.verdict = *outcome.fault;
      ruling.judgement.fault = std::move(outcome.error);
      if (*outcome.fault == Verdict::wrong_cards) ruling.judgement.extra = outcome.missing;
      // The steps after a faulty one still belong to this answer.
      for (++count; count < parts.size() && !parts[count - 1].says_target; ++count) {
        if (is_expression(parts[count])) break;
      }
      return count;
    }
    ruling.tokens = working.tokens();
    ruling.judgement.verdict = weigh_tokens(ruling);
    if (std::ranges::none_of(ruling.tokens, &Token::negated)) {
      ruling.tokens = to_tokens(*ruling.expression);
    }
    return count;
  }

  /// How many parts of `next` merely restate `earlier`. Steps and the expression that they spell
  /// count as one answer, but the same answer written twice in the same form counts as two.
  std::size_t restated(const WholeAnswer& earlier, const WholeAnswer& next,
                       Calculations parts) const {
    const std::optional<Expression>& expression = earlier.ruling.expression;
    if (!expression) return 0;
    const auto is_again = [&](const Calculation& part) {
      return restates(passage_, part.symbols, *expression);
    };
    const bool in_steps = !next.steps.empty();
    if (next.ruling.judgement.verdict != Verdict::correct) {
      return in_steps && is_again(parts.front()) ? 1 : 0;
    }
    if (in_steps == !earlier.steps.empty()) return 0;
    const bool is_same = std::ranges::all_of(parts, is_again) ||
                         (earlier.ruling.judgement.verdict == Verdict::correct &&
                          idea_key(*next.ruling.expression) == idea_key(*expression));
    return is_same ? parts.size() : 0;
  }

  const Puzzle& puzzle_;
  const Passage& passage_;
  bool allow_negation_;
};

}  // namespace

std::vector<WholeAnswer> rule_on_parts(const Puzzle& puzzle, const Passage& passage,
                                       Calculations parts, bool allow_negation) {
  return Judge(puzzle, passage, allow_negation).rule_on(parts);
}

}  // namespace make24
