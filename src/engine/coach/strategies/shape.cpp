#include "engine/coach/strategies/shape.hpp"

#include <utility>

namespace make24 {
namespace {

bool inverts(Operator op) { return op == Operator::subtract || op == Operator::divide; }

void collect_terms(const Expression& part, bool additive, bool inverse, std::vector<Term>& terms) {
  if (part.is_number() || is_additive(part.op()) != additive) {
    terms.push_back({part, inverse});
    return;
  }
  collect_terms(part.left(), additive, inverse, terms);
  collect_terms(part.right(), additive, inverse != inverts(part.op()), terms);
}

/// The operand that changes nothing in the last step, or null.
const Expression* idle_operand(const Expression& part) {
  const Fraction neutral = is_additive(part.op()) ? 0 : 1;
  if (part.right().value() == neutral) return &part.right();
  return !inverts(part.op()) && part.left().value() == neutral ? &part.left() : nullptr;
}

}  // namespace

std::vector<Term> terms_of(const Expression& chain) {
  std::vector<Term> terms;
  collect_terms(chain, is_additive(chain.op()), false, terms);
  return terms;
}

Expression without_idling(const Expression& expression) {
  if (expression.is_number()) return expression;
  if (const Expression* idle = idle_operand(expression)) {
    return without_idling(idle == &expression.left() ? expression.right() : expression.left());
  }
  return *Expression::combine(without_idling(expression.left()), expression.op(),
                              without_idling(expression.right()));
}

std::optional<Expression> made_to_idle(const Expression& expression) {
  if (expression.is_number()) return std::nullopt;
  const Expression* idle = idle_operand(expression);
  if (idle != nullptr && !without_idling(*idle).is_number()) return *idle;
  auto on_left = made_to_idle(expression.left());
  return on_left ? std::move(on_left) : made_to_idle(expression.right());
}

}  // namespace make24
