#include "engine/solver/formula.hpp"

#include <charconv>

#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

constexpr std::size_t card_digits = 7;
static_assert(max_card < 10'000'000);

/// The operands of a chain: those added or multiplied from the front, the others from the back.
struct Chain {
  bool additive;
  std::size_t direct = 0;
  std::size_t inverted = 0;
  std::array<const Formula*, max_cards> operands;

  explicit Chain(const Formula& formula) : additive(is_additive(formula.op)) {
    collect(formula, false);
  }

  void collect(const Formula& step, bool inverse) {
    add(*step.left, inverse);
    add(*step.right, inverse != (step.op == Operator::subtract || step.op == Operator::divide));
  }

  void add(const Formula& operand, bool inverse) {
    if (operand.left != nullptr && is_additive(operand.op) == additive) {
      collect(operand, inverse);
    } else {
      operands[inverse ? max_cards - ++inverted : direct++] = &operand;
    }
  }
};

char* write_card(std::int64_t card, char* out) {
  if (card >= 0) return std::to_chars(out, out + card_digits, static_cast<std::uint32_t>(card)).ptr;
  *out++ = '(';
  *out++ = '-';
  out = write_card(-card, out);
  *out++ = ')';
  return out;
}

char* write_chain(const Formula& formula, std::span<const std::int64_t> cards, char* out) {
  const Chain chain(formula);
  const char* signs = chain.additive ? "+-" : "*/";
  for (std::size_t at = 0; at < chain.direct + chain.inverted; ++at) {
    const bool inverse = at >= chain.direct;
    const Formula& operand = *chain.operands[inverse ? max_cards - 1 - (at - chain.direct) : at];
    if (at > 0) *out++ = signs[inverse ? 1 : 0];
    if (operand.left == nullptr) {
      out = write_card(cards[operand.number], out);
    } else if (chain.additive) {
      out = write_chain(operand, cards, out);
    } else {
      *out++ = '(';
      out = write_chain(operand, cards, out);
      *out++ = ')';
    }
  }
  return out;
}

}  // namespace

std::string write(const Formula& formula, std::span<const std::int64_t> cards) {
  std::array<char, max_cards*(card_digits + 6)> text;  // Two signs and four brackets for each card.
  if (formula.left == nullptr) return {text.data(), write_card(cards[formula.number], text.data())};
  return {text.data(), write_chain(formula, cards, text.data())};
}

Expression to_expression(const Formula& formula, std::span<const Fraction> numbers) {
  if (formula.left == nullptr) return Expression(numbers[formula.number]);
  return *Expression::combine(to_expression(*formula.left, numbers), formula.op,
                              to_expression(*formula.right, numbers));
}

std::optional<Expression> step_to(const Fraction& value, const Expression& one,
                                  const Expression& other, const Rules& rules) {
  for (const Operator op : every_operator) {
    if (legal_step(one.value(), op, other.value(), rules) == value) {
      return Expression::combine(one, op, other);
    }
    if (legal_step(other.value(), op, one.value(), rules) == value) {
      return Expression::combine(other, op, one);
    }
  }
  return std::nullopt;
}

}  // namespace make24
