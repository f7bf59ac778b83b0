#include "referee/referee.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "expression/evaluator.hpp"
#include "expression/printer.hpp"
#include "puzzle/rules.hpp"
#include "referee/extract.hpp"

namespace make24 {
namespace {

Verdict verdict_for(ErrorCode unreadable) {
  switch (unreadable) {
    case ErrorCode::too_long:
      return Verdict::too_large;
    case ErrorCode::empty:
      return Verdict::no_answer;
    case ErrorCode::forbidden_operation:
    case ErrorCode::leading_sign:
      return Verdict::breaks_rule;
    default:
      return Verdict::syntax;
  }
}

std::optional<Error> find_forbidden_operator(std::span<const Token> tokens, const Rules& rules) {
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::op && !allows(rules, token.op)) {
      return Error{ErrorCode::operator_not_allowed, token.span, print(token, Notation::school)};
    }
  }
  return std::nullopt;
}

std::optional<Error> find_fraction_step(std::span<const Token> tokens) {
  std::optional<Error> fault;
  evaluate(tokens, [&](const Moment& moment) {
    if (fault || moment.action != StackAction::reduce) return;
    const auto& [expression, span] = moment.operands.back();
    if (expression && !expression->value().is_whole()) {
      fault = Error{ErrorCode::fraction_step, span, expression->value().to_string()};
    }
  });
  return fault;
}

void count_cards(std::span<const Token> tokens, std::vector<std::int64_t> unused,
                 Judgement& judgement) {
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::number) continue;
    const auto card = std::ranges::find_if(
        unused, [&](std::int64_t candidate) { return token.value == candidate; });
    if (card == unused.end()) {
      judgement.extra.push_back(token.value.to_string());
    } else {
      unused.erase(card);
    }
  }
  for (const std::int64_t card : unused) judgement.unused.push_back(std::to_string(card));
}

/// Gathers the evidence on a readable answer into `ruling`, and returns the verdict.
Verdict weigh(const Puzzle& puzzle, Ruling& ruling) {
  Judgement& judgement = ruling.judgement;
  Evaluation evaluation = evaluate(ruling.tokens);
  ruling.expression = std::move(evaluation.expression);
  if (ruling.expression) judgement.value = ruling.expression->value().to_string();

  judgement.fault = find_forbidden_operator(ruling.tokens, puzzle.rules);
  if (!judgement.fault && puzzle.rules.whole_steps) {
    judgement.fault = find_fraction_step(ruling.tokens);
  }
  if (judgement.fault) return Verdict::breaks_rule;

  count_cards(ruling.tokens, puzzle.cards, judgement);
  if (!judgement.unused.empty() || !judgement.extra.empty()) return Verdict::wrong_cards;

  if (!ruling.expression) {
    judgement.fault =
        error_at(ErrorCode::division_by_zero, evaluation.zero_divisor, judgement.answer);
    return Verdict::division_by_zero;
  }
  return ruling.expression->value() == puzzle.rules.target ? Verdict::correct
                                                           : Verdict::wrong_value;
}

}  // namespace

Result<Ruling> rule_on(const Puzzle& puzzle, std::string_view answer, const CheckOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  if (options.extract) answer = extract_answer(answer);
  Ruling ruling{{.answer = std::string(answer)}};
  Judgement& judgement = ruling.judgement;

  if (auto tokens = read_tokens(answer, {puzzle.rules.faces, options.allow_negation})) {
    ruling.tokens = std::move(*tokens);
    judgement.verdict = weigh(puzzle, ruling);
  } else if (claims_no_solution(answer)) {
    const Outcome outcome = solve(puzzle, {.budget = options.budget})->outcome;
    if (outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
    judgement.verdict = outcome == Outcome::impossible ? Verdict::correct : Verdict::wrong_claim;
  } else {
    judgement.verdict = verdict_for(tokens.error().code);
    judgement.fault = std::move(tokens.error());
  }
  return ruling;
}

Result<Judgement> check(const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options) {
  auto ruling = rule_on(puzzle, answer, options);
  if (!ruling) return std::unexpected(std::move(ruling.error()));
  return std::move(ruling->judgement);
}

std::string_view name(Verdict verdict) {
  constexpr std::array names{"too_large",   "no_answer",   "syntax",
                             "breaks_rule", "wrong_cards", "division_by_zero",
                             "wrong_value", "wrong_claim", "correct"};
  return names.at(std::to_underlying(verdict));
}

}  // namespace make24
