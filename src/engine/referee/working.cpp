#include "engine/referee/working.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

using Tokens = std::vector<Token>;

Fraction signed_value(const Token& number) { return number.negated ? -number.value : number.value; }

std::vector<Fraction> sorted_numbers(std::span<const Token> tokens) {
  std::vector<Fraction> numbers;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::number) numbers.push_back(token.value);
  }
  std::ranges::sort(numbers);
  return numbers;
}

/// Appends a token, dropping brackets round a single number: `(3)` becomes `3`.
void append_plainly(Tokens& tokens, const Token& token) {
  const std::size_t size = tokens.size();
  if (token.kind != Token::Kind::close || tokens[size - 2].kind != Token::Kind::open) {
    return tokens.push_back(token);
  }
  Token number = tokens.back();
  number.negated = number.negated != tokens[size - 2].negated;
  number.span = {tokens[size - 2].span.begin, token.span.end};
  tokens.pop_back();
  tokens.back() = std::move(number);
}

/// Turns each `a/b` whose value is among `known` into one number, so that `8÷1/3` divides by a
/// third.
Tokens with_fractions(const Tokens& written, std::vector<Fraction> known) {
  Tokens plain;
  for (const Token& token : written) append_plainly(plain, token);
  Tokens tokens;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    append_plainly(tokens, plain[at]);
    if (at + 2 >= plain.size() || plain[at].kind != Token::Kind::number) continue;
    const Token& bar = plain[at + 1];
    const Token& below = plain[at + 2];
    if (!bar.is_slash || below.kind != Token::Kind::number || below.negated ||
        below.value.is_zero()) {
      continue;
    }
    const Fraction value = plain[at].value / below.value;
    const auto found = std::ranges::find_if(
        known, [&](const Fraction& each) { return each == value || each == -value; });
    if (value.is_whole() || found == known.end()) continue;
    known.erase(found);
    tokens.back().value = value;
    tokens.back().span.end = below.span.end;
    at += 2;
  }
  return tokens;
}

/// Every number that stands in the expression or comes up in working it out.
std::vector<Fraction> values_in(const Expression& expression) {
  std::vector<Fraction> values = expression.numbers();
  for (Step& step : expression.steps()) values.push_back(std::move(step.value));
  return values;
}

std::optional<Fraction> value_of(const Tokens& tokens) {
  if (tokens.size() == 1) return signed_value(tokens.front());
  const auto expression = evaluate(tokens).expression;
  return expression ? std::optional(expression->value()) : std::nullopt;
}

bool is_same_step(const Step& first, const Step& second) {
  const bool may_swap = first.op == Operator::add || first.op == Operator::multiply;
  return first == second ||
         (may_swap && first == Step{second.right, second.op, second.left, second.value});
}

}  // namespace

Weighing weigh(std::span<const Token> tokens, const Rules& rules) {
  Weighing weighing;
  for (const Token& token : tokens) {
    if (weighing.broken_rule || token.kind != Token::Kind::op || allows(rules, token.op)) continue;
    weighing.broken_rule =
        Error{ErrorCode::operator_not_allowed, token.span, print(token, Notation::school)};
  }
  const auto watch_steps = [&](const Moment& moment) {
    if (weighing.broken_rule || moment.action != StackAction::reduce) return;
    const auto& [expression, span] = moment.operands.back();
    if (const auto broken = expression ? forbids(rules, expression->value()) : std::nullopt) {
      weighing.broken_rule = Error{*broken, span, expression->value().to_string()};
    }
  };
  weighing.evaluation = forbids_values(rules) ? evaluate(tokens, watch_steps) : evaluate(tokens);
  return weighing;
}

std::optional<Error> find_falsehood(const Equation& equation, const Expression& worked) {
  for (const auto& side : equation.others) {
    if (value_of(side) == worked.value() ||
        value_of(with_fractions(side, values_in(worked))) == worked.value()) {
      continue;
    }
    return Error{ErrorCode::false_equation, equation.span, worked.value().to_string()};
  }
  return std::nullopt;
}

Verdict verdict_for(ErrorCode unreadable) {
  if (unreadable == ErrorCode::too_long) return Verdict::too_large;
  if (unreadable == ErrorCode::empty) return Verdict::no_answer;
  return is_a_broken_rule(unreadable) ? Verdict::breaks_rule : Verdict::syntax;
}

bool uses_every_card(std::span<const Token> tokens, const Puzzle& puzzle) {
  std::vector<Fraction> cards = to_fractions(puzzle.cards);
  std::ranges::sort(cards);
  return sorted_numbers(tokens) == cards;
}

bool restates(const Passage& passage, Symbols symbols, const Expression& earlier) {
  const auto equation = read_equation(passage, symbols, true);
  if (!equation) return false;
  const std::vector<Step> known = earlier.steps();
  const auto is_known = [&](const Step& step) {
    return std::ranges::any_of(known, [&](const Step& each) { return is_same_step(each, step); });
  };
  const auto fits = [&](Tokens tokens) {
    for (Token& token : tokens) {
      if (token.kind != Token::Kind::number) continue;
      token.value = signed_value(token);
      token.negated = false;
    }
    const auto again = evaluate(tokens).expression;
    return again && std::ranges::all_of(again->steps(), is_known) &&
           !find_falsehood(*equation, *again);
  };
  return fits(equation->tokens) || fits(with_fractions(equation->tokens, values_in(earlier)));
}

Working::Working(const Puzzle& puzzle, const Passage& passage, bool allow_negation)
    : puzzle_(puzzle), passage_(passage), allow_negation_(allow_negation) {
  for (const std::int64_t card : puzzle.cards) table_.push_back({card, {Token::number(card)}});
}

std::vector<Fraction> Working::numbers() const {
  std::vector<Fraction> values;
  std::ranges::transform(table_, std::back_inserter(values), &Number::value);
  return values;
}

bool Working::may_stop() const {
  const auto used = std::ranges::count(tokens(), Token::Kind::number, &Token::kind);
  return uses_enough_cards(static_cast<std::size_t>(used), puzzle_.cards.size(), puzzle_.rules);
}

/// Replaces each part that repeats an earlier step by its result: `1+2=3, (1+2)×8` gives `3×8`.
Tokens Working::with_results_named(const Tokens& tokens) const {
  Tokens named = tokens;
  evaluate(tokens, [&](const Moment& moment) {
    if (moment.action != StackAction::reduce || !moment.operands.back().expression) return;
    const Span span = moment.operands.back().span;
    const Fraction& value = moment.operands.back().expression->value();
    const auto is_inside = [span](const Token& token) {
      return token.span.begin >= span.begin && token.span.end <= span.end &&
             (token.kind != Token::Kind::op ||
              (token.span.begin > span.begin && token.span.begin < span.end));
    };
    if (std::ranges::find(table_, value, &Number::value) == table_.end()) return;
    Tokens part;
    std::ranges::copy_if(tokens, std::back_inserter(part), is_inside);
    const auto spells = [&](const Number& number) {
      return number.value == value && sorted_numbers(number.tokens) == sorted_numbers(part);
    };
    // Skip LaTeX groups, whose bracket tokens share their spans with neighbouring tokens.
    if (part.size() == tokens.size() || text_at(passage_.text, span).contains('{') ||
        std::ranges::none_of(table_, spells)) {
      return;
    }
    const auto first = std::ranges::find_if(named, is_inside);
    if (first == named.end()) return;
    const auto last = std::find_if_not(first, named.end(), is_inside);
    *named.erase(first, last - 1) = Token{.value = value, .span = span};
  });
  return named;
}

/// The ways to understand a step, the likeliest first.
std::vector<Tokens> Working::readings_of(const Tokens& tokens) const {
  std::vector<Tokens> readings{with_fractions(tokens, numbers()), with_fractions(tokens, {})};
  if (readings.front().size() == 1) std::swap(readings[0], readings[1]);
  if (!is_fresh()) readings.push_back(with_results_named(tokens));
  return readings;
}

StepOutcome Working::attempt(const Equation& equation, Tokens reading, Numbers& table) const {
  StepOutcome outcome;
  std::optional<Error> leading_sign;
  Tokens in_cards;
  for (Token& token : reading) {
    if (token.kind == Token::Kind::number && token.negated && !token.value.is_zero() &&
        std::ranges::find(table, -token.value, &Number::value) != table.end()) {
      token = {.value = -token.value, .span = token.span};
    }
    if (token.negated && !allow_negation_ && !leading_sign) {
      leading_sign = Error{ErrorCode::leading_sign, token.span, "-"};
    }
    if (token.kind != Token::Kind::number) {
      in_cards.push_back(token);
    } else if (const auto found = std::ranges::find(table, token.value, &Number::value);
               found != table.end()) {
      in_cards.push_back({.kind = Token::Kind::open, .negated = token.negated});
      std::ranges::move(found->tokens, std::back_inserter(in_cards));
      append_plainly(in_cards, Token::close());
      table.erase(found);
    } else {
      outcome.missing.push_back(token.value.to_string());
    }
  }

  const auto [evaluation, broken_rule] = weigh(reading, puzzle_.rules);
  const auto& others = equation.others;
  const auto fail = [&](Verdict verdict, std::optional<Error> error) {
    outcome.fault = verdict;
    outcome.error = std::move(error);
  };
  if (leading_sign || broken_rule) {
    fail(Verdict::breaks_rule, leading_sign ? leading_sign : broken_rule);
  } else if (!evaluation.expression) {
    fail(Verdict::division_by_zero,
         error_at(ErrorCode::division_by_zero, evaluation.zero_divisor, passage_.text));
  } else if (auto falsehood = find_falsehood(equation, *evaluation.expression)) {
    fail(Verdict::wrong_step, std::move(falsehood));
  } else if (!outcome.missing.empty()) {
    fail(Verdict::wrong_cards, std::nullopt);
  }

  if (outcome.missing.empty() && evaluation.expression) {
    // Later steps use the result that the writer gave, even if it is false.
    const auto said = outcome.fault && !others.empty() ? value_of(others.back()) : std::nullopt;
    table.push_back({said.value_or(evaluation.expression->value()), std::move(in_cards)});
    outcome.was_made = true;
  }
  return outcome;
}

StepOutcome Working::take(Symbols step) {
  const auto equation = read_equation(passage_, step, true);
  if (!equation) return {.fault = verdict_for(equation.error().code), .error = equation.error()};

  std::optional<StepOutcome> best;
  Numbers after;
  for (Tokens& reading : readings_of(equation->tokens)) {
    Numbers table = table_;
    StepOutcome outcome = attempt(*equation, std::move(reading), table);
    if (!best || !outcome.fault || (outcome.was_made && !best->was_made)) {
      best = std::move(outcome);
      after = std::move(table);
    }
    if (!best->fault) break;
  }
  if (best->was_made) table_ = std::move(after);
  return std::move(*best);
}

}  // namespace make24
