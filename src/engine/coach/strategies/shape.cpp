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

}  // namespace

std::vector<Term> terms_of(const Expression& chain) {
  std::vector<Term> terms;
  collect_terms(chain, is_additive(chain.op()), false, terms);
  return terms;
}

std::optional<Expression> made_to_idle(const Expression& expression) {
  if (expression.is_number()) return std::nullopt;
  const Expression* idle = idle_operand(expression);
  if (idle != nullptr && !without_idle_steps(*idle).is_number()) return *idle;
  auto on_left = made_to_idle(expression.left());
  return on_left ? std::move(on_left) : made_to_idle(expression.right());
}

}  // namespace make24
