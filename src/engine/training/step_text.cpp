#include "engine/training/step_text.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/puzzle/error_message.hpp"
#include "engine/referee/working.hpp"
#include "engine/text/unicode.hpp"
#include "engine/training/numbers_left.hpp"

namespace make24 {
namespace {

using TokenSpan = std::span<const Token>;

/// The operators that stand in no brackets, from right to left.
std::vector<std::size_t> outer_operators(TokenSpan tokens) {
  std::vector<std::size_t> places;
  int depth = 0;
  for (std::size_t at = tokens.size(); at-- > 0;) {
    depth += (tokens[at].kind == Token::Kind::close) - (tokens[at].kind == Token::Kind::open);
    if (depth == 0 && tokens[at].kind == Token::Kind::op) places.push_back(at);
  }
  return places;
}

/// The value of tokens that spell one number: `8`, `-5` or `(8/3)`, but not `6/3`.
std::optional<Fraction> written_number(TokenSpan tokens) {
  const auto signs = std::ranges::count(tokens, Token::Kind::op, &Token::kind);
  if (signs > 1 || signs != std::ranges::count(tokens, true, &Token::is_slash)) return std::nullopt;
  const auto number = evaluate(tokens).expression;
  if (!number || (signs == 1 && number->value().is_whole())) return std::nullopt;
  return number->value();
}

/// A slash may divide or be a fraction's bar, so `8/3/2` has two readings. The usual one is first.
std::vector<Step> readings_as_one_step(TokenSpan tokens) {
  while (tokens.size() > 1 && !tokens.front().negated && outer_operators(tokens).empty())
    tokens = tokens.subspan(1, tokens.size() - 2);
  std::vector<Step> readings;
  for (const std::size_t at : outer_operators(tokens)) {
    const auto left = written_number(tokens.first(at));
    const auto right = written_number(tokens.subspan(at + 1));
    if (left && right) readings.push_back({*left, tokens[at].op, *right});
  }
  return readings;
}

}  // namespace

std::expected<StepTaken, Message> try_step(const State& state, const Fraction& left, Operator op,
                                           const Fraction& right) {
  const auto places = state.find(left, right);
  if (!places) {
    return std::unexpected(message("That needs both {} and {} on the table.",
                                   excerpt(left.to_string()), excerpt(right.to_string())));
  }
  auto next = state.merged(places->first, op, places->second);
  if (!next) return std::unexpected(to_message(next.error()));
  return StepTaken{{left, op, right, next->places()[places->second]->value()}, std::move(*next)};
}

std::expected<StepTaken, Message> try_step(const State& state, const Passage& passage,
                                           Symbols symbols) {
  const auto equation = read_equation(passage, symbols, true);
  if (!equation) return std::unexpected(to_message(equation.error()));
  std::vector<Step> readings = readings_as_one_step(equation->tokens);
  // If no reading is legal, the fault to tell is that of one whose numbers are on the table.
  const auto is_absent = [&](const Step& step) { return !state.find(step.left, step.right); };
  if (!std::ranges::all_of(readings, is_absent)) std::erase_if(readings, is_absent);

  Message fault = message("A step joins exactly two numbers with one sign.");
  for (const Step& step : readings) {
    auto taken = try_step(state, step.left, step.op, step.right);
    if (!taken) {
      fault = std::move(taken.error());
    } else if (const auto falsehood = find_falsehood(*equation, Expression(taken->step.value))) {
      fault = to_message(*falsehood);
    } else {
      return taken;
    }
  }
  return std::unexpected(std::move(fault));
}

std::expected<StepTaken, Message> try_step(const State& state, std::string_view text) {
  if (const auto excess = find_excess({0, text.size()}))
    return std::unexpected(to_message(*excess));
  Passage passage{text, state.rules().faces};
  passage.read({0, text.size()});
  return try_step(state, passage, without_asides(passage.symbols));
}

Symbols without_asides(Symbols line) {
  const auto opens_remark = [](const Symbol& first, const Symbol& second) {
    return first.kind == Symbol::Kind::open && second.kind == Symbol::Kind::word;
  };
  const auto remark = std::ranges::adjacent_find(line, opens_remark);
  if (remark != line.begin()) line = {line.begin(), remark};
  if (!line.empty() && line.front().form == Symbol::Form::ordinal) line = line.subspan(1);
  const auto colon = std::ranges::find_if(line, &Symbol::is_colon);
  if (colon != line.end() && line.front().kind == Symbol::Kind::word)
    line = {colon + 1, line.end()};
  return without_ending(line);
}

}  // namespace make24
